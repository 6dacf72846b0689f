#include "swords/workshop/spreadsheet.hpp"

#include <utility>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/workshop/header.hpp"
#include "swords/workshop/read_cell.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t problems_listed = 20;
constexpr std::array<std::string_view, 5> sum_names{"total", "totals", "subtotal", "grandtotal", "sum"};

/// The columns that say what a row is for, and fit anything where they are left out: a wound's location.
bool may_fit_any(const TableDraft& draft, const TableColumn& column) {
  const auto at = static_cast<std::size_t>(&column - draft.columns().data());
  return at >= 1 && at <= draft.shape().naming_keys && !column.shape->needed;
}

class SheetImport {
 public:
  SheetImport(const HouseRules& rules, const TableShape& table, const Spreadsheet& sheet)
      : draft_(rules, table),
        sheet_(sheet),
        header_(find_header(sheet, table, draft_.columns())),
        column_notes_(settle_columns(header_, sheet, draft_.columns())),
        notes_(column_notes_) {}

  Result<ImportedTable> run(Library& library) {
    failure_.problems = header_problems(header_, draft_.shape(), draft_.columns());
    if (!failure_.problems.empty()) return tl::unexpected(failure_);
    for (std::size_t at = header_.row + 1; at < sheet_.size() && failure_.problems.size() < problems_listed;
         ++at)
      read_row(at);
    // The export of an empty table has an Id column and no rows.
    if (rows_.empty() && failure_.problems.empty() && !heading_of("id"))
      fail("", notes_.size() > column_notes_.size() ? notes_.back() : "There are no rows below the header.");

    // The rows that could be read are checked too, so that one attempt finds every bad cell.
    Result<HouseRules> rules = draft_.saved(library);
    if (!rules) {
      for (const Problem& problem : rules.error().problems) fail_as_read(problem);
    }
    if (failure_.problems.empty()) {
      if (kept_ > 0)
        notes_.push_back(say("An empty cell leaves a value as it is, as at {}{}. A dash takes a value away.",
                             first_kept_, kept_ > 1 ? say(" and {} more", kept_ - 1) : ""));
      return ImportedTable{std::move(*rules), std::move(rows_), std::move(notes_)};
    }
    // A value that seems to be missing is often in a column that was left out.
    for (std::string& note : column_notes_) failure_.problems.push_back({.message = std::move(note)});
    return tl::unexpected(failure_);
  }

 private:
  void fail(std::string place, std::string message) {
    if (failure_.problems.size() < problems_listed)
      failure_.problems.push_back({std::move(place), std::move(message)});
  }

  const Heading* heading_of(std::string_view key) const { return header_.find(key); }

  void fail_cell(std::size_t number, std::string_view key, std::string message) {
    if (const Heading* heading = heading_of(key))
      return fail(cell_place(number, *heading), std::move(message));
    const auto column = std::ranges::find(draft_.columns(), key, &TableColumn::key);
    fail(column == draft_.columns().end() ? say("row {}", number) : say("row {}, {}", number, column->label),
         std::move(message));
  }

  void fail_as_read(const Problem& problem) {
    const Place place = place_of(problem.path);
    const auto row = numbers_.find(place.id);
    if (place.table == &draft_.shape() && row != numbers_.end())
      fail_cell(row->second, place.column_key, problem.message);
    else
      fail("", told(problem, draft_.source()));
  }

  std::string_view text_at(std::size_t at, const Heading* heading) const {
    return heading && heading->position < sheet_[at].size() ? from_spreadsheet(sheet_[at][heading->position])
                                                            : "";
  }

  /// Merged cells are saved as one filled cell with empty ones under it, and so is a row that fits anything.
  bool reads_as_merged(std::size_t at) {
    const std::optional<std::size_t> above = std::exchange(last_row_, at);
    if (!above || !text_at(at, heading_of("id")).empty()) return false;
    for (const TableColumn& column :
         std::span(draft_.columns()).subspan(1).first(draft_.shape().naming_keys)) {
      const Heading* heading = heading_of(column.key());
      const std::string_view upper = text_at(*above, heading);
      if (const std::string_view text = text_at(at, heading); !text.empty()) {
        if (fold(text) != fold(upper)) return false;
      } else if (may_fit_any(draft_, column) && !upper.empty() && upper != "-" && fold(upper) != "any") {
        fail(cell_place(at + 1, *heading),
             say(R"(is empty under {}, and so can be read two ways. Write {} again, or "any".)",
                 in_quotes(upper), upper));
        // The rest of a merged block is as unclear.
        last_row_ = above;
        return true;
      }
    }
    return false;
  }

  void count_values_kept(std::size_t at, const Json& before) {
    for (const Heading& heading : header_.headings) {
      if (!heading.column || heading.column->key() == "name" || !text_at(at, &heading).empty() ||
          draft_.cell(*heading.column, before).empty())
        continue;
      if (kept_++ == 0) first_kept_ = cell_place(at + 1, heading);
    }
  }

  Cells cells_at(std::size_t at) const {
    Cells cells;
    for (const Heading& heading : header_.headings) {
      std::string text(text_at(at, &heading));
      const TableColumn* column = heading.column;
      if (!column || text.empty()) continue;
      if (may_fit_any(draft_, *column) && fold(text) == "any") text = "-";
      if (column->shape->type == Shape::Type::money && !heading.unit.empty() &&
          text.find_first_not_of("0123456789.,") == std::string::npos)
        text += ' ' + heading.unit;
      // The shop heads a shield's one value "Armour" too.
      if (column->shape->notation == Shape::Notation::armour && parse_decimal(text) && heading_of("block_tn"))
        column = &*std::ranges::find(draft_.columns(), "shield_av", &TableColumn::key);
      cells.emplace_back(column, std::move(text));
    }
    // So that the order of the columns makes no difference.
    std::ranges::sort(cells, {}, &Cells::value_type::first);
    return cells;
  }

  /// Whether it holds nothing to read: an empty row, the header again, or the fence that a chat puts round
  /// cells.
  bool passes_over(std::size_t at) {
    const std::vector<std::string>& row = sheet_[at];
    if (!row.empty() && trim(row.front()) == "```") return true;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const bool headed = column < header_.headings.size();
      if ((headed && !header_.headings[column].text.empty()) || trim(row[column]).empty()) continue;
      // Some programs number the rows in a first column without a heading.
      if (column == 0) continue;
      fail(say("row {}, column {}", at + 1, column_letters(column)),
           say("{} has no heading. A cell with a comma or a semicolon in it must be in quotes.",
               in_quotes(row[column])));
      return true;
    }
    const auto all = [&](auto test) {
      return std::ranges::all_of(header_.headings, [&](const Heading& heading) {
        return !heading.known() || test(text_at(at, &heading), heading);
      });
    };
    return all([](std::string_view text, const Heading& /*heading*/) { return text.empty(); }) ||
           all([](std::string_view text, const Heading& heading) { return text == heading.text; });
  }

  /// A quote that was left open is closed by an inch mark further down, and the rows between become one cell.
  bool swallows_rows(std::size_t at) {
    for (const Heading& heading : header_.headings) {
      const std::string_view text = text_at(at, &heading);
      if (heading.position == 0 || text.find('\n') == std::string_view::npos) continue;
      const std::vector<std::string_view> lines = split_at(text, "\n");
      for (const char mark : {',', ';', '\t'}) {
        const auto has = [&](std::string_view line, std::size_t cells) {
          return static_cast<std::size_t>(std::ranges::count(line, mark)) + 1 == cells;
        };
        const bool has_whole_row = lines.size() > 2 && has(lines[1], header_.headings.size());
        if (lines.size() < 2 || !has(lines.back(), heading.position + 1) ||
            (heading.position < 2 && !has_whole_row))
          continue;
        fail(cell_place(at + 1, heading), say("opens with a quote, and runs on over what look like further "
                                              "rows, down to {}. Close the quote, or "
                                              "put the cell on one line.",
                                              in_quotes(lines.back())));
        return true;
      }
    }
    return false;
  }

  void read_row(std::size_t at) {
    if (passes_over(at) || swallows_rows(at)) return;
    const std::size_t number = at + 1;
    const TableShape& table = draft_.shape();
    const std::string typed_id = fold(text_at(at, heading_of("id")));
    std::string name(text_at(at, heading_of("name")));
    const std::string_view label = heading_of("name") ? name : text_at(at, header_.headings.data());
    if (typed_id.empty() && std::ranges::count(sum_names, heading_key(label)) > 0)
      return notes_.push_back(
          say("Row {}, {}, is left out: it is taken for a sum.", number, in_quotes(label)));
    if (table.naming_keys > 0 && reads_as_merged(at)) return;
    Cells cells = cells_at(at);
    if (name.empty() && table.naming_keys > 0) {
      const Json named = draft_.written(Json::object(), cells).value_or(Json());
      if (named.find("name")) name = *named.find("name")->as_string();
    }
    const std::optional<std::string> known =
        table.has_rows() ? draft_.find(typed_id.empty() ? name : typed_id) : std::string(table.key);
    const Json* before = !known ? nullptr : draft_.row(*known) ? draft_.row(*known) : draft_.book_row(*known);
    // Finding a row by its name, however that is spelt, does not rename it.
    if (known && typed_id.empty())
      std::erase_if(cells, [](const auto& cell) { return cell.first->key() == "name"; });

    Result<Json> row = draft_.written(before ? *before : Json::object(), cells);
    if (!row) {
      for (Problem& problem : row.error().problems)
        fail_cell(number, problem.path, std::move(problem.message));
      return;
    }
    if (!known && header_.known() > 2 && row->as_object()->size() == 1 && row->find("name") &&
        typed_id.empty())
      return notes_.push_back(say("Row {}, {}, is left out: it has only a name, as a heading or a note has.",
                                  number, in_quotes(name)));
    Result<std::string> id = known ? *known : !typed_id.empty() ? typed_id : draft_.new_id(name);
    if (!id) return fail_cell(number, "name", id.error().problems.front().message);
    if (id->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
      return fail_cell(number, "id",
                       R"(must be lower-case letters, digits and hyphens, such as "half-giant".)");
    if (const auto [first, is_new] = numbers_.emplace(*id, number); !is_new)
      return fail_cell(number, heading_of("name") ? "name" : "id",
                       say("is in row {} already.", first->second));

    using Outcome = ImportedRow::Outcome;
    const bool was_allowed = draft_.row(*id) != nullptr;
    std::string summary = was_allowed ? changed_cells(*before, *row) : draft_.summary(*row);
    const Outcome outcome = !known                           ? Outcome::added
                            : was_allowed && summary.empty() ? Outcome::same
                                                             : Outcome::changed;
    if (known && !was_allowed) summary = "Allowed again · " + summary;
    if (before) count_values_kept(at, *before);
    if (outcome != Outcome::same) draft_.put(*id, std::move(*row));
    rows_.push_back({number, *id, draft_.name(*id), outcome, std::move(summary)});
  }

  /// "Price 3 sp, was 2 sp". Empty when the two read the same.
  std::string changed_cells(const Json& before, const Json& after) const {
    if (before == after) return "";
    std::vector<std::string> parts;
    for (const TableColumn& column : draft_.columns()) {
      const std::string was = draft_.cell(column, before);
      const std::string now = draft_.cell(column, after);
      if (was != now && column.is_shown())
        parts.push_back(
            say("{} {}, was {}", column.label, now.empty() ? "nothing" : now, was.empty() ? "nothing" : was));
    }
    return join(parts, " · ");
  }

  TableDraft draft_;
  const Spreadsheet& sheet_;
  Header header_;
  std::vector<std::string> column_notes_;
  std::vector<std::string> notes_;
  std::optional<std::size_t> last_row_;
  /// How many empty cells left a value as it was, and where the first is.
  std::size_t kept_ = 0;
  std::string first_kept_;
  std::vector<ImportedRow> rows_;
  /// By id, the row that it was in.
  std::map<std::string, std::size_t> numbers_;
  Failure failure_;
};

}  // namespace

Result<const TableShape*> table_called(std::string_view typed) {
  if (const TableShape* table = find_table_shape(typed)) return table;
  std::vector<std::string> keys;
  for (const TableShape* table : table_shapes()) keys.emplace_back(table->key);
  return unreadable("",
                    say("House rules have no table {}. The tables are: {}.", in_quotes(typed), join(keys)));
}

Spreadsheet to_spreadsheet(const HouseRules& rules, const TableShape& table) {
  const TableDraft draft(rules, table);
  Spreadsheet sheet{{"Id"}};
  for (const TableColumn& column : draft.columns()) {
    if (column.is_shown()) sheet.front().push_back(column.label);
  }
  for (const std::string& id : draft.ids()) {
    if (!draft.row(id)) continue;
    std::vector<std::string>& cells = sheet.emplace_back(1, id.starts_with('-') ? '\'' + id : id);
    for (const TableColumn& column : draft.columns()) {
      if (!column.is_shown()) continue;
      const std::string text = draft.cell(column, *draft.row(id));
      const bool is_taken_away =
          text.empty() && draft.book_row(id) && !draft.cell(column, *draft.book_row(id)).empty();
      cells.push_back(is_taken_away                                ? "-"
                      : text.empty() && may_fit_any(draft, column) ? "any"
                                                                   : for_spreadsheet(column, text));
    }
  }
  return sheet;
}

std::size_t likeness(const Spreadsheet& sheet, const TableShape& table) {
  const std::vector<TableColumn> columns = columns_of(table);
  const Header header = find_header(sheet, table, columns);
  // Where no heading is known, the message should still list them one by one.
  const std::size_t separators = std::clamp<std::size_t>(header.headings.size(), 1, spreadsheet_columns) - 1;
  return header.known() * spreadsheet_columns + separators;
}

Result<ImportedTable> from_spreadsheet(Library& library, const HouseRules& rules, const TableShape& table,
                                       const ReadCells& cells) {
  if (cells.broken)
    return unreadable(
        say("row {}", cells.rows.size() + 1),
        R"(has a cell that opens with a quote and does not end with one. Take the quotes out, or )"
        R"(write it as """Best"" in town".)");
  return SheetImport(rules, table, cells.rows).run(library);
}

}  // namespace muster::swords
