// One table of a set of house rules: its rows, their cells, and spreadsheets.
#include "core/json_parse.hpp"
#include "core/text.hpp"
#include "swords/door/house_rules.hpp"
#include "swords/workshop/spreadsheet.hpp"

namespace muster::swords {
namespace {

/// A longer table is not offered as a list to pick from.
constexpr std::size_t most_suggestions = 100;

template <Result<Json> (*Work)(Library&, const HouseRules&, const TableShape&, Reader&)>
Result<Json> on_table(Library& library, const HouseRules& rules, Reader& request) {
  return table_called(request["table"].required().name()).and_then([&](const TableShape* table) {
    return Work(library, rules, *table, request);
  });
}

Json row_names(std::string_view tables, const Json& source) {
  Json names = Json::array();
  for (const std::string_view key : split_at(tables, " ")) {
    const Json::Object& rows = *source.find(key)->as_object();
    if (rows.size() > most_suggestions) continue;
    for (const auto& [id, row] : rows) names.push(row_name(*find_table_shape(key), id, row, source));
  }
  return names;
}

Json editor_column(const TableColumn& column, const Json& source) {
  using Type = Shape::Type;
  const Shape& shape = *column.shape;
  const std::string_view control = shape.type == Type::flag                              ? "tick"
                                   : shape.type == Type::word                            ? "choice"
                                   : shape.type == Type::text || shape.separator == "\n" ? "lines"
                                                                                         : "line";
  const bool links =
      shape.type == Type::link || (shape.type == Type::list && shape.element().type == Type::link);
  return Json()
      .add("key", column.key())
      .add("label", column.label)
      .add("help", shape.type == Type::money && shape.help.empty() ? "Such as: 3 sp 4 cp" : shape.help)
      .add("group", column.group)
      .add("control", control)
      .add("required", shape.needed || column.key() == "name")
      .add("options",
           links ? row_names(shape.table, source)
                 : json_list(shape.words, [](std::string_view word) { return fold(title_of(word)); }));
}

Json editor_row(const HouseRules& rules, const TableDraft& draft, const std::string& id) {
  const Json* now = draft.row(id);
  const Json* book = draft.book_row(id);
  const std::string_view state = !now ? "banned" : !book ? "added" : *now != *book ? "changed" : "book";
  return Json()
      .add("id", id)
      .add("name", draft.name(id))
      .add("summary", draft.summary(now ? *now : *book))
      .add("state", state)
      .add_if_any("pack", origin_text(rules.base.tables->origin(draft.shape().key, id)))
      .add_if_any("fixed", !draft.shape().has_rows() || std::ranges::count(draft.shape().fixed_rows, id) > 0);
}

Result<Json> rules_table(Library& /*library*/, const HouseRules& rules, const TableShape& table,
                         Reader& /*request*/) {
  const TableDraft draft(rules, table);
  Json columns = Json::array();
  if (!table.rows_of.empty()) {
    constexpr Shape name = name_key("name", "Name");
    columns.push(editor_column({{name.key}, std::string(name.label), {}, &name}, draft.source()));
    columns.as_array()->back().slot("options") = row_names(table.rows_of, draft.source());
  }
  for (const TableColumn& column : draft.columns()) {
    if (column.is_shown()) columns.push(editor_column(column, draft.source()));
  }
  if (table.naming_keys > 0) columns.as_array()->front().slot("required") = false;
  return Json()
      .add("columns", std::move(columns))
      .add("rows",
           json_list(draft.ids(), [&](const std::string& id) { return editor_row(rules, draft, id); }))
      .add("can_add", table.has_rows() && !table.closed);
}

/// The row as it is, or as the book has it where it is banned. Null when there is none.
const Json* latest_row(const TableDraft& draft, const std::string& id) {
  return draft.row(id) ? draft.row(id) : draft.book_row(id);
}

Result<Json> rules_row(Library& /*library*/, const HouseRules& rules, const TableShape& table,
                       Reader& request) {
  const TableDraft draft(rules, table);
  const std::string id = request["id"].required().name();
  const auto cells_of = [&](const Json* row) {
    Json cells;
    if (!row) return cells;
    for (const TableColumn& column : draft.columns()) {
      if (column.is_shown()) cells.add(column.key(), draft.cell(column, *row));
    }
    if (table.has_rows()) cells.slot("name") = row_name(table, id, *row, draft.source());
    return cells;
  };
  if (!latest_row(draft, id)) return unreadable("id", say("there is no row {}.", in_quotes(id)));
  return Json()
      .add("cells", cells_of(latest_row(draft, id)))
      .add_if_any("book", cells_of(draft.book_row(id)));
}

/// Writes the request's `cells` into the row `id`, or without one into a new row, which may be a `copy`.
Result<std::string> write_row(TableDraft& draft, const std::string& id, Reader& request) {
  Reader typed = request["cells"];
  Cells cells;
  for (const TableColumn& column : draft.columns()) {
    if (const Json* cell = typed.json().find(column.key()))
      cells.emplace_back(&column, Reader(*cell, typed.findings()).text());
  }
  const Json* start = latest_row(draft, id.empty() ? request["copy"].name() : id);
  Result<Json> row = draft.written(start ? *start : Json::object(), cells);
  if (!row) return failure_of(row);
  const Json* called = draft.shape().rows_of.empty() ? row->find("name") : typed.json().find("name");
  const std::string name = called && called->as_string() ? *called->as_string() : "";
  const bool keeps_its_name = !id.empty() && (!draft.shape().has_rows() || draft.find(name) == id);
  // A renamed row keeps its id, which characters refer to. Only its name has to be free.
  Result<std::string> free_id = keeps_its_name ? id : draft.new_id(name);
  if (!free_id) return free_id;
  if (!id.empty() && !keeps_its_name && !draft.shape().rows_of.empty())
    return unreadable("name", "cannot be changed.");
  draft.put(id.empty() ? *free_id : id, std::move(*row));
  return id.empty() ? *free_id : id;
}

/// A problem with one of the row's cells has that column's key as its path. Any other has none.
Result<Json> rules_put(Library& library, const HouseRules& rules, const TableShape& table, Reader& request) {
  enum class Action { write, ban, restore };
  const auto action = request["do"].word<Action>(std::array<std::string_view, 3>{"write", "ban", "restore"});
  TableDraft draft(rules, table);
  std::string id = request["id"].name();
  if (action == Action::write) {
    Result<std::string> written = write_row(draft, id, request);
    if (!written) return failure_of(written);
    id = *written;
  } else {
    draft.put(id, action == Action::restore && draft.book_row(id) ? *draft.book_row(id) : Json());
  }
  Result<HouseRules> saved = draft.saved(library);
  if (!saved) {
    tl::unexpected<Failure> failure = in_words(saved.error(), rules);
    for (Problem& problem : failure.value().problems) {
      const Place place = place_of(problem.path);
      problem.path = place.table == &table && place.id == id ? place.column_key : "";
    }
    return failure;
  }
  return overview_json(library, *saved)
      .add("row", latest_row(draft, id) ? editor_row(rules, draft, id) : Json());
}

/// The cells come as JSON text, since a spreadsheet may have more rows than a list in a request.
Result<Spreadsheet> sheet_argument(const Reader& argument) {
  const std::string* text = argument.json().as_string();
  Result<Json> rows =
      parse_json(text ? *text : "", {.bytes = 4 * limits::file_bytes, .entries = limits::file_bytes});
  if (!rows) return failure_of(rows);
  Spreadsheet sheet;
  for (const Reader& row : Reader(*rows, argument.findings()).elements()) {
    std::vector<std::string>& cells = sheet.emplace_back();
    for (const Reader& cell : row.elements()) cells.push_back(cell.text());
  }
  return sheet;
}

Result<Json> rules_columns(Library& /*library*/, const HouseRules& /*rules*/, const TableShape& table,
                           Reader& request) {
  return sheet_argument(request["cells"]).map([&](const Spreadsheet& sheet) {
    return Json(likeness(sheet, table));
  });
}

Result<Json> rules_import(Library& library, const HouseRules& rules, const TableShape& table,
                          Reader& request) {
  Result<Spreadsheet> sheet = sheet_argument(request["cells"]);
  if (!sheet) return failure_of(sheet);
  return from_spreadsheet(library, rules, table, {std::move(*sheet), request["broken"].flag()})
      .map([&](const ImportedTable& imported) {
        const auto row_json = [](const ImportedRow& row) {
          constexpr std::array<std::string_view, 3> outcomes{"added", "changed", "same"};
          return Json()
              .add("number", row.number)
              .add("name", row.name)
              .add("outcome", outcomes[static_cast<std::size_t>(row.outcome)])
              .add("summary", row.summary);
        };
        return Json(overview_json(library, imported.rules)
                        .add("rows", json_list(imported.rows, row_json))
                        .add("notes", imported.notes));
      });
}

Result<Json> rules_export(Library& /*library*/, const HouseRules& rules, const TableShape& table,
                          Reader& /*request*/) {
  return json_list(to_spreadsheet(rules, table), std::identity());
}

constexpr auto rule_table_list = std::to_array<Operation>({
    /// @takes OfTable
    /// @gives RuleTable
    {"rules_table", with_rules<on_table<rules_table>>},
    /// @takes OfTable & { id: string }
    /// @gives { cells: Cells; book?: Cells }
    {"rules_row", with_rules<on_table<rules_row>>},
    /// Writes, bans or restores one row.
    /// @takes OfTable & RowChange
    /// @gives Overview & { row: RuleRow | null }
    {"rules_put", with_rules<on_table<rules_put>>},
    /// How much a spreadsheet's first rows look like the table. `cells` is JSON text.
    /// @takes OfTable & { cells: string }
    /// @gives number
    {"rules_columns", with_rules<on_table<rules_columns>>},
    /// Takes in a spreadsheet's rows. It is `broken` where the reader stopped after them, at a stray quote.
    /// @takes OfTable & { cells: string; broken?: boolean }
    /// @gives Overview & { rows: ImportedRow[] }
    {"rules_import", with_rules<on_table<rules_import>>},
    /// The cells for a spreadsheet.
    /// @takes OfTable
    /// @gives string[][]
    {"rules_export", with_rules<on_table<rules_export>>},
});

}  // namespace

std::span<const Operation> rule_table_operations() { return rule_table_list; }

}  // namespace muster::swords
