#pragma once

#include <array>
#include <cstdint>

#include "core/result.hpp"

namespace muster::arena {

/// Red, green and blue from 0 to 255, for each of 256 indices.
using Palette = std::array<std::array<std::uint8_t, 3>, 256>;

inline constexpr std::size_t bare_palette_size = 768;

/// A COL file, or a bare palette of values from 0 to 63.
Result<Palette> read_palette(std::string_view bytes);

}  // namespace muster::arena
