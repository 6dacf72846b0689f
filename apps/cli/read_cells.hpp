#pragma once

#include <string>

#include "swords/workshop/spreadsheet.hpp"

namespace muster::cli {

/// Throws, with what to do, for a workbook or an archive. `wanted` is the file to look for in an archive.
void refuse_containers(std::string_view bytes, const std::string& source, std::string_view wanted);

/// A CSV file, by whichever separator suits the table. The app's reader is held to the same cases.
swords::ReadCells read_cells(const std::string& path, const swords::TableShape& table);

}  // namespace muster::cli
