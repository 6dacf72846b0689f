#include "api/csv.hpp"

#include <algorithm>
#include <array>

#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// Where a column's value is in the sheet, with the report's `game`, `valid` and `rules` beside its keys.
struct CsvColumn {
  std::string_view name;
  /// An object, or empty for the sheet itself.
  std::string_view within;
  /// Empty where it is the column's name.
  std::string_view key;
};

// Scripts rely on these, so a new column goes last.
constexpr auto columns = std::to_array<CsvColumn>({
    {"name"},
    {"game"},
    {"valid"},
    {"race"},
    {"class"},
    {"gender"},
    {"str", "attributes"},
    {"agi", "attributes"},
    {"end", "attributes"},
    {"wil", "attributes"},
    {"int", "attributes"},
    {"hlt", "attributes"},
    {"wit", "attributes"},
    {"per", "attributes"},
    {"spd", "attributes"},
    {"luc", "attributes"},
    {"adr", "derived"},
    {"mob", "derived"},
    {"car", "derived"},
    {"cha", "derived"},
    {"tou", "derived"},
    {"grit", "derived"},
    {"combat_pool", "derived", "cp"},
    {"power_level"},
    {"social_class"},
    {"wealth"},
    {"school", "school", "name"},
    {"school_level", "school", "level"},
    {"proficiencies", "school"},
    {"talents", "school"},
    {"skills"},
    {"boons"},
    {"banes"},
    {"inventory"},
    {"purse", "purse", "text"},
    {"player", "biography"},
    {"health"},
    {"spell_points"},
    {"fatigue"},
    {"gold"},
    {"home_city", "home_city", "name"},
    {"rules"},
    {"race_id"},
    {"race_name"},
    {"class_name"},
    {"perception"},
    {"personality"},
});

std::string plain_text(const Json& value) { return value.as_string() ? *value.as_string() : to_line(value); }

/// "Brave", "Beautiful 2" or "Dagger x3".
std::string entry_text(const Json& entry) {
  const Json* name = entry.find("name");
  std::string text = plain_text(name ? *name : entry);
  for (const auto& [key, before] : {std::pair("rank", " "), std::pair("quantity", " x")}) {
    if (const Json* number = entry.find(key); number && *number != Json(1)) text += before + to_line(*number);
  }
  return text;
}

std::string value_text(const Json& value) {
  std::vector<std::string> parts;
  if (const Json::Array* list = value.as_array()) {
    for (const Json& entry : *list) parts.push_back(entry_text(entry));
  } else if (const Json::Object* levels = value.as_object()) {
    for (const auto& [name, level] : *levels) parts.push_back(say("{} {}", name, to_line(level)));
  } else {
    return plain_text(value);
  }
  return join(parts);
}

bool starts_a_formula(std::string_view text) {
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
  text = trim(text.substr(std::min(text.size(), text.find_first_not_of("\" "))));
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

/// An apostrophe keeps text from running as a formula: at the start of the cell, and after a semicolon, where
/// a spreadsheet that expects semicolons would start another.
std::string cell(const Json* value) {
  if (!value || value->is_null()) return "";
  if (value->as_integer() || value->as_bool()) return to_line(*value);
  const std::string text = printable(value_text(*value));
  std::string quoted;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_cell = at == 0 || text[at - 1] == ';';
    if (starts_cell && starts_a_formula(std::string_view(text).substr(at, text.find(';', at) - at)))
      quoted += '\'';
    if (text[at] == '"') quoted += '"';
    quoted += text[at];
  }
  return text.find_first_of("\",;") == std::string::npos ? quoted : say("\"{}\"", quoted);
}

/// `race` is a name in one game and an id in the other, and `per` is a different attribute in each. These
/// columns mean one thing.
void add_plain_columns(Json& sheet, const Json& file) {
  const auto copy = [&](std::string_view column, const Json* value) {
    if (value) sheet.add(column, Json(*value));
  };
  const Json* attributes = sheet.find("attributes");
  // It is Personality beside Luck, and Perception beside Wit.
  if (attributes) copy(attributes->find("wit") ? "perception" : "personality", attributes->find("per"));
  copy("race_id", file.find("race"));
  if (!sheet.find("race_name")) copy("race_name", sheet.find("race"));
}

}  // namespace

std::string csv_header() {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const CsvColumn& column : columns) names.emplace_back(column.name);
  return join(names, ",") + "\r\n";
}

std::string csv_row(const Character& character) {
  const Report report = character.report();
  Json sheet =
      character.sheet().add("game", report.game).add("valid", report.valid()).add("rules", report.rules_text);
  if (const Json* biography = sheet.find("biography"); biography && biography->find("gender"))
    sheet.add("gender", *biography->find("gender"));
  add_plain_columns(sheet, character.file());
  std::string row;
  for (const auto& [name, within, key] : columns) {
    const Json* object = within.empty() ? &sheet : sheet.find(within);
    row += cell(object ? object->find(key.empty() ? name : key) : nullptr) + ',';
  }
  row.pop_back();
  return row + "\r\n";
}

}  // namespace muster
