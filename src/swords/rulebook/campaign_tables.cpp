#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 6> category_ids{"race",   "attributes", "boons_banes",
                                                       "skills", "wealth",     "proficiencies"};
constexpr std::array<std::string_view, 8> attribute_ids{"str", "agi", "end", "hlt",
                                                        "wil", "wit", "int", "per"};
constexpr std::array<std::string_view, derived::count> derived_ids{"adr", "mob",  "car", "cha",   "tou",
                                                                   "sdb", "grit", "cp",  "reach", "mp"};

void require_rows(Reader table, std::span<const std::string_view> ids) {
  for (const std::string_view id : ids) {
    if (const Reader row = table[id]; !row.present()) row.fail("cannot be removed: the formulas need it.");
  }
}

void read_numbers(Numbers& numbers, Reader entry) {
  numbers.attribute_max = entry["attribute_max"].required().integer(1, limits::quantity, 1);
  const Reader costs = entry["attribute_costs"];
  numbers.attribute_costs = read_amounts(costs);
  require_length(costs, numbers.attribute_max, "level up to attribute_max");
  if (!std::ranges::is_sorted(numbers.attribute_costs))
    costs.fail("holds running totals, which cannot fall.");
  numbers.toughness = entry["toughness"].required().quantity();
  numbers.bane_cap = entry["bane_cap"].required().quantity();
  numbers.packet_cost = entry["packet_cost"].required().integer(1, limits::quantity, 1);
  numbers.packet_level_cap = entry["packet_level_cap"].required().quantity();
  numbers.asset_price_percent = entry["asset_price_percent"].required().quantity();
  entry.unknown_members();
}

void read_power_levels_and_categories(TableReading& reading) {
  Tables& tables = reading.tables;
  Amount most_pcp = 1;
  reading.read(tables.power_levels, "power_levels", [&](PowerLevel& level, Reader& row) {
    level.pcp = row["pcp"].required().quantity();
    level.max_per_category = row["max_per_category"].required().integer(1, limits::list_entries, 1);
    most_pcp = std::max(most_pcp, level.max_per_category);
  });
  if (tables.power_levels.empty()) reading.root["power_levels"].fail("needs at least one power level.");

  require_rows(reading.root["categories"], category_ids);
  reading.read(tables.categories, "categories", [&](Category& category, Reader& row) {
    category.magic = row["magic"].flag();
    const Reader by_pcp = row["by_pcp"];
    category.by_pcp = read_amounts(by_pcp, category.id == "boons_banes" ? -limits::quantity : 0);
    const bool has_formula = category.id != "wealth" && std::ranges::count(category_ids, category.id) > 0;
    if (has_formula || by_pcp.present())
      require_length(by_pcp, most_pcp, "PCP up to the highest max_per_category");
  });
}

}  // namespace

void read_campaign_tables(TableReading& reading) {
  Tables& tables = reading.tables;
  read_numbers(tables.numbers, reading.root["numbers"]);
  read_power_levels_and_categories(reading);

  require_rows(reading.root["attributes"], attribute_ids);
  reading.read(tables.attributes, "attributes",
               [](Attribute& attribute, Reader& row) { attribute.magic = row["magic"].flag(); });

  require_rows(reading.root["derived"], derived_ids);
  reading.read(tables.derived, "derived", [](Derived& value, Reader& row) {
    value.note = row["note"].text();
    if (std::ranges::count(derived_ids, value.id) == 0)
      row.fail("cannot be added: Muster has no formula for it.");
  });

  reading.read(tables.encumbrance, "encumbrance", [](Encumbrance& level, Reader& row) {
    level.combat_pool = row["cp"].modifier();
    level.mobility = row["mob"].modifier();
    level.skill_penalty = row["skill_penalty"].quantity();
    level.immobile = row["immobile"].flag();
  });
  if (tables.encumbrance.empty()) reading.root["encumbrance"].fail("needs at least one level.");

  reading.read(tables.hit_locations, "hit_locations",
               [](HitLocation& location, Reader& row) { location.paired = row["paired"].flag(); });
}

}  // namespace muster::swords
