#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 6> category_ids{"race",   "attributes", "boons_banes",
                                                       "skills", "wealth",     "proficiencies"};
constexpr std::array<std::string_view, 8> attribute_ids{"str", "agi", "end", "hlt",
                                                        "wil", "wit", "int", "per"};
constexpr std::array<std::string_view, derived::count> derived_ids{"adr", "mob",  "car", "cha",   "tou",
                                                                   "sdb", "grit", "cp",  "reach", "mp"};

constexpr std::array numbers_keys{
    number_key("attribute_max", "Highest attribute").from(1).required().into<&Numbers::attribute_max>(),
    number_key("attribute_costs", "Attribute costs")
        .list()
        .required()
        .note("Running totals, by level.")
        .into<&Numbers::attribute_costs>(),
    number_key("toughness", "Toughness").required().into<&Numbers::toughness>(),
    number_key("bane_cap", "Cap on bane points").required().into<&Numbers::bane_cap>(),
    number_key("packet_cost", "Cost of a skill packet").from(1).required().into<&Numbers::packet_cost>(),
    number_key("packet_level_cap", "Highest level from packets")
        .required()
        .into<&Numbers::packet_level_cap>(),
    number_key("asset_price_percent", "Price of an asset")
        .required()
        .note("In percent of its value.")
        .into<&Numbers::asset_price_percent>(),
};

void finish_numbers(Numbers& numbers, Reader& entry, TableReading& /*reading*/) {
  const Reader costs = entry["attribute_costs"];
  require_length(costs, numbers.attribute_max, "level up to the highest attribute");
  if (!std::ranges::is_sorted(numbers.attribute_costs))
    costs.fail("holds running totals, which cannot fall.");
}

constexpr std::array power_level_keys{
    number_key("pcp", "Creation points").also("PCP").required().into<&PowerLevel::pcp>(),
    number_key("max_per_category", "Most in one category")
        .from(1)
        .up_to(limits::list_entries)
        .required()
        .into<&PowerLevel::max_per_category>(),
};

constexpr std::array category_keys{
    signed_key("by_pcp", "Points by PCP").list().note("What 1, 2, 3... PCP buy.").into<&Category::by_pcp>(),
    flag_key("magic", "Magic").note("Starts at 0.").into<&Category::magic>(),
};

void finish_category(Category& category, Reader& row, TableReading& reading) {
  const Reader by_pcp = row["by_pcp"];
  if (category.id != "boons_banes") {
    for (const Reader& points : by_pcp.elements()) points.quantity();
  }
  const bool has_formula = category.id != "wealth" && std::ranges::count(category_ids, category.id) > 0;
  if (!has_formula && !by_pcp.present()) return;
  Amount most_pcp = 1;
  for (const PowerLevel& level : reading.tables.power_levels)
    most_pcp = std::max(most_pcp, level.max_per_category);
  require_length(by_pcp, most_pcp, "PCP that a power level allows in one category");
}

constexpr std::array attribute_keys{
    flag_key("magic", "Magic").note("Starts at 0, and costs one point a level.").into<&Attribute::magic>(),
};

constexpr std::array derived_keys{note_key().into<&Derived::note>()};

constexpr std::array encumbrance_keys{
    signed_key("cp", "Combat pool").into<&Encumbrance::combat_pool>(),
    signed_key("mob", "Mobility").into<&Encumbrance::mobility>(),
    number_key("skill_penalty", "Skill penalty").into<&Encumbrance::skill_penalty>(),
    flag_key("immobile", "Immobile").into<&Encumbrance::immobile>(),
    number_key("fatigue_percent", "Fatigue in percent")
        .note("How fast it comes.")
        .into<&Encumbrance::fatigue_percent>(),
    number_key("rest_percent", "Rest in percent")
        .note("Of Endurance, that a rest takes off fatigue.")
        .into<&Encumbrance::rest_percent>(),
};

constexpr std::array hit_location_keys{
    flag_key("paired", "Paired").note("There is a left and a right one.").into<&HitLocation::paired>(),
};

constexpr auto campaign_shapes = std::to_array<TableShape>({
    {.key = "numbers",
     .label = "Numbers",
     .keys = numbers_keys,
     .code = keys_into<&Tables::numbers, finish_numbers>},
    {.key = "power_levels",
     .label = "Power levels",
     .noun = "power level",
     .keys = power_level_keys,
     .needs_rows = true,
     .code = rows_into<&Tables::power_levels>},
    {.key = "categories",
     .label = "Categories",
     .noun = "category",
     .help = "What creation points are spent on.",
     .keys = category_keys,
     .fixed_rows = category_ids,
     .code = rows_into<&Tables::categories, finish_category>},
    {.key = "attributes",
     .label = "Attributes",
     .noun = "attribute",
     .keys = attribute_keys,
     .fixed_rows = attribute_ids,
     .code = rows_into<&Tables::attributes>},
    {.key = "derived",
     .label = "Derived values",
     .noun = "derived value",
     .keys = derived_keys,
     .fixed_rows = derived_ids,
     .closed = true,
     .code = rows_into<&Tables::derived>},
    {.key = "encumbrance",
     .label = "Encumbrance levels",
     .noun = "encumbrance level",
     .keys = encumbrance_keys,
     .needs_rows = true,
     .code = rows_into<&Tables::encumbrance>},
    {.key = "hit_locations",
     .label = "Hit locations",
     .noun = "hit location",
     .keys = hit_location_keys,
     .code = rows_into<&Tables::hit_locations>},
});

}  // namespace

std::span<const TableShape> campaign_tables() { return campaign_shapes; }

}  // namespace muster::swords
