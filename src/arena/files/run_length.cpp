#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"

namespace muster::arena {

Result<std::string> expand_runs(std::string_view data, std::size_t size) {
  ByteReader reader(data);
  std::string output;
  while (output.size() < size) {
    const std::size_t control = reader.u8();
    const std::size_t length = std::min(control % 128 + 1, size - output.size());
    if (control >= 128) {
      output.append(length, static_cast<char>(reader.u8()));
    } else {
      output += reader.take(length);
    }
    if (reader.overran()) return unreadable("", "its runs end before it is full.");
  }
  return output;
}

}  // namespace muster::arena
