#include <numeric>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 2> kind_names{"melee", "missile"};
constexpr std::array<std::string_view, 4> asks_names{"nothing", "weapon", "manoeuvre", "text"};

void read_bonuses(Table<SchoolBonus>& bonuses, const Reader& rows, const TableReading& reading) {
  bonuses.declare_rows(rows);
  bonuses.read_rows(rows, [&](SchoolBonus& bonus, Reader& row) {
    bonus.note = row["note"].text();
    bonus.effects = read_effects(row["effects"], reading);
  });
}

void read_art(Art& art, Reader& row, const TableReading& reading) {
  const Tables& tables = reading.tables;
  const Reader paid_from = row["category"].required();
  const auto id = reading.links.find(tables.categories, paid_from.name(), paid_from);
  if (!id || *id <= category::proficiencies) paid_from.fail("must be a category that house rules add.");
  art.category = id.value_or(Id<Category>{});
  art.note = row["note"].text();
  art.level_name = row["level_name"].name();
  const Reader costs = row["costs"];
  art.costs = read_amounts(costs);
  require_length(costs, 1, "level");
  std::partial_sum(art.costs.begin(), art.costs.end(), art.costs.begin());
  art.free_points = reading.links.ratings(tables.races, row["free_points"]);
  art.attributes = reading.links.list(tables.attributes, row["attributes"]);
  art.value_name = row["value_name"].name();
  art.pool_name = row["pool_name"].name();
}

void read_levels(SchoolLevels& levels, Reader entry) {
  const Reader costs = entry["costs"];
  levels.costs = read_amounts(costs);
  require_length(costs, 1, "level");
  std::partial_sum(levels.costs.begin(), levels.costs.end(), levels.costs.begin());
  levels.lowest = entry["lowest"].integer(0, levels.highest());
  levels.pool_bonus = entry["pool_bonus"].quantity();
  const auto by_level = [&](std::string_view key) {
    const Reader list = entry[key];
    require_length(list, levels.highest(), "level in costs");
    return read_amounts(list);
  };
  levels.talents = by_level("talents");
  levels.superior_manoeuvres = by_level("superior_manoeuvres");
  levels.mastery_manoeuvres = by_level("mastery_manoeuvres");
  entry.unknown_members();
}

Talent::Training read_training(const Reader& names, const TableReading& reading) {
  const Table<Proficiency>& proficiencies = reading.tables.proficiencies;
  Talent::Training training;
  std::vector<std::string> words;
  for (const Reader& name : names.elements()) {
    const std::string typed = fold(name.name());
    if (std::ranges::count(kind_names, typed) > 0) {
      for (const Proficiency& proficiency : proficiencies) {
        if (proficiency.kind == name.word<Proficiency::Kind>(kind_names))
          training.any_of.push_back(proficiencies.id_of(proficiency));
      }
      words.push_back(say("any {} weapon", typed));
    } else if (const auto id = reading.links.find(proficiencies, typed, name)) {
      training.any_of.push_back(*id);
      words.push_back(proficiencies[*id].name);
    }
  }
  training.text = either(words);
  return training;
}

void read_requirements(Talent& talent, Reader entry, const TableReading& reading) {
  const Tables& tables = reading.tables;
  if (const Reader earlier = entry["talent"]; earlier.present())
    talent.follows = reading.links.find(tables.talents, earlier.name(), earlier);
  talent.school_level = entry["school_level"].quantity();
  talent.attributes = reading.links.ratings(tables.attributes, entry["attributes"]);
  for (const auto& [key, level] : entry["skills"].members()) {
    auto skill = parse_skill_name(tables, key, level.findings().may_suggest());
    if (skill) talent.skills.emplace_back(std::move(*skill), level.quantity());
    if (!skill) reading.links.report(level, skill.error());
  }
  for (const Reader& names : entry["proficiencies"].elements()) {
    Talent::Training training = read_training(names, reading);
    if (!training.any_of.empty()) talent.training.push_back(std::move(training));
  }
  entry.unknown_members();
}

}  // namespace

void read_school_tables(TableReading& reading) {
  Tables& tables = reading.tables;
  reading.read(tables.schools, "schools", [&](School& school, Reader& row) {
    school.cost = row["cost"].required().quantity();
    school.slots = row["slots"].required().quantity();
    school.fee = row["fee"].money();
    school.modifiers = read_modifiers(row["modifiers"], reading);
    school.forbidden_banes = reading.links.list(tables.banes, row["forbidden_banes"]);
    read_bonuses(school.bonuses, row["bonuses"], reading);
    read_bonuses(school.choose_one, row["choose_one"], reading);
  });
  read_levels(tables.school_levels, reading.root["school_levels"]);
  reading.read(tables.proficiencies, "proficiencies", [](Proficiency& proficiency, Reader& row) {
    proficiency.kind = row["kind"].word<Proficiency::Kind>(kind_names);
    proficiency.max_levels = row["max_levels"].integer(1, limits::quantity, 1);
  });
  reading.read(tables.proficiency_costs, "proficiency_costs", [](ProficiencyCost& cost, Reader& row) {
    cost.human = row["human"].required().quantity();
    cost.other = row["other"].required().quantity();
    cost.human_discount = row["human_discount"].quantity();
    if (const Reader past = row["past_slots"]; past.present()) cost.past_slots = past.quantity();
  });
  reading.read(tables.talents, "talents", [&](Talent& talent, Reader& row) {
    talent.tree = row["tree"].name();
    talent.asks = row["asks"].word<Talent::Asks>(asks_names);
    talent.effects = read_effects(row["effects"], reading);
    talent.repeatable = row["repeatable"].flag();
    talent.note = row["note"].text();
    read_requirements(talent, row["requires"], reading);
  });
  reading.read(tables.manoeuvres, "manoeuvres", [](Manoeuvre& /*named*/, Reader& /*row*/) {});
  reading.read(tables.arts, "arts", [&](Art& art, Reader& row) { read_art(art, row, reading); });
}

}  // namespace muster::swords
