#pragma once

#include "swords/play/play.hpp"

namespace muster::swords {

/// `name`, and `attributes`: the text of each field of Roll20's Song of Swords sheet, by the field's name.
Json roll20_json(const Play& play);

/// That character as the VTT Enhancement Suite imports one.
Json roll20_vttes(const Json& sheet);

/// A Mod script that adds that character to a Roll20 game, unless the game has one of the same name.
std::string roll20_script(const Json& sheet);

}  // namespace muster::swords
