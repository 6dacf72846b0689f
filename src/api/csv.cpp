#include "api/csv.hpp"

#include <algorithm>
#include <array>

#include "core/character_row.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// A character's row, with what is the same for every game.
struct CsvRow : CharacterRow {
  std::string name, game, valid, rules;
};

struct CsvColumn {
  constexpr CsvColumn(std::string_view title, std::string CsvRow::* words) : name(title), text(words) {}
  constexpr CsvColumn(std::string_view title, CsvRow::Figure CsvRow::* number)
      : name(title), figure(number) {}

  std::string_view name;
  std::string CsvRow::* text = nullptr;
  CsvRow::Figure CsvRow::* figure = nullptr;
};

// Scripts rely on these, so a new column goes last.
constexpr auto columns = std::to_array<CsvColumn>({
    {"name", &CsvRow::name},
    {"game", &CsvRow::game},
    {"valid", &CsvRow::valid},
    {"race_id", &CsvRow::race_id},
    {"class", &CsvRow::class_id},
    {"gender", &CsvRow::gender},
    {"str", &CsvRow::strength},
    {"agi", &CsvRow::agility},
    {"end", &CsvRow::endurance},
    {"wil", &CsvRow::willpower},
    {"int", &CsvRow::intelligence},
    {"hlt", &CsvRow::health_attribute},
    {"wit", &CsvRow::wit},
    {"perception", &CsvRow::perception},
    {"spd", &CsvRow::speed},
    {"luc", &CsvRow::luck},
    {"adr", &CsvRow::adroitness},
    {"mob", &CsvRow::mobility},
    {"car", &CsvRow::carry},
    {"cha", &CsvRow::charisma},
    {"tou", &CsvRow::toughness},
    {"grit", &CsvRow::grit},
    {"combat_pool", &CsvRow::combat_pool},
    {"power_level", &CsvRow::power_level},
    {"social_class", &CsvRow::social_class},
    {"wealth", &CsvRow::wealth},
    {"school", &CsvRow::school},
    {"school_level", &CsvRow::school_level},
    {"proficiencies", &CsvRow::proficiencies},
    {"talents", &CsvRow::talents},
    {"skills", &CsvRow::skills},
    {"boons", &CsvRow::boons},
    {"banes", &CsvRow::banes},
    {"inventory", &CsvRow::inventory},
    {"purse", &CsvRow::purse},
    {"player", &CsvRow::player},
    {"health", &CsvRow::health},
    {"spell_points", &CsvRow::spell_points},
    {"fatigue", &CsvRow::fatigue},
    {"gold", &CsvRow::gold},
    {"home_city", &CsvRow::home_city},
    {"rules", &CsvRow::rules},
    {"race_name", &CsvRow::race_name},
    {"class_name", &CsvRow::class_name},
    {"personality", &CsvRow::personality},
});

bool starts_a_formula(std::string_view text) {
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
  text = trim(text.substr(std::min(text.size(), text.find_first_not_of("\" "))));
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

/// An apostrophe keeps text from running as a formula: at the start of the cell, and after a semicolon, where
/// a spreadsheet that expects semicolons would start another.
std::string inert_text(std::string_view text) {
  std::string inert;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_cell = at == 0 || text[at - 1] == ';';
    if (starts_cell && starts_a_formula(text.substr(at, text.find(';', at) - at))) inert += '\'';
    inert += text[at];
  }
  return inert;
}

std::string cell_of(const CsvRow& row, const CsvColumn& column) {
  if (column.text) return inert_text(printable(row.*column.text));
  const CsvRow::Figure& figure = row.*column.figure;
  return figure ? std::to_string(*figure) : "";
}

}  // namespace

std::vector<std::string> csv_header() {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const CsvColumn& column : columns) names.emplace_back(column.name);
  return names;
}

std::vector<std::string> csv_cells(const Character& character) {
  const Report report = character.report();
  const CsvRow row{character.row(), report.name, std::string(report.game), report.valid() ? "true" : "false",
                   report.rules_text};
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const CsvColumn& column : columns) cells.push_back(cell_of(row, column));
  return cells;
}

}  // namespace muster
