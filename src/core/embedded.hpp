#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/json.hpp"

namespace muster {

/// A file compiled into the program by muster_embed (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// A JSON file that muster_prepare (cmake/Prepare.cmake) parsed during the build.
struct PreparedJson {
  enum Kind : std::int32_t { null, flag, integer, decimal, text, list, object };
  static constexpr std::int32_t kinds = 8;

  std::string_view name;
  /// One for each key and value, in the file's order: its Kind, plus `kinds` times its value or length.
  const std::int32_t* codes;
  /// In the same order, end to end.
  const char* texts;
  const double* decimals;

  Json json() const;
};

}  // namespace muster
