#include "arena/files/pklite.hpp"

#include <array>
#include <span>

#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"

namespace muster::arena {
namespace {

constexpr std::size_t stream_offset = 0x2F0;
constexpr std::size_t trailer_size = 8;

// Both codes are complete, so any bits spell one of them. Each is written behind a 1, which keeps its length.

/// For the lengths from 2 to 24, and then the escape.
constexpr std::array<std::uint16_t, 24> length_codes{
    0b1'10,        0b1'11,        0b1'000,       0b1'0010,      0b1'0011,      0b1'0100,
    0b1'01010,     0b1'01011,     0b1'01100,     0b1'011010,    0b1'011011,    0b1'0111010,
    0b1'0111011,   0b1'0111100,   0b1'01111010,  0b1'01111011,  0b1'01111100,  0b1'011111010,
    0b1'011111011, 0b1'011111100, 0b1'011111101, 0b1'011111110, 0b1'011111111, 0b1'011100};
constexpr std::size_t escape_length = 25;

/// For the high byte of a distance, from 0.
constexpr std::array<std::uint16_t, 32> distance_codes{
    0b1'1,       0b1'0000,    0b1'0001,    0b1'00100,   0b1'00101,   0b1'00110,   0b1'00111,   0b1'010000,
    0b1'010001,  0b1'010010,  0b1'010011,  0b1'010100,  0b1'010101,  0b1'010110,  0b1'0101110, 0b1'0101111,
    0b1'0110000, 0b1'0110001, 0b1'0110010, 0b1'0110011, 0b1'0110100, 0b1'0110101, 0b1'0110110, 0b1'0110111,
    0b1'0111000, 0b1'0111001, 0b1'0111010, 0b1'0111011, 0b1'0111100, 0b1'0111101, 0b1'0111110, 0b1'0111111};

/// Control bits and plain bytes, which come from one position.
class Stream {
 public:
  explicit Stream(std::string_view bytes) : bytes_(bytes, stream_offset), word_(bytes_.u16()) {}

  bool overran() const { return bytes_.overran(); }
  unsigned byte() { return bytes_.u8(); }
  char literal() { return static_cast<char>(byte() ^ unused_); }

  unsigned bit() {
    const unsigned taken = word_ & 1;
    word_ >>= 1;
    // The next word comes at once, before any byte that this bit calls for.
    if (--unused_ == 0) {
      word_ = bytes_.u16();
      unused_ = 16;
    }
    return taken;
  }

  std::size_t index_in(std::span<const std::uint16_t> codes) {
    for (unsigned code = 2 + bit();; code = code * 2 + bit()) {
      for (std::size_t at = 0; at < codes.size(); ++at) {
        if (codes[at] == code) return at;
      }
    }
  }

 private:
  ByteReader bytes_;
  unsigned word_;
  unsigned unused_ = 16;
};

}  // namespace

Result<std::string> unpack_program(std::string_view file) {
  const std::string_view packed = file.substr(0, std::max(file.size(), trailer_size) - trailer_size);
  if (!packed.ends_with("\xFF\xFF"))
    return unreadable("", "is cut off, or is not packed as Arena's program is.");
  Stream stream(packed);
  std::string image;
  while (!stream.overran() && image.size() <= largest_program) {
    if (stream.bit() == 0) {
      image += stream.literal();
      continue;
    }
    std::size_t length = stream.index_in(length_codes) + 2;
    if (length == escape_length) {
      const unsigned more = stream.byte();
      if (more == 0xFF) return image;
      if (more == 0xFE) continue;
      length += more;
    }
    const std::size_t high = length == 2 ? 0 : stream.index_in(distance_codes);
    const std::size_t distance = high * 256 + stream.byte();
    if (distance == 0 || distance > image.size()) break;
    copy_back(image, distance, length);
  }
  return unreadable("", "is damaged: it does not unpack.");
}

}  // namespace muster::arena
