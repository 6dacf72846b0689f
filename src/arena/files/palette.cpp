#include "arena/files/palette.hpp"

#include <algorithm>

#include "arena/files/byte_reader.hpp"
#include "core/message.hpp"

namespace muster::arena {

Result<Palette> read_palette(std::string_view bytes) {
  constexpr std::size_t col_size = 776;
  constexpr std::uint32_t col_mark = 0xB123;
  ByteReader reader(bytes);
  const bool has_header = reader.u32() == col_size && reader.u32() == col_mark;
  if (has_header && bytes.size() != col_size)
    return unreadable("", say("is cut off or damaged: it has {} bytes, not {}.", bytes.size(), col_size));
  if (!has_header && bytes.size() != bare_palette_size)
    return unreadable("", "is not a palette, or is cut off.");
  if (!has_header) reader = ByteReader(bytes);
  Palette palette{};
  for (auto& colour : palette) {
    for (std::uint8_t& part : colour)
      part = static_cast<std::uint8_t>(has_header ? reader.u8() : std::min(reader.u8(), 63U) * 255 / 63);
  }
  return palette;
}

}  // namespace muster::arena
