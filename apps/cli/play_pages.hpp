#pragma once

#include "core/document.hpp"
#include "swords/sheet/sheet.hpp"

// The parts of `muster play`, to print.
namespace muster::cli {

std::vector<Section> status_sections(const swords::Sheet& sheet);
std::vector<Section> gear_sections(const swords::Sheet& sheet);
std::vector<Section> test_sections(const swords::Sheet& sheet);
std::vector<Section> manoeuvre_sections(const swords::Sheet& sheet);
std::vector<Section> advance_sections(const swords::Sheet& sheet);
std::vector<Section> journal_sections(const swords::Sheet& sheet);

}  // namespace muster::cli
