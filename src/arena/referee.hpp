#pragma once

#include "arena/rulebook.hpp"
#include "core/referee.hpp"

namespace muster::arena {

std::unique_ptr<Referee> make_referee(std::shared_ptr<const Rulebook> rules);

}  // namespace muster::arena
