#pragma once

#include <span>
#include <string_view>

#include "core/json.hpp"

namespace muster {

/// A file compiled into the program by muster_embed (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;

  /// For a file of plain, sound JSON, as the tests see to it that the built-in ones are. It skips the checks
  /// of parse_json, which were most of the time that it took to start.
  Json json() const;
};

}  // namespace muster
