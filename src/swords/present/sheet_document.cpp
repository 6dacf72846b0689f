#include "core/text.hpp"
#include "swords/present/origins.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/sheet_sections.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

std::string subtitle(const Build& build) {
  std::vector<std::string> parts;
  if (build.race) parts.push_back(build.race->name);
  parts.push_back(marked(build.tables, "classes", build.social_class));
  if (&build.wealth != &build.social_class)
    parts.push_back("Wealth: " + marked(build.tables, "classes", build.wealth));
  if (build.school) parts.push_back(say("{}, level {}", build.school->name, build.choices.school_level));
  return join(parts, " · ");
}

std::string_view where_text(Whereabouts place) {
  if (place == Whereabouts::loaded) return "on a mount or cart";
  return place == Whereabouts::one_handed ? "held in one hand" : place_names[static_cast<std::size_t>(place)];
}

Grid equipment_grid(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  Grid grid{
      .columns =
          {{"Item"}, {"Number", true}, {"Where"}, {"Weight each", true}, {"Price each", true}, {"Notes"}},
      .blank_rows = 3};
  for (const ListedThing& thing : sheet.things) {
    const Stack& stack = *thing.stack;
    const Possession& possession = *thing.possession;
    const bool described_above =
        !thing.item || thing.item->is_weapon() || thing.item->kind == ItemKind::shield;
    std::vector<std::string> notes{
        stack.ammunition ? say("{} left.", Count{stack.count, "shot"}) : "",
        possession.side
            ? say("On the {} side only.", body_side_names[static_cast<std::size_t>(*possession.side)])
            : "",
        described_above ? "" : item_notes(*thing.item), possession.note};
    std::erase(notes, "");
    grid.rows.push_back({marked(tables, possession), number_text(thing.quantity),
                         thing.item && thing.item->carries && stack.place == Whereabouts::carried
                             ? "with you"
                             : std::string(where_text(stack.place)),
                         thing.weight ? weight_text(thing.weight) : "",
                         thing.price ? to_text(*thing.price) : "", join(notes, " ")});
  }
  return grid;
}

Section equipment_section(const Sheet& sheet) {
  const Load& load = sheet.standing.load;
  std::string burden =
      say("{}: weight {} against Carry {}", load.encumbrance->name, weight_text(load.weight), load.carry);
  if (load.level > 0)
    burden += say("; combat pool {}, Mobility {}, skill penalty {}", load.combat_pool, load.mobility,
                  load.encumbrance->skill_penalty);
  Facts facts{{{"Encumbrance", burden}}};
  if (load.capacity > 0)
    facts.facts.push_back({"Mounts and carts", say("Loaded with {} of {}", weight_text(load.loaded),
                                                   weight_text(load.capacity))});
  facts.facts.push_back({"Purse", to_text(sheet.play.purse)});
  for (const ListedAsset& asset : sheet.assets) {
    const std::string worth = say("{}, {}", asset.kind, Count{asset.wealth_points, "wealth point"});
    facts.facts.push_back({"Asset", trim(asset.name).empty() ? worth : say("{} ({})", asset.name, worth)});
  }
  return {"Equipment and wealth", {equipment_grid(sheet), std::move(facts)}};
}

std::string_view story_text(const Story& story, std::size_t at) {
  return at < story.texts.size() ? trim(story.texts[at]) : "";
}

bool is_prose(std::string_view key) { return key == "description" || key == "notes"; }

Section arcs_section(const Play& play) {
  Facts facts;
  for (std::size_t at = 0; at < arc_keys.size(); ++at)
    facts.facts.push_back({title_of(arc_keys[at]), std::string(story_text(play.choices().arcs, at))});
  if (play.arc.total != 0 || play.arc.spent != 0)
    facts.facts.push_back({"Arc points", say("{} in hand: {} earned, {} spent", play.arc.left(),
                                             play.arc.total, play.arc.spent)});
  return {"Arcs", {std::move(facts)}, Section::Width::half};
}

Section rule_notes_section(const std::vector<RuleNote>& notes) {
  Facts facts;
  for (const RuleNote& note : notes) facts.facts.push_back({note.name, note.text});
  return {"Notes on the rules", {std::move(facts)}};
}

Section biography_section(const Story& story) {
  Facts facts;
  for (std::size_t at = 0; at < biography_keys.size(); ++at) {
    if (!is_prose(biography_keys[at]))
      facts.facts.push_back({title_of(biography_keys[at]), std::string(story_text(story, at))});
  }
  return {"Biography", {std::move(facts)}, Section::Width::half};
}

Section notes_section(const Story& story) {
  Section section{.title = "Description and notes", .only_on_paper = true};
  for (std::size_t at = 0; at < biography_keys.size(); ++at) {
    if (!is_prose(biography_keys[at]) || story_text(story, at).empty()) continue;
    section.blocks.emplace_back(Prose{std::string(story_text(story, at))});
    section.only_on_paper = false;
  }
  section.blocks.emplace_back(Grid{.columns = {{""}}, .blank_rows = 2});
  return section;
}

std::string footer(const Play& play) {
  const Build& created = play.created();
  Report report = check(created);
  check_play(play, report);
  const std::string_view what = play.history.empty() ? "starting character" : "character";
  std::string packs;
  for (const Pack& pack : created.rules.packs) packs += say("{} pack: {} ", pack.name, pack.about);
  return say("{}Song of Swords, {}. Power level: {}. {}", packs, report.rules_text, created.power_level.name,
             report.valid() ? say("A legal {}.", what)
                            : say("Not a legal {}: {}.", what, Count{std::ssize(report.errors), "error"}));
}

}  // namespace

Document sheet_document(const Sheet& sheet) {
  const Play& play = sheet.play;
  const Build& build = sheet.build;
  const Story& story = build.choices.biography;
  return {.title = trim(build.choices.name).empty() ? "Unnamed character" : build.choices.name,
          .subtitle = subtitle(build),
          .sections = {attributes_section(sheet), weapons_section(sheet), armour_section(sheet),
                       wounds_section(sheet), tracks_section(sheet), skills_section(sheet),
                       school_section(build), arts_section(sheet), perks_section(build, Side::boons),
                       perks_section(build, Side::banes), race_section(build), arcs_section(play),
                       biography_section(story), equipment_section(sheet),
                       rule_notes_section(build.choices.rule_notes), notes_section(story)},
          .footer = footer(play)};
}

}  // namespace muster::swords
