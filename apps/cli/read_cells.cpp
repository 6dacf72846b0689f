#include "cli/read_cells.hpp"

#include <csv.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/message.hpp"

namespace muster::cli {
namespace {

using swords::ReadCells;
using swords::Spreadsheet;

/// With one kind of line end, also inside cells, and one after the last row.
std::string with_line_feeds(std::string_view text) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") lines += text[at] == '\r' ? '\n' : text[at];
  }
  return lines + '\n';
}

ReadCells parse_csv(std::string_view text, char separator) {
  // Empty lines count, so that rows have the numbers that a spreadsheet gives them.
  constexpr unsigned char strict = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI;
  csv_parser parser{};
  csv_init(&parser, strict);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  if (separator == '\t') csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' '; });

  Spreadsheet rows{{}};
  const auto on_cell = [](void* bytes, std::size_t size, void* data) {
    static_cast<Spreadsheet*>(data)->back().emplace_back(size > 0 ? static_cast<const char*>(bytes) : "",
                                                         size);
  };
  const auto on_row = [](int /*end*/, void* data) { static_cast<Spreadsheet*>(data)->emplace_back(); };
  const auto read = [&](std::string_view part) {
    text.remove_prefix(csv_parse(&parser, part.data(), part.size(), on_cell, on_row, &rows));
  };
  // Strict reading also stops at a quote inside a bare cell, which is only the inch mark of 5" nails.
  for (read(text); !text.empty() && parser.quoted == 0; read(text)) {
    csv_set_opts(&parser, CSV_REPALL_NL);
    read(text.substr(0, 1));
    csv_set_opts(&parser, strict);
  }
  const bool broken = !text.empty() || csv_fini(&parser, on_cell, on_row, &rows) != 0;
  csv_free(&parser);
  rows.pop_back();
  return {std::move(rows), broken};
}

}  // namespace

void refuse_containers(std::string_view bytes, const std::string& source, std::string_view wanted) {
  const bool is_zip = bytes.starts_with("PK\x03\x04");
  const auto holds = [&](std::string_view name) { return bytes.find(name) != std::string_view::npos; };
  if (bytes.starts_with("\xD0\xCF\x11\xE0") ||
      (is_zip && (holds("xl/") || holds("opendocument") || holds(".iwa"))))
    throw CommandError(say("{}: it is a workbook. Save the sheet as CSV, and open that.", source));
  if (is_zip)
    throw CommandError(say("{}: it is a ZIP archive. Unpack it, and open the {} inside.", source, wanted));
}

ReadCells read_cells(const std::string& path, const swords::TableShape& table) {
  const std::string bytes = read_file(path);
  const std::string source = source_name(path);
  refuse_containers(bytes, source, "CSV file");
  if (bytes.size() > limits::file_bytes)
    throw CommandError(say("{}: it is larger than the limit of 1 MiB.", source));
  const std::string text = with_line_feeds(Decoder().decode(bytes));
  if (Result<void> checked = check_utf8(text); !checked) {
    checked.error().problems.front().message = R"(it is not UTF-8 text. In Excel, save it as "CSV UTF-8".)";
    throw CommandError(checked.error(), source);
  }
  ReadCells best;
  std::optional<std::size_t> best_likeness;
  for (const char separator : swords::spreadsheet_separators) {
    ReadCells cells = parse_csv(text, separator);
    const std::size_t likeness = swords::likeness(cells.rows, table);
    if (best_likeness && likeness <= *best_likeness) continue;
    best_likeness = likeness;
    best = std::move(cells);
  }
  return best;
}

}  // namespace muster::cli
