#include "swords/workshop/spreadsheet.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/workshop/header.hpp"
#include "swords/workshop/read_cell.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t problems_listed = 20;
constexpr std::array<std::string_view, 5> sum_names{"total", "totals", "subtotal", "grandtotal", "sum"};

/// 0 is A, and 26 is AA.
std::string column_letters(std::size_t at) {
  return (at < 26 ? "" : column_letters(at / 26 - 1)) + static_cast<char>('A' + at % 26);
}

class SheetImport {
 public:
  SheetImport(const HouseRules& rules, const TableShape& table, const Spreadsheet& sheet)
      : draft_(rules, table), sheet_(sheet), header_(find_header(sheet, table, draft_.columns())) {}

  Result<ImportedTable> run(Library& library) {
    check_header();
    if (!failure_.problems.empty()) return tl::unexpected(failure_);
    for (std::size_t at = header_.row + 1; at < sheet_.size() && failure_.problems.size() < problems_listed;
         ++at)
      read_row(at);
    if (rows_.empty() && failure_.problems.empty() && !is_whole_export())
      fail("", "There are no rows below the header.");

    // The rows that could be read are checked too, so that one attempt finds every bad cell.
    Result<HouseRules> rules = draft_.saved(library);
    if (!rules) {
      for (const Problem& problem : rules.error().problems) fail_as_read(problem);
    }
    if (failure_.problems.empty())
      return ImportedTable{std::move(*rules), std::move(rows_), std::move(notes_)};
    return tl::unexpected(failure_);
  }

 private:
  void fail(std::string place, std::string message) {
    if (failure_.problems.size() < problems_listed)
      failure_.problems.push_back({std::move(place), std::move(message)});
  }

  const Heading* heading_of(std::string_view key) const {
    const auto found = std::ranges::find_if(header_.headings, [&](const Heading& heading) {
      return key == "id" ? heading.is_id : heading.column && heading.column->key() == key;
    });
    return found == header_.headings.end() ? nullptr : &*found;
  }

  std::size_t position(const Heading& heading) const {
    return static_cast<std::size_t>(&heading - header_.headings.data());
  }

  void fail_cell(std::size_t number, std::string_view key, std::string message) {
    if (const Heading* heading = heading_of(key))
      return fail(say("row {}, column {} ({})", number, column_letters(position(*heading)), heading->text),
                  std::move(message));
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

  /// In such a sheet an empty cell is a value taken away. In any other it is one that is not given.
  bool is_whole_export() const {
    return heading_of("id") && std::ranges::all_of(draft_.columns(), [&](const TableColumn& column) {
             return !column.is_shown() || heading_of(column.key());
           });
  }

  void check_header() {
    const TableShape& table = draft_.shape();
    if (sheet_.size() > spreadsheet_rows)
      return fail("", say("There are more than {} rows, which is the limit.", spreadsheet_rows));
    if (header_.headings.size() > spreadsheet_columns)
      return fail("", say("There are more than {} columns, which is the limit.", spreadsheet_columns));
    const bool names_rows =
        heading_of("name") || heading_of("id") || table.naming_keys > 0 || !table.has_rows();
    if (header_.known() == 0 || !names_rows) {
      std::vector<std::string> labels;
      for (const TableColumn& column : draft_.columns()) {
        if (column.is_shown() && labels.size() < 10) labels.push_back(column.label);
      }
      return fail("",
                  say("No row at the top is a header with a column that names the {}. Columns are known by "
                      "headings such as: {}.",
                      fold(table.label), join(labels)));
    }
    for (const Heading& heading : header_.headings) {
      const std::string letters = column_letters(position(heading));
      if (heading.known() && heading_of(heading.is_id ? "id" : heading.column->key()) != &heading)
        fail(say("row {}, column {} ({})", header_.row + 1, letters, heading.text), "is there twice.");
      if (heading.known() || heading.text.empty()) continue;
      NearestMatch nearest(heading.text);
      for (const TableColumn& column : draft_.columns()) nearest.consider(column.label);
      notes_.push_back(say("Column {}, {}, is left out: Muster does not know it.{}", letters,
                           in_quotes(heading.text), nearest.slip_for().empty() ? "" : nearest.hint()));
    }
    clears_ = is_whole_export();
  }

  std::string_view text_at(std::size_t at, const Heading* heading) const {
    return heading && position(*heading) < sheet_[at].size()
               ? from_spreadsheet(sheet_[at][position(*heading)])
               : "";
  }

  Cells cells_at(std::size_t at) const {
    Cells cells;
    for (const Heading& heading : header_.headings) {
      std::string text(text_at(at, &heading));
      const TableColumn* column = heading.column;
      if (!column || (text.empty() && !clears_)) continue;
      if (column->shape->type == Shape::Type::money && !text.empty() && !heading.unit.empty() &&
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

  /// Whether it holds nothing to read: an empty row, or the header again.
  bool passes_over(std::size_t at) {
    const std::vector<std::string>& row = sheet_[at];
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

  void read_row(std::size_t at) {
    if (passes_over(at)) return;
    const std::size_t number = at + 1;
    const TableShape& table = draft_.shape();
    const std::string typed_id = fold(text_at(at, heading_of("id")));
    std::string name(text_at(at, heading_of("name")));
    if (typed_id.empty() && std::ranges::count(sum_names, heading_key(name)) > 0)
      return notes_.push_back(
          say("Row {}, {}, is left out: it is taken for a sum.", number, in_quotes(name)));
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
    if (!known && header_.known() > 2 && row->as_object()->size() == 1 && row->find("name") && !clears_)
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
  bool clears_ = false;
  std::vector<ImportedRow> rows_;
  /// By id, the row that it was in.
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::string> notes_;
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
      if (column.is_shown()) cells.push_back(for_spreadsheet(column, draft.cell(column, *draft.row(id))));
    }
  }
  return sheet;
}

std::size_t known_columns(const Spreadsheet& sheet, const TableShape& table) {
  const std::vector<TableColumn> columns = columns_of(table);
  return find_header(sheet, table, columns).known();
}

Result<ImportedTable> from_spreadsheet(Library& library, const HouseRules& rules, const TableShape& table,
                                       const Spreadsheet& sheet) {
  return SheetImport(rules, table, sheet).run(library);
}

}  // namespace muster::swords
