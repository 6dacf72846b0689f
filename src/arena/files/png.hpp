#pragma once

#include "arena/files/images.hpp"

namespace muster::arena {

/// The image as a PNG file at its own size, with index 0 transparent.
std::string png_of(const Image& image, const Palette& palette);

std::string png_data_url(std::string_view png);

}  // namespace muster::arena
