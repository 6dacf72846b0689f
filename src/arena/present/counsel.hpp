#pragma once

#include "arena/build.hpp"
#include "core/document.hpp"

// Our advice, as far as the character is made, with what to expect at `level`.
namespace muster::arena {

Json counsel_json(const Build& build, int level);
Document counsel_page(const Build& build, int level);

}  // namespace muster::arena
