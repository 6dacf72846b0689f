#include "arena/files/dos_text.hpp"

#include "core/encoding.hpp"

namespace muster::arena {

std::string from_dos_text(std::string_view bytes) {
  std::string text = Decoder().decode(bytes);
  if (check_utf8(text)) return text;
  std::string mended;
  for (const char& byte : text)
    mended += static_cast<unsigned char>(byte) < 0x80 ? std::string_view(&byte, 1) : "\uFFFD";
  return mended;
}

}  // namespace muster::arena
