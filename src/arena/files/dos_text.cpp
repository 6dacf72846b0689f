#include "arena/files/dos_text.hpp"

#include "core/encoding.hpp"

namespace muster::arena {

std::string from_dos_text(std::string_view bytes) { return mended_utf8(Decoder().decode(bytes)); }

}  // namespace muster::arena
