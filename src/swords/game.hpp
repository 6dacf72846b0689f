#pragma once

#include "core/game.hpp"

namespace muster::swords {

std::unique_ptr<Game> make_game();

}  // namespace muster::swords
