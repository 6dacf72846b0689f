#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr Shape free_boons_key = number_key("free_boons", "Free boon points")
                                     .by("boons")
                                     .note("Points off each boon, such as: Literate 1, Languages 2");

constexpr std::array race_keys{
    number_key("tier", "Tier").required().into<&Race::tier>(),
    modifiers_key().into<&Race::modifiers>(),
    flag_key("human", "Human").note("Pays a human's price for proficiencies.").into<&Race::human>(),
    free_boons_key.into<&Race::free_boons, &Tables::boons>(),
    link_key("forbidden_banes", "Forbidden banes", "banes")
        .list()
        .into<&Race::forbidden_banes, &Tables::banes>(),
    name_key("traits", "Traits").list().into<&Race::traits>(),
    text_key("notes", "Notes").list().split_by("\n").note("One on each line.").into<&Race::notes>(),
    name_key("plural", "Plural").under("More").note("As in: Dwarves are not allowed.").into<&Race::plural>(),
    effects_key().into<&Race::effects>(),
};

constexpr std::array class_keys{
    number_key("level", "Level").also("PCP").from(1).required().into<&SocialClass::level>(),
    money_key("money", "Money").required().into<&SocialClass::money>(),
    number_key("wealth_points", "Wealth points").into<&SocialClass::wealth_points>(),
    number_key("picks", "Picks").note("How many of the free boons are picked.").into<&SocialClass::picks>(),
    free_boons_key.into<&SocialClass::free_boons, &Tables::boons>(),
};

void finish_class(SocialClass& social_class, Reader& /*row*/, TableReading& /*reading*/) {
  social_class.picks = std::min<Amount>(social_class.picks, std::ssize(social_class.free_boons));
}

constexpr std::array asset_keys{
    number_key("wealth_points", "Wealth points").from(1).required().into<&AssetSize::wealth_points>(),
    money_key("value", "Value").also("Liquidates for").required().into<&AssetSize::value>(),
};

constexpr auto origin_shapes = std::to_array<TableShape>({
    {.key = "races",
     .label = "Races",
     .noun = "race",
     .keys = race_keys,
     .needs_rows = true,
     .code = rows_into<&Tables::races>},
    {.key = "classes",
     .label = "Social classes",
     .noun = "class",
     .keys = class_keys,
     .needs_rows = true,
     .code = rows_into<&Tables::classes, finish_class>},
    {.key = "assets",
     .label = "Assets",
     .noun = "asset",
     .keys = asset_keys,
     .code = rows_into<&Tables::assets>},
});

}  // namespace

std::span<const TableShape> origin_tables() { return origin_shapes; }

}  // namespace muster::swords
