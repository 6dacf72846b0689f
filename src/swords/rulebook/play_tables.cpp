#include "swords/rulebook/play_tables.hpp"

#include "core/text.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 6> priced_groups{
    "attributes", "skills", "boons", "talents", "superior_manoeuvres", "mastery_manoeuvres"};

constexpr std::array arc_price_keys{
    word_key("field", "Raises", priced_groups).required().into<&ArcPrice::group>(),
    link_key("only", "Only", "attributes skills boons talents manoeuvres")
        .note("One attribute, skill, boon, talent or manoeuvre. Left out, all of them.")
        .into<&ArcPrice::only>(),
    number_key("costs", "Arc points")
        .list()
        .also("Cost|Price|Arc")
        .required()
        .note("For reaching level 1, 2, 3... The last holds for the levels after it.")
        .into<&ArcPrice::costs>(),
    number_key("level", "Only for level")
        .from(1)
        .note("The one level that is reached for this price. Left out, any.")
        .into<&ArcPrice::level>(),
    note_key().into<&ArcPrice::note>(),
};

void finish_arc_price(ArcPrice& price, Reader& row, TableReading& reading) {
  require_length(row["costs"], 1, "level");
  if (price.only.empty()) return;
  const auto settle = [&](const auto& table) {
    if (const auto id = reading.links.find(table, price.only, row["only"])) price.only = table[*id].id;
  };
  const Tables& tables = reading.tables;
  if (price.group == "attributes") return settle(tables.attributes);
  if (price.group == "skills") return settle(tables.skills);
  if (price.group == "boons") return settle(tables.boons);
  if (price.group == "talents") return settle(tables.talents);
  settle(tables.manoeuvres);
}

constexpr std::array<std::string_view, 1> total_word{"total"};

constexpr std::array wound_effect_keys{
    link_key("location", "Location", "hit_locations")
        .also("Hit location")
        .note("Left out, any.")
        .into<&WoundEffect::location, &Tables::hit_locations>(),
    word_key("type", "Type", harm_words)
        .also("Damage type|Wound type")
        .note("Left out, any.")
        .into<&WoundEffect::type>(),
    number_key("level", "Level").also("Wound level|Severity").from(1).required().into<&WoundEffect::level>(),
    number_key("stun", "Stun").or_word(total_word).note("A number, or total.").into<&WoundEffect::stun>(),
    number_key("pain", "Pain").or_word(total_word).note("A number, or total.").into<&WoundEffect::pain>(),
    number_key("bleed", "Bleed").also("BL|Blood loss|Bleeding").into<&WoundEffect::bleed>(),
    note_key().into<&WoundEffect::note>(),
};

void finish_wound_effect(WoundEffect& wound, Reader& row, TableReading& /*reading*/) {
  // A row whose location was removed is for no wound, not for all of them.
  if (row["location"].present() && !wound.location) wound.level = -1;
}

constexpr auto play_shapes = std::to_array<TableShape>({
    {.key = "arc_prices",
     .label = "Arc prices",
     .noun = "arc price",
     .help = "What advances cost, from your book. Without a row, the player types the price.",
     .keys = arc_price_keys,
     .naming_keys = 2,
     .code = rows_into<&Tables::arc_prices, finish_arc_price>},
    {.key = "wounds",
     .label = "Wounds",
     .noun = "wound",
     .help = "Stun, pain and bleed, from your book. Without a row, the player types them.",
     .keys = wound_effect_keys,
     .naming_keys = 3,
     .code = rows_into<&Tables::wounds, finish_wound_effect>},
});

}  // namespace

std::span<const TableShape> play_tables() { return play_shapes; }

const ArcPrice* arc_price_for(const Tables& tables, std::string_view field, Amount level) {
  const std::string_view group = field.substr(0, field.find('.'));
  std::string id = fold(field.substr(std::min(field.size(), group.size() + 1)));
  if (const auto skill = tables.skills.find(id.substr(0, id.find('('))); skill && group == "skills")
    id = tables.skills[*skill].id;
  const auto exactness = [](const ArcPrice& row) { return std::pair(!row.only.empty(), row.level != 0); };
  const ArcPrice* best = nullptr;
  for (const ArcPrice& price : tables.arc_prices) {
    if (price.group != group || (!price.only.empty() && price.only != id)) continue;
    if (price.level != 0 && price.level != level) continue;
    if (!best || exactness(price) >= exactness(*best)) best = &price;
  }
  return best;
}

const WoundEffect* wound_for(const Tables& tables, Id<HitLocation> location, std::string_view type,
                             Amount level) {
  const auto exactness = [](const WoundEffect& row) {
    return std::pair(row.location.has_value(), !row.type.empty());
  };
  const WoundEffect* best = nullptr;
  for (const WoundEffect& row : tables.wounds) {
    const bool fits = row.level == level && row.location.value_or(location) == location &&
                      (row.type.empty() || row.type == type);
    if (fits && (!best || exactness(row) >= exactness(*best))) best = &row;
  }
  return best;
}

}  // namespace muster::swords
