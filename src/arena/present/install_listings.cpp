#include "arena/present/install_listings.hpp"

#include "arena/generation.hpp"
#include "arena/present/listings.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

struct Row {
  std::string name;
  Attributes stored;

  Attributes shown() const {
    Attributes values = stored;
    for (int& value : values) value = to_shown_scale(value);
    return values;
  }
};

std::vector<Row> rows_of(std::string_view name, const AttributeTable& table, const Rulebook& rules) {
  std::vector<Row> rows;
  if (name == "guards") {
    for (const Attributes& stored : table.guards) rows.push_back({say("Guard {}", rows.size() + 1), stored});
  } else if (name == "monsters") {
    for (const Attributes& stored : table.monsters) {
      const std::size_t at = rows.size();
      rows.push_back(
          {at < table.monster_names.size() ? table.monster_names[at] : say("Monster {}", at + 1), stored});
    }
  } else {
    for (const Attributes& stored : table.races) {
      const std::size_t at = rows.size();
      rows.push_back({say("{}, {}", rules.races[{at / 2}].name, rules.genders[{at % 2}].id), stored});
    }
  }
  return rows;
}

}  // namespace

Json install_tables_json(const AttributeTable& table, const Rulebook& rules) {
  const auto row_json = [&](const Row& row) {
    return Json()
        .add("name", row.name)
        .add("attributes", attributes_json(rules, row.shown()))
        .add("stored", attributes_json(rules, row.stored));
  };
  Json tables;
  for (const std::string_view name : install_table_names)
    tables.add(name, json_list(rows_of(name, table, rules), row_json));
  return tables;
}

Section install_listing(std::string_view name, const AttributeTable& table, const Rulebook& rules) {
  Grid grid = attribute_grid({{"Name"}}, rules);
  for (const Row& row : rows_of(name, table, rules)) add_attribute_row(grid, {row.name}, row.shown());
  return {title_of(name), {std::move(grid)}};
}

}  // namespace muster::arena
