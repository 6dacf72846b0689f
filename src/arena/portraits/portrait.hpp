#pragma once

#include <string>

namespace muster::arena {

/// One of our own drawings, as an <svg> element that also serves as a file. It has no styles, so a strict
/// content security policy allows it. `race_id` is the game's, 0 to 7, and `face` is 0 to 9. Anything else
/// has no drawing, and gives an empty string.
std::string portrait_svg(int race_id, bool female, int face);

}  // namespace muster::arena
