#include "swords/workshop/read_cell.hpp"

#include <algorithm>
#include <cmath>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/item.hpp"

namespace muster::swords {
namespace {

using Notation = Shape::Notation;
using Type = Shape::Type;

constexpr std::string_view formula_signs = "=+-@";

class CellReader {
 public:
  /// `earlier` is what the cell held, or null.
  CellReader(const Json& source, const Json* earlier) : source_(source), earlier_(earlier) {}

  const std::string& fault() const { return fault_; }

  Json value(const Shape& shape, std::string_view text) {
    if (shape.notation == Notation::attack || shape.notation == Notation::shot)
      return attack(text, shape.notation == Notation::shot);
    if (shape.notation == Notation::armour) return armour(text);
    if (shape.notation == Notation::grant) return grant(text);
    switch (shape.type) {
      case Type::integer:
        return !shape.words.empty() && fold(text) == shape.words[0] ? Json(shape.words[0]) : integer(text);
      case Type::decimal:
        return decimal(text);
      case Type::money:
        return money(text);
      case Type::flag:
        return flag(text);
      case Type::word:
        return word(shape, text);
      case Type::link:
        return link(shape.table, text);
      case Type::list:
        return list(shape, text);
      case Type::map:
      case Type::rows:
        return members(shape, text);
      case Type::object:
        return labelled(shape, text);
      case Type::name:
        return on_one_line(text);
      default:
        return text;
    }
  }

  Json integer(std::string_view text) {
    const Json number = decimal(text, "a whole number");
    return number.as_decimal() ? refuse(text, "a whole number") : number;
  }

 private:
  Json fail(std::string message) {
    if (fault_.empty()) fault_ = std::move(message);
    return {};
  }

  Json refuse(std::string_view text, std::string_view expected) {
    return fail(say("must be {}, not {}.", expected, in_quotes(text)));
  }

  std::string with_decimal_points(std::string_view typed) {
    std::string text = with_plain_signs(typed);
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
      if ((text[at] != ',' && text[at] != '.') || !is_digit(text[at - 1]) || !is_digit(text[at + 1]))
        continue;
      // No land sets off thousands in 1.500E+03.
      if (reads_two_ways(text, at) && !text.substr(at + 4).starts_with('e'))
        fail(
            say("{} can be read two ways. Write thousands without a mark, and a fraction with fewer or more "
                "than three digits.",
                in_quotes(typed)));
      text[at] = '.';
    }
    return text;
  }

  Json decimal(std::string_view text, std::string_view expected = "a number") {
    const std::string plain = without_grouping_spaces(with_decimal_points(text));
    const std::size_t mark = std::min(plain.find('e'), plain.size());
    std::optional<double> number = parse_decimal(plain.substr(0, mark));
    if (number && mark < plain.size()) {
      // As in 5E-01, which a cell that is formatted so holds.
      const double power = parse_decimal(plain.substr(mark + 1)).value_or(0.5);
      const double scale = std::pow(10, std::abs(power));
      const bool usable = power == std::floor(power) && std::abs(power) < 16;
      number = usable ? std::optional(power < 0 ? *number / scale : *number * scale) : std::nullopt;
    }
    if (!number && looks_like_a_date(text))
      return fail(
          say("{} looks like a date, which a spreadsheet may have made of {}.", in_quotes(text), expected));
    if (!number || std::abs(*number) > 1e15) return refuse(text, expected);
    return *number == std::floor(*number) ? Json(static_cast<Amount>(*number)) : Json(*number);
  }

  Json money(std::string_view text) {
    const std::optional<Money> price = parse_money(with_decimal_points(text));
    return price ? Json(to_text(*price))
                 : refuse(text, R"(whole coins with their unit, such as "3 sp 4 cp")");
  }

  Json flag(std::string_view text) {
    const std::string typed = fold(text);
    const auto among = [&](std::string_view words) {
      return std::ranges::count(split_at(words, " "), typed) > 0;
    };
    if (among("yes y true 1 x \u2713 \u2714")) return true;
    return among("no n false 0") ? Json() : refuse(text, "yes or no");
  }

  Json word(const Shape& shape, std::string_view text) {
    std::string typed = fold(title_of(text));
    if (typed == "armor") typed = "armour";
    std::vector<std::string> words;
    for (const std::string_view each : shape.words) {
      if (words.emplace_back(fold(title_of(each))) == typed) return each;
    }
    return refuse(text, either(words));
  }

  std::string link(std::string_view tables, std::string_view text) {
    const Json::Member* row = linked_row(tables, text, source_);
    return row ? row->key : std::string(text);
  }

  /// People part a plain list in more ways than Muster writes it.
  static std::vector<std::string_view> entries(const Shape& shape, std::string_view text) {
    if (shape.separator != ", ")
      return split_at(text, shape.separator == "; " ? std::string_view(";") : shape.separator);
    std::vector<std::string_view> separators{",", ";", "\n"};
    const Type type = shape.type == Type::list ? shape.element().type : Type::map;
    if (type == Type::link || type == Type::integer) separators.emplace_back(" or ");
    if (type == Type::integer) separators.emplace_back("/");
    return split_at(text, separators);
  }

  /// Commas and slashes part a list of numbers, and are also what spreadsheets put into thousands and dates.
  void check_numbers(std::string_view text) {
    if (looks_like_a_date(text))
      fail(say(R"({} looks like a date, which a spreadsheet makes of 1/3/5. Write "1, 3, 5".)",
               in_quotes(text)));
    for (std::size_t at = text.find(','); at != std::string_view::npos; at = text.find(',', at + 1)) {
      if (reads_two_ways(text, at))
        fail(
            say("{} can be read as one number or as two. Write thousands without a mark, and a space after "
                "each comma of a list.",
                in_quotes(text)));
    }
  }

  Json list(const Shape& shape, std::string_view text) {
    const Shape element = shape.element();
    if (element.type == Type::integer) check_numbers(text);
    const bool nests = element.type == Type::list || element.type == Type::map;
    return json_list(entries(shape, text), [&](std::string_view entry) {
      return value(element, nests && fold(entry) == "none" ? "" : entry);
    });
  }

  /// A school's bonus keeps its id and its effects, which its line does not show.
  const Json::Member* row_called(std::string_view name) const {
    if (!earlier_ || !earlier_->as_object()) return nullptr;
    for (const Json::Member& row : *earlier_->as_object()) {
      const Json* called = row.value.find("name");
      if (row.key == id_from(name) || (called && *called == Json(name))) return &row;
    }
    return nullptr;
  }

  Json members(const Shape& shape, std::string_view text) {
    Json object = Json::object();
    const auto add = [&](const std::string& key, Json member) {
      if (object.find(key)) fail(say("has {} twice.", in_quotes(key)));
      if (object.as_object()->size() == limits::list_entries) fail("has too many entries.");
      if (fault_.empty()) object.add(key, std::move(member));
    };
    for (const std::string_view entry : entries(shape, text)) {
      if (shape.type == Type::rows) {
        const auto [name, note] = around_colon(entry);
        const Json::Member* kept = row_called(name);
        Json row = kept ? kept->value : Json();
        merge_patch(row, Json().add("name", name).add("note", note.empty() ? Json() : Json(note)));
        add(kept ? kept->key : id_from(name), std::move(row));
      } else if (shape.element().type == Type::list) {
        const auto [name, inner] = bracketed(entry);
        add(link(shape.table, name), list(shape.element(), inner));
      } else if (const auto [name, number] = rated(entry); !number.empty()) {
        add(link(shape.table, name), integer(number));
      } else {
        refuse(entry, "a name and a number");
      }
    }
    return object;
  }

  Json labelled(const Shape& shape, std::string_view text) {
    Json object = Json::object();
    for (const std::string_view entry : split_at(text, ";")) {
      const auto [label, inner] = around_colon(entry);
      const std::span<const Shape> parts = shape.parts();
      const auto part =
          std::ranges::find(parts, fold(label), [](const Shape& each) { return fold(each.label); });
      if (part == parts.end() || inner.empty()) {
        std::vector<std::string> labels;
        for (const Shape& each : parts) labels.push_back(say("{}:", each.label));
        return refuse(entry, either(labels) + " and then its value");
      }
      object.slot(part->key) = value(*part, inner);
    }
    return object;
  }

  /// "Strength +2" or "+2 Strength", as the name and the number.
  static std::pair<std::string_view, std::string_view> rated(std::string_view entry) {
    const std::size_t last = entry.rfind(' ');
    if (last == std::string_view::npos) return {entry, {}};
    if (is_digit(entry.back())) return {trim(entry.substr(0, last)), entry.substr(last + 1)};
    const std::size_t first = entry.find(' ');
    if (is_digit(entry[first - 1])) return {trim(entry.substr(first)), entry.substr(0, first)};
    return {entry, {}};
  }

  Json grant(std::string_view text) {
    const auto [names, levels] = rated(text);
    Json skills =
        json_list(split_at(names, " or "), [&](std::string_view name) { return link("skills", name); });
    Json entry = skills.as_array()->size() == 1 ? Json().add("skill", skills.as_array()->front())
                                                : Json().add("one_of", std::move(skills));
    return levels.empty() ? entry : entry.add("levels", integer(levels));
  }

  /// "+3c" or "3 cutting". Null when it is neither.
  static Json damage(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("+-0123456789"), text.size());
    const std::optional<double> amount = parse_decimal(text.substr(0, end));
    const std::string_view type = trim(text.substr(end));
    const auto found = std::ranges::find_if(damage_type_names,
                                            [&](std::string_view name) { return name.starts_with(type); });
    if (!amount || std::abs(*amount) > 1e15 || type.empty() || found == damage_type_names.end()) return {};
    return Json().add("damage", static_cast<Amount>(*amount)).add("type", *found);
  }

  Json attack(std::string_view typed, bool is_shot) {
    const std::string text = with_plain_signs(typed);
    auto [target, inner] = bracketed(text);
    const bool says_flat = inner.ends_with(" flat");
    if (says_flat) inner.remove_suffix(5);
    constexpr std::array<std::string_view, 2> separators{" or ", "/"};
    const Json damages = json_list(split_at(inner, separators), damage);
    const Json::Array& each = *damages.as_array();
    if (target.empty() || each.empty() || each.size() > 2 || each.front().is_null() || each.back().is_null())
      return refuse(typed, R"x(a target number with the damage and its type, such as "7 (+3c)")x");
    Json entry = Json().add("tn", integer(target));
    entry.add_all(each.front());
    if (says_flat || is_shot) entry.add("flat", says_flat || is_digit(inner.front()));
    return each.size() == 2 ? entry.add("alt", each.back()) : entry;
  }

  Json armour(std::string_view typed) {
    const std::string text = fold(typed);
    const std::vector<std::string_view> parts = split_at(text, "/");
    constexpr std::string_view expected =
        R"(the values against cutting, piercing and bludgeoning, such as "8/7/6")";
    if (parts.size() != damage_type_names.size()) return refuse(typed, expected);
    Json values;
    for (std::size_t type = 0; type < parts.size(); ++type) {
      std::string_view part = parts[type];
      if (part.ends_with(damage_type_names[type].front())) part.remove_suffix(1);
      if (part.size() >= 4 || (part.size() > 1 && part.front() == '0'))
        return fail(say(R"({} looks like a date, which a spreadsheet makes of 8/7/6. Write "8c/7p/6b".)",
                        in_quotes(typed)));
      values.add(damage_type_names[type], integer(part));
    }
    return values;
  }

  const Json& source_;
  const Json* earlier_;
  std::string fault_;
};

/// Null takes the value away, and with it an object that then holds nothing.
void put(Json& holder, std::span<const std::string_view> path, Json value) {
  Json& slot = holder.slot(path.front());
  if (path.size() == 1)
    slot = std::move(value);
  else
    put(slot, path.subspan(1), std::move(value));
  if (slot.is_null() || slot == Json::object()) holder.erase(path.front());
}

/// What people write in a cell that does not apply.
bool says_nothing(const Shape& shape, std::string_view text) {
  const std::string plain = with_plain_signs(text);
  if (plain.empty() || plain == "-") return true;
  return shape.type != Type::text && (plain == "?" || plain == "n/a");
}

}  // namespace

Result<void> write_cell(Json& row, const TableColumn& column, std::string_view text, const Json& source) {
  text = trim(text);
  if (says_nothing(*column.shape, text)) text = {};
  CellReader reader(source, column.value_in(row));
  if (column.shape->notation == Notation::defence) {
    const auto [target, guard] = bracketed(text);
    std::vector<std::string_view> guard_path = column.path;
    guard_path.back() = "guard";
    put(row, column.path, target.empty() ? Json() : reader.integer(target));
    if (text.empty() || !guard.empty()) put(row, guard_path, guard.empty() ? Json() : reader.integer(guard));
  } else {
    put(row, column.path, text.empty() ? Json() : reader.value(*column.shape, text));
  }
  if (!reader.fault().empty()) return unreadable(column.key(), reader.fault());
  return {};
}

std::string for_spreadsheet(const TableColumn& column, std::string text) {
  if (text.empty()) return text;
  if (column.shape->notation == Notation::armour) {
    text.insert(text.rfind('/'), "p").insert(text.find('/'), "c") += 'b';
  } else if (column.shape->type == Type::decimal) {
    if (text.find('.') != std::string::npos && reads_two_ways(text, text.find('.'))) text += '0';
  } else if (column.shape->type != Type::integer) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    if (first != std::string::npos && formula_signs.find(text[first]) != std::string_view::npos)
      text.insert(0, "'");
  }
  return text;
}

std::string_view from_spreadsheet(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of("' \t\r\n");
  const bool guarded = cell.starts_with('\'') && first != std::string_view::npos &&
                       formula_signs.find(cell[first]) != std::string_view::npos;
  return trim(guarded ? cell.substr(1) : cell);
}

}  // namespace muster::swords
