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

void read_role(Role& role, Reader& row, const TableReading& reading) {
  const Tables& tables = reading.tables;
  const Links& links = reading.links;
  role.pcp = links.ratings(tables.categories, row["pcp"]);
  role.attributes = links.ratings(tables.attributes, row["attributes"]);
  role.classes = read_ids(links, tables.classes, row["classes"]);
  role.sure_boons = read_ids(links, tables.boons, row["sure_boons"]);
  role.boons = read_ids(links, tables.boons, row["boons"]);
  for (const Reader& group : row["banes"].elements())
    role.banes.push_back(read_ids(links, tables.banes, group));
  role.packets = read_ids(links, tables.packets, row["packets"]);
  role.skills = read_skills(reading, row["skills"]);
  role.schools = read_ids(links, tables.schools, row["schools"]);
  role.proficiencies = read_ids(links, tables.proficiencies, row["proficiencies"]);
  role.talents = read_ids(links, tables.talents, row["talents"]);
  role.manoeuvres = read_ids(links, tables.manoeuvres, row["manoeuvres"]);
  role.weapons = read_kits(reading, row["weapons"]);
  role.gear = read_kits(reading, row["gear"]);
  role.encumbrance = row["encumbrance"].quantity();
  Reader most = row["limits"];
  role.weak = most.present();
  role.most = {most["pcp"].quantity(limits::quantity), most["attribute_points"].quantity(limits::quantity),
               most["school_level"].quantity(limits::quantity)};
  most.unknown_members();
}

void read_peoples(Casting& casting, TableReading& reading) {
  casting.peoples.resize(reading.tables.races.size());
  for (auto& [key, row] : reading.root["peoples"].members()) {
    const auto race = reading.links.find(reading.tables.races, key, row);
    if (!race) continue;
    casting.peoples[race->index] = {.frequency = row["frequency"].quantity(1),
                                    .best_armour = row["best_armour"].quantity(limits::quantity),
                                    .given_names = row["given_names"].names(),
                                    .family_names = row["family_names"].names()};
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
    std::vector<Supplies> all(table.size());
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
  casting.clashes.resize(tables.banes.size());
  for (auto& [key, row] : reading.root["clashes"].members()) {
    const auto bane = tables.banes.empty() ? std::nullopt : reading.links.find(tables.banes, key, row);
    if (!bane) continue;
    Clash& clash = casting.clashes[bane->index];
    for (const Side side : sides) {
      for (const Id<Perk> id : read_ids(reading.links, tables.perks(side), row[key_of(side)]))
        clash.perks.push_back(&tables.perks(side)[id]);
    }
    clash.skills = read_skills(reading, row["skills"]);
    clash.proficiencies = read_ids(reading.links, tables.proficiencies, row["proficiencies"]);
    clash.talents = read_ids(reading.links, tables.talents, row["talents"]);
    clash.one_handed = row["one_handed"].flag();
    row.unknown_members();
  }
}

}  // namespace

void read_casting_tables(TableReading& reading) {
  auto casting = std::make_shared<Casting>();
  reading.read(casting->roles, "roles", [&](Role& role, Reader& row) { read_role(role, row, reading); });
  read_peoples(*casting, reading);
  read_details(*casting, reading);
  read_needs(*casting, reading);
  read_clashes(*casting, reading);
  reading.tables.casting = std::move(casting);
}

}  // namespace muster::swords
