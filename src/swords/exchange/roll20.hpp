#pragma once

#include "swords/sections/build.hpp"

namespace muster::swords {

/// `name`, and `attributes`: the text of each field of Roll20's Song of Swords sheet, by the field's name.
Json roll20_json(const Build& build);

/// A Mod script that adds that character to a Roll20 game, unless the game has one of the same name.
std::string roll20_script(const Json& sheet);

}  // namespace muster::swords
