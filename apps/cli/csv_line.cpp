#include "cli/csv_line.hpp"

#include <csv.h>

#include "core/encoding.hpp"

namespace muster::cli {
namespace {

/// Also for a semicolon, which is the separator in many countries.
std::string quoted_if_needed(const std::string& text) {
  if (text.find_first_of(",;\"\n") == std::string::npos) return text;
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells)
    line.append(&cell == cells.data() ? "" : ",").append(quoted_if_needed(printable(cell, true)));
  return line + "\r\n";
}

}  // namespace muster::cli
