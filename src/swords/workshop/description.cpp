#include "swords/workshop/description.hpp"

#include <array>
#include <functional>

#include "swords/rulebook/shape.hpp"

namespace muster::swords {
namespace {

Json shape_json(const Shape& shape) {
  using Type = Shape::Type;
  constexpr std::array<std::string_view, 12> type_names{
      "integer", "decimal", "money", "flag", "name", "text", "word", "link", "list", "map", "rows", "object"};
  Json json = Json()
                  .add_if_any("key", shape.key)
                  .add("type", type_names[static_cast<std::size_t>(shape.type)])
                  .add_if_any("label", shape.label)
                  .add_if_any("required", shape.needed)
                  .add_if_any("table", shape.table);
  if (shape.type == Type::list) json.add("most", shape.most_entries).add_if_any("bare", shape.may_be_bare);
  if (shape.type == Type::list || shape.type == Type::map)
    return json.add("element", shape_json(shape.element()));
  if (shape.type == Type::integer || shape.type == Type::decimal)
    json.add("min", shape.min).add("max", shape.max);
  return json.add_if_any("words", json_list(shape.words, std::identity()))
      .add_if_any("keys", json_list(shape.parts(), shape_json));
}

}  // namespace

Json description_json() {
  Json tables;
  for (const TableShape* table : table_shapes()) {
    tables.add(table->key, Json()
                               .add("label", table->label)
                               .add_if_any("help", table->help)
                               .add("has_rows", table->has_rows())
                               .add("named", table->has_rows() && table->rows_of.empty())
                               .add("keys", json_list(table->keys, shape_json)));
  }
  return tables;
}

}  // namespace muster::swords
