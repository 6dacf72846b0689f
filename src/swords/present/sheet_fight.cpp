#include "core/text.hpp"
#include "swords/present/armour_words.hpp"
#include "swords/present/item_grids.hpp"
#include "swords/present/origins.hpp"
#include "swords/present/sheet_sections.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

constexpr Amount most_boxes = 60;

/// What holds of a figure only at times, after `first` if there is one.
std::string beside(const Effects& effects, Effect::Target on, std::string first = {}) {
  std::vector<std::string> notes = effects.conditions(on);
  if (!first.empty()) notes.insert(notes.begin(), std::move(first));
  return join(notes, "; ");
}

Tiles attribute_tiles(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  Tiles tiles;
  for (const Attribute& attribute : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(attribute);
    const Amount level = sheet.standing.stats[id];
    const Amount penalty = id == attribute::perception ? sheet.armour.perception_penalty() : 0;
    tiles.facts.push_back(
        {attribute.name, number_text(level),
         beside(sheet.effects, id,
                penalty > 0 ? say("{} in armour", std::max<Amount>(0, level - penalty)) : "")});
  }
  return tiles;
}

Tiles derived_tiles(const Sheet& sheet) {
  const Build& build = sheet.build;
  const Stats& stats = sheet.standing.stats;
  const Load& load = sheet.standing.load;
  Tiles tiles;
  for (const Derived& value : build.tables.derived) {
    const Id<Derived> id = build.tables.derived.id_of(value);
    std::string now;
    if (id == derived::combat_pool && load.combat_pool != stats[id])
      now = say("{} with load", load.combat_pool);
    if (id == derived::mobility && load.mobility != stats[id]) now = say("{} with load", load.mobility);
    if (id == derived::carry && load.carry != stats[id]) now = say("{} against load", load.carry);
    if (id == derived::grit && sheet.standing.grit != stats[id]) now = say("{} by now", sheet.standing.grit);
    const std::string note = beside(sheet.effects, id, now);
    if (derived::has_formula(id))
      tiles.facts.push_back({value.name, number_text(stats[id]), note});
    else if (stats[id] != 0 || !note.empty())
      tiles.facts.push_back({value.name, say("{}", Signed{stats[id]}), note});
  }
  // Where an added category's points buy nothing in the rules, the table needs to see them.
  for (const Category& category : build.tables.categories) {
    const Id<Category> id = build.tables.categories.id_of(category);
    if (id > category::proficiencies && build.pcp(id) > 0 &&
        std::ranges::count(build.tables.arts, id, &Art::category) == 0)
      tiles.facts.push_back(
          {category.name, number_text(art_budget(build, id).total), say("{} PCP", build.pcp(id))});
  }
  return tiles;
}

std::string sums_text(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  const Stats& stats = sheet.standing.stats;
  std::vector<std::string> sums;
  const auto add = [&](std::string_view name, Amount total, const std::string& sum) {
    // A single term would only repeat the total.
    const bool is_single = sum.find(',') == std::string::npos && sum.ends_with(say(" {}", total));
    const std::string words = sum.substr(0, std::min(sum.rfind(' '), sum.find(" = ")));
    if (!sum.empty()) sums.push_back(say("{} {}: {}.", name, total, is_single ? words : sum));
  };
  for (const Attribute& row : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(row);
    add(row.name, stats[id], sum_text(sheet.build, sheet.effects, id));
  }
  for (const Derived& row : tables.derived) {
    const Id<Derived> id = tables.derived.id_of(row);
    add(row.name, stats[id], sum_text(sheet.build, sheet.effects, stats, id));
  }
  add("Carry against load", stats.carry_against_load, carry_sum_text(sheet.effects, stats));
  return join(sums, " ");
}

std::string weapon_conditions(const Effects& effects) {
  std::string text;
  for (const auto& [figure, name] :
       {std::pair{Figure::damage, "Damage"}, std::pair{Figure::thrust, "Thrusts"},
        std::pair{Figure::range, "Range"}, std::pair{Figure::defence, "Defence target numbers"}}) {
    if (const std::string conditions = beside(effects, figure); !conditions.empty())
      text += say("{}: {}. ", name, conditions);
  }
  return text;
}

/// How things stand, where wounds, fatigue or lying prone have changed anything.
Facts standing_facts(const Sheet& sheet) {
  const Condition& condition = sheet.play.condition;
  const Standing& standing = sheet.standing;
  Facts facts;
  if (standing.cp_after_pain != standing.load.combat_pool || standing.mob != standing.load.mobility ||
      condition.prone)
    facts.facts.push_back({"Now", say("Combat pool {}, Mobility {}{}", standing.cp_after_pain, standing.mob,
                                      condition.prone ? ", prone" : "")});
  if (!condition.wounds.empty()) {
    facts.facts.push_back(
        {"Pain and bleed", say("Pain {} against Grit {}; bleed {}",
                               harm_text(standing.pain_is_total ? total_harm : standing.total_pain),
                               standing.grit, standing.total_bleed)});
  }
  if (condition.fatigue > 0)
    facts.facts.push_back({"Fatigue", say("{}: {}", condition.fatigue, standing.fatigue->name)});
  if (condition.health_lost > 0)
    facts.facts.push_back({"Health", say("{} of {}", standing.health, standing.stats[attribute::health])});
  return facts;
}

std::string track(Amount count, Amount ticked) {
  const auto within = [](Amount number) {
    return static_cast<std::size_t>(std::clamp<Amount>(number, 0, most_boxes));
  };
  return boxes(within(count), within(ticked));
}

Fact fatigue_track(const Sheet& sheet) {
  const Amount health = std::max<Amount>(0, sheet.standing.health);
  std::vector<std::string> levels;
  Amount last = 0;
  for (const FatigueLevel& level : sheet.build.tables.combat->fatigue_levels) {
    if (level.combat_pool == 0 && level.mobility == 0 && level.skill_penalty == 0) continue;
    last = health + level.past_health;
    levels.push_back(say("{} from {} (pool {})", level.name, last, Signed{level.combat_pool}));
  }
  return {"Fatigue", track(ceil_div(last, 5) * 5, sheet.play.condition.fatigue), join(levels)};
}

}  // namespace

Section attributes_section(const Sheet& sheet) {
  return {"Attributes", {attribute_tiles(sheet), derived_tiles(sheet), Note{sums_text(sheet)}}};
}

Section weapons_section(const Sheet& sheet) {
  const Build& build = sheet.build;
  std::vector<PossessionFigures> things;
  std::vector<std::string> names;
  std::vector<Item> used;
  for (const Possession& possession : build.choices.inventory) {
    const PossessionFigures thing = figures_of(build.tables, possession);
    if (!thing.item || thing.quantity == 0 ||
        (!thing.item->is_weapon() && thing.item->kind != ItemKind::shield))
      continue;
    things.push_back(thing);
    names.push_back(marked(build.tables, possession));
    used.push_back(wielded(sheet.standing.stats, sheet.effects, *thing.item));
  }
  if (things.empty()) return {};
  for (std::size_t at = 0; at < things.size(); ++at) {
    things[at].name = names[at];
    things[at].item = &used[at];
  }
  const ItemGrid weapons{{{"Trained"}}, [&](const PossessionFigures& weapon) {
                           if (weapon.item->proficiencies.empty()) return std::vector<std::string>{""};
                           return std::vector<std::string>{is_proficient(build, *weapon.item) ? "yes" : "no"};
                         }};
  return {
      "Weapons and shields",
      {weapons.of(build.tables, ItemKind::melee, things), weapons.of(build.tables, ItemKind::missile, things),
       ItemGrid{}.of(build.tables, ItemKind::shield, things),
       Note{say("{}{} The damage bonus is already added.", weapon_conditions(sheet.effects), weapon_key)}}};
}

Section armour_section(const Sheet& sheet) {
  Grid grid{.columns = {{"Hit location"},
                        {"Cutting", true},
                        {"Piercing", true},
                        {"Bludgeoning", true},
                        {"But against"},
                        {"Covered by"}}};
  std::string bare;
  for (const ArmourLine& line : armour_lines(sheet.armour, ArmourDetail::full)) {
    if (line.pieces.empty()) {
      bare = say("Unprotected: {}. ", line.places);
    } else {
      grid.rows.push_back({title_of(line.places), number_text(line.values[0]), number_text(line.values[1]),
                           number_text(line.values[2]), line.exceptions, join(line.pieces)});
    }
  }
  if (grid.rows.empty()) return {};
  return {"Armour", {std::move(grid), Note{bare + "Half cover and Layer are counted, and a shield is not."}}};
}

Section wounds_section(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  const std::vector<Wound>& wounds = sheet.play.condition.wounds;
  constexpr std::size_t lines = 5;
  Grid grid{.columns = {{"Place"},
                        {"Type"},
                        {"Level", true},
                        {"Stun", true},
                        {"Pain", true},
                        {"Bleed", true},
                        {"Staunched or treated"}},
            .blank_rows = lines - std::min(lines - 2, wounds.size())};
  for (const Wound& wound : wounds) {
    std::vector<std::string> care{wound.treated ? "Treated" : wound.staunched ? "Staunched" : "", wound.note};
    std::erase(care, "");
    grid.rows.push_back({place_text(tables, wound), std::string(wound.type_name()), number_text(wound.level),
                         harm_text(wound.harm.stun), harm_text(wound.harm.pain),
                         number_text(wound.harm.bleed), join(care, ". ")});
  }
  std::string conditions;
  for (const auto& [figure, name] : {std::pair{Figure::pain, "Pain"}, std::pair{Figure::bleed, "Bleed"}}) {
    if (const std::string text = beside(sheet.effects, figure); !text.empty())
      conditions += say("{}: {}. ", name, text);
  }
  Facts facts = standing_facts(sheet);
  const bool is_unhurt = facts.facts.empty() && conditions.empty();
  return {.title = "Wounds",
          .blocks = {std::move(facts), std::move(grid), Note{std::string(trim(conditions))}},
          .only_on_paper = is_unhurt};
}

Section tracks_section(const Sheet& sheet) {
  const Play& play = sheet.play;
  Tracks tracks{
      {fatigue_track(sheet),
       {"Health lost", track(sheet.standing.stats[attribute::health], play.condition.health_lost)}}};
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Stack& stack = play.outfit.stacks[at];
    if (!stack.ammunition || stack.count == 0) continue;
    tracks.facts.push_back(
        {std::string(figures_of(sheet.build.tables, sheet.build.choices.inventory[at]).name),
         track(stack.count, 0), stack.count > most_boxes ? say("{} in all", stack.count) : ""});
  }
  constexpr Amount arc_boxes = 30;
  tracks.facts.push_back({"Arc points", track(arc_boxes, 0),
                          play.arc.total > 0 ? say("{} in hand already", play.arc.left()) : ""});
  return {.title = "To tick off", .blocks = {std::move(tracks)}, .only_on_paper = true};
}

}  // namespace muster::swords
