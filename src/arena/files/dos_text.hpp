#pragma once

#include <string>
#include <string_view>

namespace muster::arena {

/// The game's text as UTF-8. It should be ASCII, but an editor may have saved it as UTF-8 or UTF-16. In any
/// other encoding, what is not ASCII becomes U+FFFD.
std::string from_dos_text(std::string_view bytes);

}  // namespace muster::arena
