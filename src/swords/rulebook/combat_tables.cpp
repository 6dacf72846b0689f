#include "swords/rulebook/combat_tables.hpp"

#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array quality_keys{
    text_key("effect", "Effect").into<&Quality::effect>(),
    signed_key("damage", "Damage")
        .under("In a blow")
        .note("Added for each of the quality's number, so twice for Crushing 2.")
        .into<&Quality::damage>(),
    number_key("ap", "AP").under("In a blow").note("Taken off the armour, likewise.").into<&Quality::ap>(),
    signed_key("dice", "Dice")
        .under("In a blow")
        .note("Added to the attack's dice, likewise.")
        .into<&Quality::dice>(),
    word_key("attack", "Only for a", delivery_names).under("In a blow").into<&Quality::attack>(),
};

constexpr std::array fatigue_keys{
    number_key("past_health", "Starts at Health plus").into<&FatigueLevel::past_health>(),
    signed_key("cp", "Combat pool").into<&FatigueLevel::combat_pool>(),
    signed_key("mob", "Mobility").into<&FatigueLevel::mobility>(),
    number_key("skill_penalty", "Skill penalty").into<&FatigueLevel::skill_penalty>(),
};

constexpr std::array zone_keys{
    word_key("blow", "Attack", blow_names).into<&TargetZone::blow>(),
    link_key("d10", "Locations, from 1 to 10", "hit_locations")
        .list()
        .into<&TargetZone::d10, &Tables::hit_locations>(),
    number_key("missile_rolls", "A missile's rolls")
        .from(1)
        .up_to(10)
        .list()
        .into<&TargetZone::missile_rolls>(),
};

constexpr std::array<std::string_view, 8> uses_words{"none",    "swing",   "thrust", "swing-or-thrust",
                                                     "defence", "missile", "block",  "bash"};
constexpr std::array<std::string_view, 6> need_words{"weapon",  "swing",   "thrust",
                                                     "defence", "missile", "shield"};

constexpr std::array combat_manoeuvre_keys{
    word_key("kind", "Kind", manoeuvre_kind_names).into<&CombatManoeuvre::kind>(),
    name_key("cost", "Cost").note("Such as X+1, where X is the dice rolled.").into<&CombatManoeuvre::cost>(),
    text_key("effect", "Effect").into<&CombatManoeuvre::effect>(),
    text_key("superior", "When superior").into<&CombatManoeuvre::superior>(),
    text_key("when", "Only when").into<&CombatManoeuvre::when>(),
    flag_key("advanced", "Advanced").into<&CombatManoeuvre::advanced>(),
    number_key("tn", "Target number").from(2).up_to(10).into<&CombatManoeuvre::target_number>(),
    word_key("uses", "Or the weapon's for", uses_words).into<&CombatManoeuvre::uses>(),
    signed_key("harder", "Added to that").into<&CombatManoeuvre::harder>(),
    signed_key("damage", "Unarmed damage").into<&CombatManoeuvre::damage>(),
    word_key("needs", "Needs", need_words).list().into<&CombatManoeuvre::needs>(),
    name_key("quality", "Needs the quality").into<&CombatManoeuvre::quality>(),
};

void read_combat_tables(TableReading& reading, const TableShape& /*last*/) {
  auto combat = std::make_shared<CombatTables>();
  const auto read = [&](auto& table, std::string_view key, std::span<const Shape> keys) {
    reading.read(table, key, [&](auto& row, Reader& entry) { read_keys(&row, entry, keys, reading.view()); });
  };
  read(combat->qualities, "qualities", quality_keys);
  read(combat->fatigue_levels, "fatigue_levels", fatigue_keys);
  read(combat->target_zones, "target_zones", zone_keys);
  read(combat->manoeuvres, "combat_manoeuvres", combat_manoeuvre_keys);
  reading.tables.combat = std::move(combat);
}

constexpr auto combat_shapes = std::to_array<TableShape>({
    {.key = "qualities",
     .label = "Qualities",
     .noun = "quality",
     .help = "What the qualities of weapons and armour do: in words for the shop, and in figures for a blow.",
     .keys = quality_keys},
    {.key = "fatigue_levels",
     .label = "Fatigue",
     .noun = "level of fatigue",
     .help = "From fresh to exhausted, in order.",
     .keys = fatigue_keys,
     .needs_rows = true,
     .code = {.declare = check_rows}},
    {.key = "target_zones",
     .label = "Target zones",
     .noun = "target zone",
     .help = "What an attack aims at, and where each face of the d10 lands.",
     .keys = zone_keys},
    {.key = "combat_manoeuvres",
     .label = "Manoeuvres in play",
     .noun = "manoeuvre in play",
     .help = "What each manoeuvre costs and does, for the play screen.",
     .keys = combat_manoeuvre_keys,
     .code = {.read = read_combat_tables}},
});

}  // namespace

std::span<const TableShape> combat_tables() { return combat_shapes; }

}  // namespace muster::swords
