#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"

namespace muster::arena {

Result<std::string> expand_lzss(std::string_view data, std::size_t size) {
  // The game's ring holds the last 4096 bytes of output, so a place in it is a distance back.
  constexpr std::size_t ring_size = 4096;
  ByteReader reader(data);
  std::string output;
  unsigned flags = 0;
  for (std::size_t item = 0; output.size() < size; ++item, flags >>= 1) {
    if (item % 8 == 0) flags = reader.u8();
    if (reader.at_end()) break;
    const unsigned first = reader.u8();
    if ((flags & 1) != 0) {
      output += static_cast<char>(first);
      continue;
    }
    const unsigned second = reader.u8();
    if (reader.overran()) return unreadable("", "its data ends in the middle of a copy.");
    const std::size_t place = first + (second >> 4) * 256 + 18;
    copy_back(output, (output.size() - place - 1) % ring_size + 1, (second & 15) + 3);
  }
  output.resize(size);
  return output;
}

}  // namespace muster::arena
