#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// Fills the report's `to_do`, once its errors and warnings are in. The spec warns of only some of what can
/// be left unspent: the rest is listed here alone, with the code "open".
void list_to_do(const Build& build, Report& report);

}  // namespace muster::swords
