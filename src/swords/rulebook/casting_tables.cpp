#include "core/text.hpp"
#include "swords/rulebook/casting.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

/// One id or a list of them. Where house rules removed the whole table, the roles do without.
template <class Row>
std::vector<Id<Row>> read_ids(const Links& links, const Table<Row>& table, const Reader& names) {
  if (table.empty()) return {};
  if (!names.json().as_string()) return links.list(table, names);
  const std::optional<Id<Row>> id = links.find(table, names.name(), names);
  return id ? std::vector{*id} : std::vector<Id<Row>>{};
}

std::vector<std::vector<Kit>> read_kits(const TableReading& reading, const Reader& groups) {
  std::vector<std::vector<Kit>> all;
  for (const Reader& group : groups.elements()) {
    std::vector<Kit>& kits = all.emplace_back();
    for (const Reader& names : group.elements()) {
      if (Kit kit = read_ids(reading.links, reading.tables.items, names); !kit.empty())
        kits.push_back(std::move(kit));
    }
  }
  return all;
}

std::vector<SkillName> read_skills(const TableReading& reading, const Reader& list) {
  std::vector<SkillName> skills;
  if (reading.tables.skills.empty()) return skills;
  for (const Reader& entry : list.elements()) {
    const std::string typed = entry.name();
    if (auto skill = parse_skill_name(reading.tables, typed, entry.findings().may_suggest()))
      skills.push_back(std::move(*skill));
    else
      reading.links.report(entry, {typed.substr(0, typed.find('(')), skill.error().message});
  }
  return skills;
}

template <auto member, auto table>
void store_ids(void* row, Reader& names, const Shape& /*shape*/, const Reading& reading) {
  member_of(row, member) = read_ids(reading.links, reading.tables.*table, names);
}

constexpr Shape ids_key(std::string_view key, std::string_view label, std::string_view table) {
  return link_key(key, label, table).list().bare();
}

constexpr Shape a_bane_group = ids_key("", "", "banes").split_by(" or ");
constexpr Shape a_kit = ids_key("", "", "items").split_by(" + ");
constexpr Shape a_kit_group = list_key("", "", a_kit).split_by(" or ");

constexpr std::array role_limit_keys{
    number_key("pcp", "PCP").into<&Role::Limits::pcp>(),
    number_key("attribute_points", "Attribute points").into<&Role::Limits::attribute_points>(),
    number_key("school_level", "School level").into<&Role::Limits::school_level>()};

constexpr std::array role_keys{
    number_key("pcp", "Shares of PCP")
        .by("categories")
        .note("Such as: Skills 6. One that is not named has 4.")
        .into<&Role::pcp, &Tables::categories>(),
    number_key("attributes", "Shares of attributes")
        .by("attributes")
        .note("Such as: Agility 6, Wit 5")
        .into<&Role::attributes, &Tables::attributes>(),
    ids_key("classes", "Classes", "classes").with(&Shape::store, store_ids<&Role::classes, &Tables::classes>),
    ids_key("sure_boons", "First boons", "boons")
        .with(&Shape::store, store_ids<&Role::sure_boons, &Tables::boons>),
    ids_key("boons", "Boons", "boons").with(&Shape::store, store_ids<&Role::boons, &Tables::boons>),
    list_key("banes", "Banes", a_bane_group).note("At most one of each group: Hothead or Braggart; Debt"),
    ids_key("packets", "Packets", "packets").with(&Shape::store, store_ids<&Role::packets, &Tables::packets>),
    link_key("skills", "Skills", "skills").list(),
    ids_key("schools", "Schools", "schools").with(&Shape::store, store_ids<&Role::schools, &Tables::schools>),
    ids_key("proficiencies", "Proficiencies", "proficiencies")
        .with(&Shape::store, store_ids<&Role::proficiencies, &Tables::proficiencies>),
    ids_key("talents", "Talents", "talents").with(&Shape::store, store_ids<&Role::talents, &Tables::talents>),
    ids_key("manoeuvres", "Manoeuvres", "manoeuvres")
        .with(&Shape::store, store_ids<&Role::manoeuvres, &Tables::manoeuvres>),
    list_key("weapons", "Weapons", a_kit_group).note("One of each group: Cutlass or Longbow + Bodkin; Dirk"),
    list_key("gear", "Gear", a_kit_group).note("One of each group, as for weapons."),
    number_key("encumbrance", "Highest encumbrance").into<&Role::encumbrance>(),
    word_key("armour", "A player's armour", manner_names)
        .note("Only what Gear lists, or the best that is soft, that leaves the senses open, or of any kind.")
        .into<&Role::armour>(),
    object_key("limits", "At most", role_limit_keys).under("A weak foe").into<&Role::most>(),
};

constexpr std::array people_keys{
    number_key("frequency", "Frequency").note("How often the race comes up.").into<&People::frequency>(),
    number_key("best_armour", "Best armour")
        .note("The highest value against cutting that it wears.")
        .into<&People::best_armour>(),
    name_key("given_names", "Given names").list().into<&People::given_names>(),
    name_key("family_names", "Family names").list().into<&People::family_names>(),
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
    ids_key("proficiencies", "Proficiencies", "proficiencies")
        .with(&Shape::store, store_ids<&Clash::proficiencies, &Tables::proficiencies>),
    ids_key("talents", "Talents", "talents")
        .with(&Shape::store, store_ids<&Clash::talents, &Tables::talents>),
    flag_key("one_handed", "Nothing that takes two hands").into<&Clash::one_handed>(),
};

void read_role(Role& role, Reader& row, const TableReading& reading) {
  read_keys(&role, row, role_keys, reading.view());
  for (const Reader& group : row["banes"].elements())
    role.banes.push_back(read_ids(reading.links, reading.tables.banes, group));
  role.skills = read_skills(reading, row["skills"]);
  role.weapons = read_kits(reading, row["weapons"]);
  role.gear = read_kits(reading, row["gear"]);
  role.weak = row["limits"].present();
}

void read_peoples(Casting& casting, TableReading& reading) {
  casting.peoples.resize(reading.tables.races.id_count());
  for (auto& [key, row] : reading.root["peoples"].members()) {
    const auto race = reading.links.find(reading.tables.races, key, row);
    if (!race) continue;
    read_keys(&casting.peoples[race->index], row, people_keys, reading.view());
    row.unknown_members();
  }
}

void read_details(Casting& casting, TableReading& reading) {
  Reader details = reading.root["details"];
  const auto read = [&](const auto& table, std::string_view side) {
    for (const auto& [key, texts] : details[side].members()) {
      if (table.empty()) return;
      if (const auto id = reading.links.find(table, key, texts))
        casting.details.push_back({&table[*id], texts.names()});
    }
  };
  for (const Side side : sides) read(reading.tables.perks(side), key_of(side));
  read(reading.tables.talents, "talents");
  read(reading.tables.assets, "assets");
  details.unknown_members();
}

void read_needs(Casting& casting, TableReading& reading) {
  Reader needs = reading.root["needs"];
  const auto read = [&](const auto& table, std::string_view key) {
    std::vector<Supplies> all(table.id_count());
    for (const auto& [name, groups] : needs[key].members()) {
      const auto id = table.empty() ? std::nullopt : reading.links.find(table, name, groups);
      if (!id) continue;
      for (const Reader& group : groups.elements()) {
        if (auto items = read_ids(reading.links, reading.tables.items, group); !items.empty())
          all[id->index].push_back(std::move(items));
      }
    }
    return all;
  };
  casting.proficiency_needs = read(reading.tables.proficiencies, "proficiencies");
  casting.item_needs = read(reading.tables.items, "items");
  casting.talent_needs = read(reading.tables.talents, "talents");
  needs.unknown_members();
}

void read_clashes(Casting& casting, TableReading& reading) {
  const Tables& tables = reading.tables;
  casting.clashes.resize(tables.banes.id_count());
  for (auto& [key, row] : reading.root["clashes"].members()) {
    const auto bane = tables.banes.empty() ? std::nullopt : reading.links.find(tables.banes, key, row);
    if (!bane) continue;
    Clash& clash = casting.clashes[bane->index];
    for (const Side side : sides) {
      for (const Id<Perk> id : read_ids(reading.links, tables.perks(side), row[key_of(side)]))
        clash.perks.push_back(&tables.perks(side)[id]);
    }
    clash.skills = read_skills(reading, row["skills"]);
    read_keys(&clash, row, clash_keys, reading.view());
    row.unknown_members();
  }
}

void read_all_casting(TableReading& reading, const TableShape& /*first*/) {
  auto casting = std::make_shared<Casting>();
  reading.read(casting->roles, "roles", [&](Role& role, Reader& row) { read_role(role, row, reading); });
  read_peoples(*casting, reading);
  read_details(*casting, reading);
  read_needs(*casting, reading);
  read_clashes(*casting, reading);
  reading.tables.casting = std::move(casting);
}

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
