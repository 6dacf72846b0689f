#include "core/text.hpp"
#include "swords/present/item_grids.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

constexpr auto half = Section::Width::half;

std::string subtitle(const Build& build) {
  std::vector<std::string> parts;
  if (build.race) parts.push_back(build.race->name);
  parts.push_back(&build.wealth == &build.social_class
                      ? build.social_class.name
                      : say("{} with {} wealth", build.social_class.name, build.wealth.name));
  if (build.school) parts.push_back(say("{}, level {}", build.school->name, build.choices.school_level));
  return join(parts, " · ");
}

Section attributes_section(const Build& build, const Stats& stats, const Load& load) {
  const Tables& tables = build.tables;
  Tiles attributes;
  for (const Attribute& attribute : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(attribute);
    const Amount bought = build.choices.attributes[id.index];
    attributes.facts.push_back(
        {attribute.name, number_text(stats[id]), bought == stats[id] ? "" : say("{} bought", bought)});
  }
  Tiles values;
  for (const Derived& value : tables.derived) {
    const Id<Derived> id = tables.derived.id_of(value);
    const Amount loaded = id == derived::combat_pool ? load.combat_pool
                          : id == derived::mobility  ? load.mobility
                                                     : stats[id];
    if (derived::has_formula(id)) {
      values.facts.push_back(
          {value.name, number_text(stats[id]), loaded == stats[id] ? "" : say("{} with load", loaded)});
    } else if (stats[id] != 0) {
      values.facts.push_back({value.name, say("{}", Signed{stats[id]})});
    }
  }
  // The rules spend nothing from a category that house rules add, so the table needs to see its points.
  for (const Category& category : tables.categories) {
    const Id<Category> id = tables.categories.id_of(category);
    if (id > category::proficiencies && build.pcp(id) > 0)
      values.facts.push_back({category.name,
                              number_text(category.by_pcp.empty() ? build.pcp(id) : build.points(id)),
                              say("{} PCP", build.pcp(id))});
  }
  return {"Attributes", {std::move(attributes), std::move(values)}};
}

Section skills_section(const Build& build) {
  Grid grid{.columns = {{"Skill"}, {"Level", true}, {"Rolled with"}}};
  for (const SkillLevel& skill : trained_skills(build))
    grid.rows.push_back({skill.name->label, number_text(build.skills.level(skill)),
                         either(build.tables.skills[skill.name->skill].attributes)});
  return {"Skills", {std::move(grid)}, half};
}

template <class Row>
std::string learned_text(const std::vector<Learned<Row>>& list, const Table<Row>& table) {
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const Learned<Row>& learned : list)
    names.push_back(learned.id ? table[*learned.id].name : learned.text);
  return join(names);
}

/// A fact without a value would be left out.
Fact described(const std::string& name, const std::string& note) {
  return {name, note.empty() ? "Taken" : note};
}

Section school_section(const Build& build) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  std::vector<std::string> proficiencies;
  for (const Proficiency& proficiency : tables.proficiencies) {
    const Amount levels = choices.proficiencies[tables.proficiencies.id_of(proficiency).index];
    if (levels > 0)
      proficiencies.push_back(levels > 1 ? say("{} {}", proficiency.name, levels) : proficiency.name);
  }
  Facts facts{{{"Proficiencies", join(proficiencies)}}};
  if (build.school) {
    for (const SchoolBonus& bonus : build.school->bonuses)
      facts.facts.push_back(described(bonus.name, bonus.note));
  }
  if (const SchoolBonus* picked = picked_bonus(build))
    facts.facts.push_back(described(picked->name, picked->note));
  for (const Learned<Talent>& talent : choices.talents)
    facts.facts.push_back(
        talent.id ? Fact{"Talent", tables.talents[*talent.id].name, tables.talents[*talent.id].note}
                  : Fact{"Talent", talent.text});
  facts.facts.push_back(
      {"Superior manoeuvres", learned_text(choices.superior_manoeuvres, tables.manoeuvres)});
  facts.facts.push_back({"Mastery manoeuvres", learned_text(choices.mastery_manoeuvres, tables.manoeuvres)});
  return {build.school ? say("School: {}, level {}", build.school->name, choices.school_level) : "School",
          {std::move(facts)},
          half};
}

std::string ranked_name(const Perk& perk, Amount rank) {
  if (!perk.rank_names.empty()) return perk_title(perk, rank);
  return rank > 1 ? say("{} (rank {})", perk.name, rank) : perk.name;
}

Section perks_section(const Build& build, Side side) {
  Facts facts;
  for (const Holding& holding : build.holdings) {
    const Perk& perk = *holding.perk;
    if (perk.side != side) continue;
    for (const Holding::Instance& instance : holding.instances) {
      const std::string detail = instance.entry ? instance.entry->detail : "";
      const std::string note = &instance == holding.instances.data() ? perk.note : "";
      const std::string title = ranked_name(perk, instance.rank);
      facts.facts.push_back(!trim(detail).empty() ? Fact{title, detail, note} : described(title, note));
    }
  }
  return {title_of(key_of(side)), {std::move(facts)}, half};
}

Section weapons_section(const Build& build, std::span<const Belonging> things) {
  const ItemGrid weapons{{{"Trained"}}, [&](const Belonging& weapon) {
                           return std::vector<std::string>{weapon.item->proficiencies.empty()   ? ""
                                                           : is_proficient(build, *weapon.item) ? "yes"
                                                                                                : "no"};
                         }};
  Section section{
      "Weapons and shields",
      {weapons.of(build.tables, ItemKind::melee, things), weapons.of(build.tables, ItemKind::missile, things),
       ItemGrid{}.of(build.tables, ItemKind::shield, things)}};
  if (std::ranges::any_of(section.blocks,
                          [](const Block& grid) { return !std::get<Grid>(grid).rows.empty(); }))
    section.blocks.emplace_back(Note{std::string(weapon_key)});
  return section;
}

Section armour_section(const Build& build) {
  Grid grid{
      .columns = {
          {"Hit location"}, {"Cutting", true}, {"Piercing", true}, {"Bludgeoning", true}, {"Covered by"}}};
  std::vector<std::string> bare;
  const Protection* previous = nullptr;
  const std::vector<Protection> body = armour_of(build);
  for (const Protection& part : body) {
    if (part.pieces.empty()) {
      bare.push_back(fold(part.location->name));
    } else if (previous && previous->pieces == part.pieces && previous->values == part.values) {
      grid.rows.back().front() += ", " + fold(part.location->name);
    } else {
      grid.rows.push_back({title_of(fold(part.location->name)), number_text(part.values[0]),
                           number_text(part.values[1]), number_text(part.values[2]), join(part.pieces)});
      previous = &part;
    }
  }
  if (grid.rows.empty()) return {};
  const std::string layering = "Against a swing, on the better-covered side, with Layer counted.";
  return {
      "Armour",
      {std::move(grid), Note{bare.empty() ? layering : say("Unprotected: {}. {}", join(bare), layering)}}};
}

Section equipment_section(const Build& build, const Stats& stats, const Load& load) {
  Grid grid{
      .columns = {
          {"Item"}, {"Number", true}, {"Where"}, {"Weight each", true}, {"Price each", true}, {"Notes"}}};
  for (const Possession& possession : build.choices.inventory) {
    if (possession.quantity == 0) continue;
    const Belonging thing = belonging(build.tables, possession);
    const bool described_above =
        !thing.item || thing.item->is_weapon() || thing.item->kind == ItemKind::shield;
    std::vector<std::string> notes{described_above ? "" : item_notes(*thing.item), possession.note};
    std::erase(notes, "");
    grid.rows.push_back({std::string(thing.name), number_text(thing.quantity),
                         std::string(carry_names[static_cast<std::size_t>(thing.carry)]),
                         thing.weight ? weight_text(thing.weight) : "",
                         thing.price ? to_text(*thing.price) : "", join(notes, " ")});
  }
  const Encumbrance& level = *load.encumbrance;
  std::string effect = say("weight {} against Carry {}", weight_text(load.weight), stats[derived::carry]);
  if (load.level > 0)
    effect += say("; combat pool {}, Mobility {}, skill penalty {}", load.combat_pool, load.mobility,
                  level.skill_penalty);
  Facts facts{{{"Encumbrance", level.name, effect}, {"Purse", to_text(Money{build.budgets.money.left()})}}};
  for (const ListedAsset& asset : listed_assets(build))
    facts.facts.push_back({"Asset", trim(asset.name).empty() ? "Unnamed" : asset.name,
                           say("{}, {}", asset.kind, Count{asset.wealth_points, "wealth point"})});
  return {"Equipment and wealth", {std::move(grid), std::move(facts)}};
}

Section race_section(const Build& build) {
  if (!build.race) return {};
  const Race& race = *build.race;
  return {say("Race: {}", race.name),
          {Facts{{{"Modifiers", modifiers_text(build.tables, race.modifiers)},
                  {"Traits", join(race.traits, "; ")},
                  {"Rules", join(race.notes, " ")}}}}};
}

Section story_section(std::string title, const Story& story, std::span<const std::string_view> keys) {
  Facts facts;
  for (std::size_t at = 0; at < story.texts.size(); ++at)
    facts.facts.push_back({title_of(keys[at]), story.texts[at]});
  return {std::move(title), {std::move(facts)}, half};
}

}  // namespace

Document sheet_document(const Build& build) {
  const Stats stats = stats_of(build);
  const Load load = load_of(build, stats);
  const Report report = check(build);
  const std::string verdict =
      report.valid() ? "A legal starting character."
                     : say("Not a legal starting character: {}.", Count{std::ssize(report.errors), "error"});
  return {.title = trim(build.choices.name).empty() ? "Unnamed character" : build.choices.name,
          .subtitle = subtitle(build),
          .sections = {attributes_section(build, stats, load), skills_section(build), school_section(build),
                       perks_section(build, Side::boons), perks_section(build, Side::banes),
                       weapons_section(build, belongings(build)), armour_section(build),
                       equipment_section(build, stats, load), race_section(build),
                       story_section("Biography", build.choices.biography, biography_keys),
                       story_section("Arcs", build.choices.arcs, arc_keys)},
          .footer = say("Song of Swords, {}. Power level: {}. {}", report.rules_text, build.power_level.name,
                        verdict)};
}

}  // namespace muster::swords
