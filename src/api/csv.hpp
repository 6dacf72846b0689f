#pragma once

#include <string>
#include <vector>

#include "core/game.hpp"

// Characters of any game as the cells of one spreadsheet. The apps write them as CSV.
namespace muster {

std::vector<std::string> csv_header();
/// No cell can run as a formula.
std::vector<std::string> csv_cells(const Character& character);

}  // namespace muster
