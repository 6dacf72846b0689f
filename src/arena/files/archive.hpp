#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"

// GLOBAL.BSA: a count, the entries end to end, and a directory. It is large, so it is read a part at a time.
namespace muster::arena {

struct Span {
  std::size_t offset = 0;
  std::size_t length = 0;
};

struct ArchiveEntry {
  /// In capitals.
  std::string name;
  Span span;
  /// False when its record has flags, whose meaning is not known.
  bool supported = true;
};

inline constexpr Span archive_header{0, 2};

Result<Span> locate_directory(std::string_view header, std::size_t file_size);

/// The entries, which are checked to fill the file up to the directory.
Result<std::vector<ArchiveEntry>> read_directory(std::string_view bytes, Span directory);

/// An entry's bytes as its loose file would have them: text is masked inside the archive.
std::string unmasked(std::string_view name, std::string bytes);

/// File names are compared in this form.
std::string in_capitals(std::string_view name);

}  // namespace muster::arena
