#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 3> pricing_names{"rank", "each", "rank_plus_extras"};
constexpr std::array<std::string_view, 3> buy_off_names{"removes", "ends_penalties", "never"};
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

constexpr std::array perk_detail_keys{
    name_key("name", "Name").note("What each entry records, such as Who."),
    word_key("kind", "Kind", detail_names).note("A distinct one is a different option each time."),
    name_key("options", "Options").list(),
};
constexpr Shape modifiers_of_a_rank = modifiers_key("");

constexpr std::array perk_keys{
    number_key("costs", "Points by rank")
        .list()
        .also("Cost|Points")
        .written_as(Shape::Notation::price)
        .required()
        .note("One number, or one for each rank: 2, 5")
        .into<&Perk::costs>(),
    note_key().into<&Perk::note>(),
    list_key("modifiers", "Modifiers", modifiers_of_a_rank)
        .note("For each rank, such as: Grit +1; Grit +2, Toughness +1")
        .into<&Perk::modifiers>(),
    link_key("excludes", "Not with", "boons banes").list().note("Boons and banes that it cannot go with."),
    name_key("rank_names", "Rank names").list().under("More").into<&Perk::rank_names>(),
    word_key("pricing", "Pricing", pricing_names)
        .under("More")
        .note(
            "Rank: taken once. Each: every entry is paid for. Rank plus extras: further entries cost extra.")
        .into<&Perk::pricing>(),
    number_key("times", "Most entries").from(1).up_to(limits::list_entries).under("More"),
    number_key("extra_cost", "Cost of an extra").under("More").into<&Perk::extra_cost>(),
    object_key("detail", "Detail", perk_detail_keys).under("More"),
    effects_key().into<&Perk::effects>(),
    number_key("bonus_points", "Bonus points")
        .under("More")
        .note("Boon points outside the cap.")
        .into<&Perk::bonus_points>(),
    flag_key("in_play_only", "In play only")
        .under("More")
        .note("Bars it at creation.")
        .into<&Perk::in_play_only>(),
    word_key("buy_off", "Buying it off", buy_off_names).under("More").into<&Perk::buy_off>(),
    number_key("buy_off_costs", "Arc points to buy it off")
        .list()
        .under("More")
        .note("By rank. Left out, its cost.")
        .into<&Perk::buy_off_costs>(),
    number_key("money_percent", "Money in percent")
        .list()
        .under("Wealth")
        .note("By rank.")
        .into<&Perk::money_percent>(),
    number_key("wealth_points_percent", "Wealth points in percent")
        .list()
        .under("Wealth")
        .note("By rank.")
        .into<&Perk::wealth_points_percent>(),
    number_key("full_points_at_wealth", "Full points at wealth")
        .from(1)
        .list()
        .under("Wealth")
        .note("By rank, the wealth level below which a bane earns less.")
        .into<&Perk::full_points_at_wealth>(),
    number_key("asset_worth", "Worth as an asset").under("Wealth").into<&Perk::asset_worth>(),
};

/// House rules and spreadsheets from before `at_rest` said it with these words.
void mark_rest_effects(Perk& perk) {
  for (Effect& effect : perk.effects) effect.at_rest = effect.at_rest || effect.when == "against fatigue";
}

void finish_boon(Perk& perk, Reader& row, TableReading& reading) {
  require_length(row["costs"], 1, "rank");
  for (const std::string_view key :
       {"rank_names", "modifiers", "money_percent", "wealth_points_percent", "full_points_at_wealth"}) {
    if (const Reader list = row[key]; list.present())
      require_length(list, perk.ranks(), "rank that has a cost");
  }
  const Amount most_times =
      perk.pricing == Perk::Pricing::rank ? 1 : static_cast<Amount>(limits::list_entries);
  perk.times = row["times"].integer(1, most_times, most_times);
  read_detail(perk, row["detail"], reading.tables);
  read_exclusions(perk, row["excludes"], reading);
  mark_rest_effects(perk);
}

void finish_bane(Perk& perk, Reader& row, TableReading& reading) {
  perk.side = Side::banes;
  finish_boon(perk, row, reading);
}

constexpr auto perk_shapes = std::to_array<TableShape>({
    {.key = "boons",
     .label = "Boons",
     .noun = "boon",
     .keys = perk_keys,
     .code = rows_into<&Tables::boons, finish_boon>},
    {.key = "banes",
     .label = "Banes",
     .noun = "bane",
     .keys = perk_keys,
     .code = rows_into<&Tables::banes, finish_bane>},
});

}  // namespace

std::span<const TableShape> perk_tables() { return perk_shapes; }

}  // namespace muster::swords
