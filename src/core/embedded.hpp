#pragma once

#include <span>
#include <string_view>

namespace muster {

/// A file compiled into the program by muster_embed (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace muster
