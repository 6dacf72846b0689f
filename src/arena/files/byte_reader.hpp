#pragma once

#include <cstdint>
#include <string_view>

namespace muster::arena {

/// Reads little-endian values in order. Past the end it gives zeros and empty text, and remembers that it
/// overran, so a reader can check once for a whole record.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, std::size_t offset = 0) : rest_(bytes) { take(offset); }

  bool overran() const { return overran_; }
  bool at_end() const { return rest_.empty(); }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) {
      overran_ = true;
      rest_ = {};
      return {};
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  unsigned u8() { return number(1); }
  unsigned u16() { return number(2); }
  std::uint32_t u32() { return number(4); }

  /// Up to a zero byte, which is passed over.
  std::string_view text() {
    const std::string_view taken = take(rest_.find('\0'));
    take(1);
    return taken;
  }

 private:
  std::uint32_t number(std::size_t size) {
    std::uint32_t value = 0;
    unsigned shift = 0;
    for (const char byte : take(size)) {
      value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    return value;
  }

  std::string_view rest_;
  bool overran_ = false;
};

}  // namespace muster::arena
