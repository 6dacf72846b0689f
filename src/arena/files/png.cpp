#include "arena/files/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ASSERT(condition)
#include <stb/stb_image_write.h>

#include "arena/files/base64.hpp"

namespace muster::arena {

std::string png_of(const Image& image, const Palette& palette) {
  std::vector<std::uint8_t> rgba;
  rgba.reserve(4 * image.pixels.size());
  for (const char index : image.pixels) {
    for (const std::uint8_t part : palette[static_cast<unsigned char>(index)]) rgba.push_back(part);
    rgba.push_back(index == 0 ? 0 : 255);
  }
  std::string png;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_png_to_func(append, &png, static_cast<int>(image.width), static_cast<int>(image.height), 4,
                         rgba.data(), 0);
  return png;
}

std::string png_data_url(std::string_view png) { return "data:image/png;base64," + to_base64(png); }

}  // namespace muster::arena
