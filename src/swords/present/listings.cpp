#include "swords/present/listings.hpp"

#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/present/item_grids.hpp"
#include "swords/present/words.hpp"
#include "swords/rulebook/casting.hpp"
#include "swords/sections/race.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

using Cells = std::vector<std::string>;

template <class Items, class ToText>
std::string joined(const Items& items, ToText to_text, std::string_view separator = ", ") {
  Cells parts;
  for (const auto& item : items) parts.push_back(to_text(item));
  return join(parts, separator);
}

/// The id and name of each row, then the given columns.
template <class Row, class MakeCells>
Grid rows_of(const Table<Row>& table, std::vector<Column> columns, MakeCells make_cells) {
  columns.insert(columns.begin(), {{"Id"}, {"Name"}});
  Grid grid{.columns = std::move(columns)};
  for (const Row& row : table) {
    Cells cells = make_cells(row);
    cells.insert(cells.begin(), {row.id, row.name});
    grid.rows.push_back(std::move(cells));
  }
  return grid;
}

std::string value_text(const Json& value) {
  if (value.as_string()) return *value.as_string();
  if (value.as_array()) return joined(*value.as_array(), value_text);
  if (!value.as_object()) return to_line(value);
  return joined(
      *value.as_object(),
      [](const Json::Member& member) { return say("{}: {}", member.key, value_text(member.value)); }, "; ");
}

/// For the tables that read well enough as they are written: a column for each key.
Grid as_written(const Json& table) {
  Grid grid{.columns = {{"Id"}}};
  for (const auto& [id, row] : *table.as_object()) {
    Cells& cells = grid.rows.emplace_back(Cells{id});
    for (const auto& [key, value] : row.as_object() ? *row.as_object() : Json::Object{{"value", row}}) {
      const auto column = static_cast<std::size_t>(
          std::ranges::find(grid.columns, title_of(key), &Column::title) - grid.columns.begin());
      if (column == grid.columns.size())
        grid.columns.push_back({title_of(key), value.as_integer() != nullptr});
      cells.resize(grid.columns.size());
      cells[column] = value_text(value);
    }
  }
  for (Cells& cells : grid.rows) cells.resize(grid.columns.size());
  return grid;
}

std::string free_boons_text(const Tables& tables, const std::vector<Rated<Perk>>& boons) {
  return joined(boons, [&](Rated<Perk> boon) { return say("{} {}", tables.boons[boon.id].id, boon.amount); });
}

Grid races_grid(const Tables& tables) {
  return rows_of(tables.races, {{"Tier", true}, {"PCP", true}, {"Modifiers"}, {"Free boon points"}},
                 [&](const Race& race) {
                   return Cells{number_text(race.tier), number_text(pcp_for_race(tables, race)),
                                modifiers_text(tables, race.modifiers),
                                free_boons_text(tables, race.free_boons)};
                 });
}

Grid perks_grid(const Table<Perk>& perks) {
  return rows_of(perks, {{"Points by rank"}, {"What it does"}}, [](const Perk& perk) {
    std::string note = perk.note;
    if (!perk.excludes.empty())
      note += say(" Not with {}.", joined(perk.excludes, [](const Perk* other) { return other->name; }));
    if (perk.detail == Perk::Detail::distinct) note += say(" Detail: {}.", either(perk.detail_options));
    const std::string costs = joined(perk.costs, [](Amount cost) { return number_text(cost); });
    return Cells{perk.counted() ? costs + " each" : costs, note};
  });
}

Grid classes_grid(const Tables& tables) {
  return rows_of(
      tables.classes,
      {{"PCP", true}, {"Money", true}, {"Wealth points", true}, {"Picks", true}, {"Free boon points"}},
      [&](const SocialClass& row) {
        return Cells{number_text(row.level), to_text(row.money), number_text(row.wealth_points),
                     number_text(row.picks), free_boons_text(tables, row.free_boons)};
      });
}

Grid schools_grid(const Tables& tables) {
  return rows_of(
      tables.schools, {{"Points", true}, {"Slots", true}, {"Fee", true}, {"Bonuses"}, {"Pick one"}},
      [](const School& school) {
        return Cells{number_text(school.cost), number_text(school.slots), to_text(school.fee),
                     joined(
                         school.bonuses,
                         [](const SchoolBonus& bonus) { return say("{}: {}", bonus.name, bonus.note); }, " "),
                     joined(
                         school.choose_one,
                         [](const SchoolBonus& bonus) { return say("{}: {}", bonus.id, bonus.note); }, " ")};
      });
}

Grid roles_grid(const Tables& tables) {
  return rows_of(tables.casting->roles, {{"Classes"}, {"Schools"}, {"Packets"}}, [&](const Role& role) {
    return Cells{join(names_of(tables.classes, role.classes)), join(names_of(tables.schools, role.schools)),
                 join(names_of(tables.packets, role.packets))};
  });
}

Grid levels_grid(const SchoolLevels& levels) {
  Grid grid{.columns = {{"Level", true},
                        {"Points in all", true},
                        {"Talents", true},
                        {"Superior manoeuvres", true},
                        {"Mastery manoeuvres", true}}};
  for (Amount level = 1; level <= levels.highest(); ++level) {
    Cells& cells = grid.rows.emplace_back(Cells{number_text(level)});
    for (const auto* list :
         {&levels.costs, &levels.talents, &levels.superior_manoeuvres, &levels.mastery_manoeuvres})
      cells.push_back(number_text(at_level(*list, level)));
  }
  return grid;
}

std::vector<Block> shop(const Tables& tables) {
  std::vector<PossessionFigures> stock;
  for (const Item& item : tables.items)
    stock.push_back({.item = &item, .name = item.id, .price = item.price, .weight = item.weight});
  const ItemGrid priced{{{"Weight", true}, {"Price", true}}, [](const PossessionFigures& thing) {
                          return Cells{thing.weight ? weight_text(thing.weight) : "",
                                       thing.price ? to_text(*thing.price) : "?"};
                        }};
  std::vector<Block> blocks;
  for (const ItemKind kind : {ItemKind::melee, ItemKind::missile, ItemKind::ammunition, ItemKind::armour,
                              ItemKind::shield, ItemKind::part, ItemKind::gear})
    blocks.emplace_back(priced.of(tables, kind, stock));
  blocks.emplace_back(Note{std::string(weapon_key)});
  return blocks;
}

Grid grid_for(std::string_view table, const Tables& tables, const Json& editions) {
  if (table == "races") return races_grid(tables);
  if (table == "boons") return perks_grid(tables.boons);
  if (table == "banes") return perks_grid(tables.banes);
  if (table == "classes") return classes_grid(tables);
  if (table == "schools") return schools_grid(tables);
  if (table == "roles") return roles_grid(tables);
  if (table == "school_levels") return levels_grid(tables.school_levels);
  if (table == "skills") {
    return rows_of(tables.skills, {{"Rolled with"}, {"Trained only"}, {"Needs a subject"}},
                   [](const Skill& skill) {
                     return Cells{either(skill.attributes), skill.trained_only ? "yes" : "",
                                  skill.has_subjects ? "yes" : ""};
                   });
  }
  if (table == "packets") {
    return rows_of(tables.packets, {{"Picks", true}, {"Gives"}}, [&](const Packet& packet) {
      return Cells{
          number_text(packet.picks()),
          joined(packet.grants, [&](const Grant& grant) { return grant_text(tables, grant); }, "; ")};
    });
  }
  if (table == "assets") {
    return rows_of(tables.assets,
                   {{"Wealth points", true}, {"Or bought for", true}, {"Liquidates for", true}},
                   [&](const AssetSize& size) {
                     return Cells{number_text(size.wealth_points), to_text(asset_price(tables, size)),
                                  to_text(size.value)};
                   });
  }
  if (table == "talents") {
    return rows_of(tables.talents, {{"Needs"}, {"What it does"}}, [&](const Talent& talent) {
      return Cells{requirements_text(tables, talent), talent.note};
    });
  }
  const Json* written = editions.find(table) ? editions.find(table) : tables.source.find(table);
  return written && written->as_object() ? as_written(*written) : Grid{};
}

}  // namespace

Document listing(std::string_view table, const Rulebook& rules, const Json& editions) {
  const Tables& tables = *rules.tables;
  return {.title = title_of(table),
          .subtitle = say("Song of Swords, {}", rules_text(rules)),
          .sections = {{.blocks = table == "items" ? shop(tables)
                                                   : std::vector<Block>{grid_for(table, tables, editions)}}}};
}

}  // namespace muster::swords
