#include "swords/workshop/header.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/workshop/typed_text.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t headings_listed = 10;

using ColumnsByHeading = std::map<std::string, const TableColumn*>;

/// A label wins over a key, and a key over another word for it.
ColumnsByHeading columns_by_heading(const TableShape& table, const std::vector<TableColumn>& columns) {
  ColumnsByHeading by_heading;
  for (const TableColumn& column : columns) by_heading.emplace(heading_key(column.label), &column);
  for (const TableColumn& column : columns) by_heading.emplace(heading_key(column.key()), &column);
  for (const TableColumn& column : columns) {
    const std::string aliases = column.key() != "name" ? std::string(column.shape->aliases)
                                : table.key == "items"
                                    ? "Item|Item name|Weapon|Melee|Missile|Gear|Shield|Ammunition|Part"
                                    : say("{}|{} name", table.noun, table.noun);
    for (const std::string_view alias : split_at(aliases, "|"))
      by_heading.emplace(heading_key(alias), &column);
  }
  return by_heading;
}

Header as_header(const std::vector<std::string>& cells, std::size_t row, const ColumnsByHeading& by_heading) {
  Header header{row};
  for (const std::string& cell : cells) {
    const std::size_t open = std::min(cell.find_first_of("(["), cell.size());
    const std::string key = heading_key(cell.substr(0, open));
    const auto found = by_heading.find(key);
    const std::string unit =
        open < cell.size() ? cell.substr(open + 1, cell.find_first_of(")]", open) - open - 1) : "";
    header.headings.push_back({on_one_line(trim(cell)), header.headings.size(),
                               found == by_heading.end() ? nullptr : found->second, key == "id", unit});
  }
  while (!header.headings.empty() && header.headings.back().text.empty()) header.headings.pop_back();
  return header;
}

std::size_t count_headings(const Header& header, bool (*test)(const std::string&)) {
  return static_cast<std::size_t>(std::ranges::count_if(header.headings, test, &Heading::text));
}

bool only_numbers_rows(const Heading& heading, std::span<const std::vector<std::string>> rows) {
  bool has_any = false;
  for (const std::vector<std::string>& row : rows) {
    const std::string_view cell = heading.position < row.size() ? trim(row[heading.position]) : "";
    if (!std::ranges::all_of(cell, is_digit)) return false;
    has_any = has_any || !cell.empty();
  }
  return has_any;
}

std::string first_few(std::vector<std::string> words) {
  if (words.size() > headings_listed) words.resize(headings_listed);
  return join(words);
}

}  // namespace

const Heading* Header::find(std::string_view key) const {
  const auto found = std::ranges::find_if(headings, [&](const Heading& heading) {
    return key == "id" ? heading.is_id : heading.column && heading.column->key() == key;
  });
  return found == headings.end() ? nullptr : &*found;
}

std::string column_letters(std::size_t at) {
  return (at < 26 ? "" : column_letters(at / 26 - 1)) + static_cast<char>('A' + at % 26);
}

std::string cell_place(std::size_t row_number, const Heading& heading) {
  return say("row {}, column {} ({})", row_number, column_letters(heading.position), heading.text);
}

std::string heading_key(std::string_view heading) {
  std::string key = fold(heading);
  std::erase_if(key, [](char c) { return std::string_view(" _-.:*\n").find(c) != std::string_view::npos; });
  return key;
}

Header find_header(const Spreadsheet& sheet, const TableShape& table,
                   const std::vector<TableColumn>& columns) {
  const ColumnsByHeading by_heading = columns_by_heading(table, columns);
  Header best;
  std::size_t widest = 0;
  for (std::size_t at = 0; at < std::min(sheet.size(), header_rows); ++at) {
    Header header = as_header(sheet[at], at, by_heading);
    const std::size_t filled = count_headings(header, [](const std::string& text) { return !text.empty(); });
    const std::size_t figures =
        count_headings(header, [](const std::string& text) { return !text.empty() && is_digit(text[0]); });
    const bool is_widest = filled > widest;
    // A row of data may well hold a word such as "melee". It has figures, or comes under a row as wide.
    const bool says_name =
        count_headings(header, [](const std::string& text) { return heading_key(text) == "name"; }) > 0;
    if ((figures >= header.known() && !says_name) || (header.known() == 1 && !is_widest && widest > 1)) {
      for (Heading& heading : header.headings) heading = {std::move(heading.text), heading.position};
    }
    widest = std::max(widest, filled);
    if (header.known() > best.known() || (best.known() == 0 && is_widest)) best = std::move(header);
  }
  return best;
}

std::vector<std::string> settle_columns(Header& header, const Spreadsheet& sheet,
                                        const std::vector<TableColumn>& columns) {
  std::vector<std::string> notes;
  if (header.known() == 0 || header.headings.size() > spreadsheet_columns) return notes;
  for (Heading& heading : header.headings) {
    const std::string column =
        say("Column {}, {},", column_letters(heading.position), in_quotes(heading.text));
    if (heading.is_id && only_numbers_rows(heading, std::span(sheet).subspan(header.row + 1))) {
      heading.is_id = false;
      notes.push_back(column + " is left out: it only numbers the rows.");
    } else if (!heading.known() && !heading.text.empty()) {
      NearestMatch nearest(heading.text);
      for (const TableColumn& known : columns) nearest.consider(known.label);
      notes.push_back(say("{} is left out: Muster does not know it.{}", column,
                          nearest.slip_for().empty() ? "" : nearest.hint()));
    } else if (const Shape* shape = heading.column ? heading.column->shape : nullptr;
               shape && !heading.unit.empty() && shape->notation == Shape::Notation::plain &&
               (shape->type == Shape::Type::decimal || shape->type == Shape::Type::integer)) {
      notes.push_back(say("{} is not converted from {}: its numbers are taken as the game's own {}.", column,
                          in_quotes(heading.unit), fold(heading.column->label)));
    }
  }
  return notes;
}

std::vector<Problem> header_problems(const Header& header, const TableShape& table,
                                     const std::vector<TableColumn>& columns) {
  if (header.headings.empty())
    return {{.message = say("There is no header: it is empty, or its first {} rows are.", header_rows)}};
  if (header.headings.size() > spreadsheet_columns)
    return {{.message = say("There are more than {} columns, which is the limit.", spreadsheet_columns)}};
  const bool needs_names = table.has_rows() && table.naming_keys == 0;
  if (needs_names ? !header.find("name") && !header.find("id") : header.known() == 0) {
    std::vector<std::string> found;
    for (const Heading& heading : header.headings) {
      if (!heading.text.empty()) found.push_back(in_quotes(heading.text));
    }
    std::vector<std::string> labels;
    for (const TableColumn& column : columns) {
      if (column.is_shown()) labels.push_back(column.label);
    }
    const std::string lack = needs_names
                                 ? say("No column names the {}: one must be headed Name.", fold(table.label))
                                 : say("No column is one of the {}.", fold(table.label));
    return {{.message = say("{} Row {} has {}. Muster knows headings such as {}.", lack, header.row + 1,
                            first_few(std::move(found)), first_few(std::move(labels)))}};
  }
  std::vector<Problem> problems;
  for (const Heading& heading : header.headings) {
    const Heading* first =
        heading.known() ? header.find(heading.is_id ? "id" : heading.column->key()) : &heading;
    if (first != &heading)
      problems.push_back({cell_place(header.row + 1, heading),
                          say("is there twice: column {}, {}, means the same.",
                              column_letters(first->position), in_quotes(first->text))});
  }
  return problems;
}

}  // namespace muster::swords
