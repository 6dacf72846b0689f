#pragma once

#include <array>

#include "api/engine.hpp"

// Characters from and for other programs.
namespace muster {

struct Imported {
  std::unique_ptr<Character> character;
  /// What the save did not say and had to be worked out, and what Muster has no place for, in sentences.
  std::vector<std::string> inferred;
  std::vector<std::string> left_out;
};

/// Reads a save of the Song of Swords builder by Glidias.
Result<Imported> import_character(const Engine& engine, std::string_view bytes);

enum class ExportFormat { roll20, roll20_script, csv };
inline constexpr std::array<std::string_view, 3> export_format_names{"roll20", "roll20-script", "csv"};

/// A line of JSON, a script, or a row that goes below csv_header(). The exports of several characters can
/// follow each other in one file. Refuses a game that the format has no place for.
Result<std::string> export_character(const Character& character, ExportFormat format);

}  // namespace muster
