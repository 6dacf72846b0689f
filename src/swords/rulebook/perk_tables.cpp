#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 3> pricing_names{"rank", "each", "rank_plus_extras"};
constexpr std::array<std::string_view, 3> detail_names{"text", "distinct", "hit_location"};

void read_detail(Perk& perk, Reader entry, const Tables& tables) {
  if (!entry.present()) return;
  perk.detail = entry["kind"].word<Perk::Detail>(detail_names);
  perk.detail_name = entry["name"].name();
  if (perk.detail_name.empty()) perk.detail_name = "Detail";
  const Reader options = entry["options"];
  perk.detail_options = options.names();
  if (perk.detail == Perk::Detail::distinct)
    require_length(options, perk.times == limits::list_entries ? 1 : perk.times, "time it can be taken");
  if (perk.detail == Perk::Detail::hit_location) {
    for (const HitLocation& location : tables.hit_locations) perk.detail_options.push_back(location.name);
  }
  if (perk.detail == Perk::Detail::distinct)
    perk.times = std::min<Amount>(perk.times, std::ssize(perk.detail_options));
  entry.unknown_members();
}

void read_exclusions(Perk& perk, const Reader& names, TableReading& reading) {
  for (const Reader& name : names.elements()) {
    Table<Perk>& table = reading.tables.boons.find(name.name()) ? reading.tables.boons : reading.tables.banes;
    const auto id = reading.links.find(table, name.name(), name);
    if (!id) continue;
    Perk& other = table[*id];
    if (&other == &perk) name.fail("cannot exclude itself.");
    if (std::ranges::count(perk.excludes, &other) > 0) continue;
    perk.excludes.push_back(&other);
    other.excludes.push_back(&perk);
  }
}

void read_perk(Perk& perk, Reader& row, TableReading& reading) {
  const Reader costs = row["costs"];
  perk.costs = read_amounts(costs);
  require_length(costs, 1, "rank");
  const auto by_rank = [&](std::string_view key) {
    Reader list = row[key];
    if (list.present()) require_length(list, perk.ranks(), "rank in costs");
    return list;
  };
  perk.rank_names = by_rank("rank_names").names();
  for (const Reader& rank : by_rank("modifiers").elements())
    perk.modifiers.push_back(read_modifiers(rank, reading));
  perk.effects = read_effects(row["effects"], reading);
  perk.money_percent = read_amounts(by_rank("money_percent"));
  perk.wealth_points_percent = read_amounts(by_rank("wealth_points_percent"));
  perk.full_points_at_wealth = read_amounts(by_rank("full_points_at_wealth"), 1);

  perk.pricing = row["pricing"].word<Perk::Pricing>(pricing_names);
  const Amount most_times =
      perk.pricing == Perk::Pricing::rank ? 1 : static_cast<Amount>(limits::list_entries);
  perk.times = row["times"].integer(1, most_times, most_times);
  perk.extra_cost = row["extra_cost"].quantity();
  perk.bonus_points = row["bonus_points"].quantity();
  perk.asset_worth = row["asset_worth"].quantity();
  perk.in_play_only = row["in_play_only"].flag();
  perk.note = row["note"].text();
  read_detail(perk, row["detail"], reading.tables);
  read_exclusions(perk, row["excludes"], reading);
}

}  // namespace

void read_perk_tables(TableReading& reading) {
  Tables& tables = reading.tables;
  tables.boons.declare_rows(reading.root["boons"]);
  tables.banes.declare_rows(reading.root["banes"]);
  for (const Side side : sides) {
    (side == Side::boons ? tables.boons : tables.banes)
        .read_rows(reading.root[key_of(side)], [&](Perk& perk, Reader& row) {
          perk.side = side;
          read_perk(perk, row, reading);
        });
  }
}

}  // namespace muster::swords
