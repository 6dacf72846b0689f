#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/files/palette.hpp"

namespace muster::arena {

struct Image {
  unsigned width = 0;
  unsigned height = 0;
  /// Palette indices, row by row from the top.
  std::string pixels;
  /// Only some images bring their own.
  std::optional<Palette> palette;
};

/// The first images of a CIF file: at least one, and at most `most`. None is larger than the game's screen,
/// so a small file cannot ask for much memory.
Result<std::vector<Image>> read_images(std::string_view bytes, std::size_t most);

}  // namespace muster::arena
