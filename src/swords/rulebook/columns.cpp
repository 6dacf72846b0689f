#include "swords/rulebook/columns.hpp"

#include <algorithm>

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/item.hpp"

namespace muster::swords {
namespace {

using Notation = Shape::Notation;
using Type = Shape::Type;

constexpr Shape name_shape = name_key("name", "Name");

void add_columns(std::vector<TableColumn>& columns, std::span<const Shape> keys, const TableColumn& outer) {
  for (const Shape& shape : keys) {
    TableColumn column{outer.path, outer.label, shape.group.empty() ? outer.group : shape.group, &shape};
    if (!shape.key.empty()) {
      column.path.push_back(shape.key);
      column.label = outer.label.empty() ? std::string(shape.label) : say("{}: {}", outer.label, shape.label);
    }
    if (shape.type == Type::object && shape.notation == Notation::plain)
      add_columns(columns, shape.parts(), column);
    else
      columns.push_back(std::move(column));
  }
}

std::string plain_text(const Json* value) {
  if (!value || value->is_null()) return "";
  return value->as_string() ? *value->as_string() : to_line(*value);
}

std::string name_or_id(std::string_view id, const Json& row) {
  const std::string name(trim(plain_text(row.find("name"))));
  return name.empty() ? title_of(id) : name;
}

/// Writes values that the reader has accepted, in whichever of its spellings.
class CellWriter {
 public:
  explicit CellWriter(const Json& source) : source_(source) {}

  /// `holder` is the object that the value is in.
  std::string cell(const Shape& shape, const Json& holder) {
    const Json* value = holder.find(shape.key);
    if (shape.notation == Notation::defence) return defence(value, number(holder.find("guard")));
    if (!value || value->is_null()) return "";
    if (shape.notation == Notation::shot) return attack(*value, is_machine(holder), true);
    return text(shape, *value);
  }

 private:
  Amount number(const Json* value) { return value ? Reader(*value, ignored_).modifier() : 0; }
  bool flag(const Json* value, bool fallback) {
    return value ? Reader(*value, ignored_).flag(fallback) : fallback;
  }

  std::string text(const Shape& shape, const Json& value) {
    if (shape.notation == Notation::attack) return attack(value, false, false);
    if (shape.notation == Notation::grant) return grant(value);
    if (shape.notation == Notation::armour)
      return say("{}/{}/{}", number(value.find("cutting")), number(value.find("piercing")),
                 number(value.find("bludgeoning")));
    const Reader reader(value, ignored_);
    switch (shape.type) {
      case Type::money:
        return to_text(reader.money());
      case Type::decimal:
        return decimal_text(reader.decimal(shape.min, shape.max));
      case Type::flag:
        return reader.flag() ? "yes" : "";
      case Type::word:
        return fold(title_of(shape.words[reader.one_of(shape.words)]));
      case Type::link:
        return link(shape.table, plain_text(&value));
      case Type::list:
        return list(shape, value);
      case Type::map:
      case Type::rows:
        return members(shape, value);
      case Type::object:
        return labelled(shape, value);
      default:
        return plain_text(&value);
    }
  }

  std::string link(std::string_view tables, const std::string& typed) {
    const Json::Member* row = linked_row(tables, typed, source_);
    // A banned row is no longer in the source, and its id spells its name.
    if (!row) return typed.find('-') == std::string::npos || fold(typed) != typed ? typed : title_of(typed);
    // A name that would be cut in two when it is read back gives way to the id.
    constexpr std::array<std::string_view, 4> separators{",", ";", " or ", " + "};
    std::string name = name_or_id(row->key, row->value);
    return split_at(name, separators).size() == 1 ? name : row->key;
  }

  std::string list(const Shape& shape, const Json& value) {
    const Shape element = shape.element();
    if (!value.as_array()) return text(element, value);
    std::vector<std::string> parts;
    for (const Json& entry : *value.as_array()) {
      if (parts.emplace_back(text(element, entry)).empty()) parts.back() = "none";
    }
    return join(parts, shape.separator);
  }

  std::string members(const Shape& shape, const Json& value) {
    if (!value.as_object()) return "";
    std::vector<std::string> parts;
    for (const auto& [key, entry] : *value.as_object()) {
      if (shape.type == Type::rows) {
        const std::string note = plain_text(entry.find("note"));
        parts.push_back(name_or_id(key, entry) + (note.empty() ? "" : ": ") + note);
        continue;
      }
      const std::string name = link(shape.table, key);
      if (shape.element().type != Type::list) {
        parts.push_back(shape.min < 0 ? say("{} {}", name, Signed{number(&entry)})
                                      : say("{} {}", name, number(&entry)));
      } else {
        const std::string inner = text(shape.element(), entry);
        parts.push_back(inner.empty() ? name : say("{} ({})", name, inner));
      }
    }
    return join(parts, shape.separator);
  }

  /// "Against: thrust; Percent: 50".
  std::string labelled(const Shape& shape, const Json& value) {
    std::vector<std::string> parts;
    for (const Shape& part : shape.parts()) {
      if (const std::string inner = cell(part, value); !inner.empty())
        parts.push_back(say("{}: {}", part.label, inner));
    }
    return join(parts, "; ");
  }

  std::string defence(const Json* target, Amount guard) {
    if (target && !target->is_null()) return say("{} ({})", number(target), guard);
    return guard > 0 ? say("({})", guard) : "";
  }

  bool is_machine(const Json& item) {
    const Json* names = item.find("proficiencies");
    return names && names->as_array() && std::ranges::any_of(*names->as_array(), [&](const Json& name) {
             const Json::Member* row = linked_row("proficiencies", plain_text(&name), source_);
             return row && !adds_strength(row->key);
           });
  }

  std::string attack(const Json& value, bool flat_by_default, bool is_shot) {
    const bool flat = flag(value.find("flat"), flat_by_default);
    const auto damage = [&](const Json& entry) {
      const Json* type = entry.find("type");
      const std::string initial = fold(plain_text(type)).substr(0, 1);
      const Amount amount = number(entry.find("damage"));
      return flat ? say("{}{}", amount, initial) : say("{}{}", Signed{amount}, initial);
    };
    std::string inner = damage(value);
    if (const Json* alternative = value.find("alt")) inner += " or " + damage(*alternative);
    if (flat && (!is_shot || inner.starts_with('-'))) inner += " flat";
    return say("{} ({})", number(value.find("tn")), inner);
  }

  std::string grant(const Json& value) {
    constexpr Shape skills = link_key("", "", "skills").list().split_by(" or ");
    const Json* names = value.find("one_of") ? value.find("one_of") : value.find("skill");
    const Json* levels = value.find("levels");
    return say("{} {}", names ? list(skills, *names) : "", Signed{levels ? number(levels) : 1});
  }

  const Json& source_;
  Findings ignored_;
};

const Json* holder_of(const TableColumn& column, const Json& row) {
  const Json* holder = &row;
  for (std::size_t at = 0; holder && at + 1 < column.path.size(); ++at)
    holder = holder->find(column.path[at]);
  return holder;
}

}  // namespace

std::string TableColumn::key() const { return join(std::vector<std::string>(path.begin(), path.end()), "."); }

const Json* TableColumn::value_in(const Json& row) const {
  const Json* holder = holder_of(*this, row);
  return holder ? holder->find(path.back()) : nullptr;
}

std::vector<TableColumn> columns_of(const TableShape& table) {
  std::vector<TableColumn> columns;
  if (table.has_rows() && table.rows_of.empty()) add_columns(columns, {&name_shape, 1}, {});
  add_columns(columns, table.keys, {});
  return columns;
}

std::string cell_text(const TableColumn& column, const Json& row, const Json& source) {
  const Json* holder = holder_of(column, row);
  return holder ? CellWriter(source).cell(*column.shape, *holder) : "";
}

std::string row_name(const TableShape& table, std::string_view id, const Json& row, const Json& source) {
  const Json::Member* subject = linked_row(table.rows_of, id, source);
  return subject ? name_or_id(id, subject->value) : name_or_id(id, row);
}

const Json::Member* linked_row(std::string_view tables, std::string_view typed, const Json& source) {
  for (const std::string_view key : split_at(tables, " ")) {
    const Json* table = source.find(key);
    if (!table || !table->as_object()) continue;
    const Json::Object& rows = *table->as_object();
    const std::string wanted = fold(typed);
    auto row = std::ranges::find(rows, wanted, &Json::Member::key);
    if (row == rows.end()) {
      row = std::ranges::find_if(
          rows, [&](const Json::Member& each) { return fold(name_or_id(each.key, each.value)) == wanted; });
    }
    if (row != rows.end()) return &*row;
  }
  return nullptr;
}

std::vector<std::string_view> split_at(std::string_view text, std::span<const std::string_view> separators) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  const auto end_part = [&](std::size_t end) {
    if (const std::string_view part = trim(text.substr(start, end - start)); !part.empty())
      parts.push_back(part);
  };
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && depth > 0) --depth;
    if (text[at] == '\n') depth = 0;
    if (depth > 0 || at < start) continue;
    const auto found = std::ranges::find_if(
        separators, [&](std::string_view separator) { return text.substr(at).starts_with(separator); });
    if (found == separators.end()) continue;
    end_part(at);
    start = at + found->size();
  }
  end_part(text.size());
  return parts;
}

}  // namespace muster::swords
