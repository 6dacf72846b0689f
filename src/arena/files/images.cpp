#include "arena/files/images.hpp"

#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"
#include "core/message.hpp"

namespace muster::arena {
namespace {

constexpr unsigned screen_width = 320;
constexpr unsigned screen_height = 200;
constexpr unsigned has_palette = 0x100;

Result<std::string> expand(unsigned type, std::string_view data, std::size_t size) {
  switch (type) {
    case 0:
      if (data.size() < size) return unreadable("", say("it has {} of its {} pixels.", data.size(), size));
      return std::string(data.substr(0, size));
    case 1:
    case 2:
      return expand_runs(data, size);
    case 4:
      return expand_lzss(data, size);
    case 8:
      if (const unsigned stated = ByteReader(data).u16(); stated != size)
        return unreadable("", say("its data is for {} pixels, not {}.", stated, size));
      return expand_lzhuf(data.substr(2), size);
    default:
      return unreadable("", say("compression type {} is not known.", type));
  }
}

Result<Image> read_image(ByteReader& reader) {
  reader.take(4);  // Its place on the screen.
  Image image{.width = reader.u16(), .height = reader.u16()};
  const unsigned flags = reader.u16();
  const std::string_view data = reader.take(reader.u16());
  const std::string_view colours = reader.take((flags & has_palette) != 0 ? bare_palette_size : 0);
  if (reader.overran()) return unreadable("", "it is cut off.");
  if (image.width == 0 || image.height == 0 || image.width > screen_width || image.height > screen_height)
    return unreadable(
        "", say("{} by {} pixels is not a size that fits the game's screen.", image.width, image.height));
  if (!colours.empty()) {
    Result<Palette> palette = read_palette(colours);
    if (!palette) return failure_of(palette);
    image.palette = *palette;
  }
  Result<std::string> pixels = expand(flags & 0xFF, data, std::size_t{image.width} * image.height);
  if (!pixels) return failure_of(pixels);
  image.pixels = std::move(*pixels);
  return image;
}

}  // namespace

Result<std::vector<Image>> read_images(std::string_view bytes, std::size_t most) {
  ByteReader reader(bytes);
  std::vector<Image> images;
  do {
    Result<Image> image = read_image(reader);
    if (!image) return unreadable("", say("image {}: {}", images.size(), describe(image.error())));
    images.push_back(std::move(*image));
  } while (images.size() < most && !reader.at_end());
  return images;
}

}  // namespace muster::arena
