#pragma once

#include "api/engine.hpp"

// Characters from and for other programs.
namespace muster {

/// Reads another program's save, by the game that recognises it. Where none does, the first game tries.
Result<Imported> import_character(const Engine& engine, std::string_view bytes);

inline constexpr std::string_view csv_format = "csv";

/// Each game's own formats, and then CSV.
std::vector<std::string_view> export_formats(const Engine& engine);

/// `format` is one of those, but not CSV, whose cells are in csv.hpp. The exports of several characters can
/// follow each other in one file. Refuses a game that the format has no place for.
Result<std::string> export_character(const Engine& engine, const Character& character,
                                     std::string_view format);

}  // namespace muster
