#include "swords/rulebook/table_reading.hpp"

// The assistant's tables, which casting_tables.cpp reads: a link that leads nowhere is no fault in them.
namespace muster::swords {
namespace {

constexpr Shape ids_key(std::string_view key, std::string_view label, std::string_view table) {
  return link_key(key, label, table).list().bare();
}

constexpr Shape a_bane_group = ids_key("", "", "banes").split_by(" or ");
constexpr Shape a_kit = ids_key("", "", "items").split_by(" + ");
constexpr Shape a_kit_group = list_key("", "", a_kit).split_by(" or ");

constexpr std::array role_limit_keys{number_key("pcp", "PCP"),
                                     number_key("attribute_points", "Attribute points"),
                                     number_key("school_level", "School level")};

constexpr std::array role_keys{
    number_key("pcp", "Shares of PCP")
        .by("categories")
        .note("Such as: Skills 6. One that is not named has 4."),
    number_key("attributes", "Shares of attributes").by("attributes").note("Such as: Agility 6, Wit 5"),
    ids_key("classes", "Classes", "classes"),
    ids_key("sure_boons", "First boons", "boons"),
    ids_key("boons", "Boons", "boons"),
    list_key("banes", "Banes", a_bane_group).note("At most one of each group: Hothead or Braggart; Debt"),
    ids_key("packets", "Packets", "packets"),
    link_key("skills", "Skills", "skills").list(),
    ids_key("schools", "Schools", "schools"),
    ids_key("proficiencies", "Proficiencies", "proficiencies"),
    ids_key("talents", "Talents", "talents"),
    ids_key("manoeuvres", "Manoeuvres", "manoeuvres"),
    list_key("weapons", "Weapons", a_kit_group).note("One of each group: Cutlass or Longbow + Bodkin; Dirk"),
    list_key("gear", "Gear", a_kit_group).note("One of each group, as for weapons."),
    number_key("encumbrance", "Highest encumbrance"),
    object_key("limits", "At most", role_limit_keys).under("A weak foe"),
};

constexpr std::array people_keys{
    number_key("frequency", "Frequency").note("How often the race comes up."),
    number_key("best_armour", "Best armour").note("The highest value against cutting that it wears."),
    name_key("given_names", "Given names").list(),
    name_key("family_names", "Family names").list(),
};

constexpr Shape some_texts = name_key("", "").list().split_by("; ");
constexpr Shape an_item_group = ids_key("", "", "items").split_by(" or ");
constexpr Shape some_item_groups = list_key("", "", an_item_group);

constexpr Shape by_row_key(std::string_view table, std::string_view label, const Shape& element) {
  return map_key(table, label, table, element).split_by("\n");
}

constexpr std::array npc_detail_keys{
    by_row_key("boons", "Boons", some_texts), by_row_key("banes", "Banes", some_texts),
    by_row_key("assets", "Assets", some_texts), by_row_key("talents", "Talents", some_texts)};

constexpr std::array need_keys{by_row_key("proficiencies", "Proficiencies", some_item_groups),
                               by_row_key("items", "Items", some_item_groups),
                               by_row_key("talents", "Talents", some_item_groups)};

constexpr std::array clash_keys{
    ids_key("boons", "Boons", "boons"),
    ids_key("banes", "Banes", "banes"),
    link_key("skills", "Skills", "skills").list(),
    ids_key("proficiencies", "Proficiencies", "proficiencies"),
    ids_key("talents", "Talents", "talents"),
    flag_key("one_handed", "Nothing that takes two hands"),
};

void read_all_casting(TableReading& reading, const TableShape& /*shape*/) { read_casting_tables(reading); }

constexpr auto casting_shapes = std::to_array<TableShape>({
    {.key = "roles",
     .label = "NPC roles",
     .noun = "role",
     .help = "Roles guide the assistant, and forbid a player nothing.",
     .keys = role_keys,
     .code = {.read = read_all_casting}},
    {.key = "peoples",
     .label = "NPC peoples",
     .noun = "NPC people",
     .help = "What the NPCs of each race are like.",
     .keys = people_keys,
     .rows_of = "races"},
    {.key = "details",
     .label = "NPC details",
     .help = "Texts that the assistant picks from, such as: Allies (The miller; A cousin)",
     .keys = npc_detail_keys},
    {.key = "needs",
     .label = "NPC supplies",
     .help = "What the assistant buys with a weapon or a talent, such as: Bow (Bodkin or Broadhead)",
     .keys = need_keys},
    {.key = "clashes",
     .label = "NPC clashes",
     .noun = "NPC bane",
     .help = "What the assistant never adds beside each bane.",
     .keys = clash_keys,
     .rows_of = "banes"},
});

}  // namespace

std::span<const TableShape> casting_tables() { return casting_shapes; }

}  // namespace muster::swords
