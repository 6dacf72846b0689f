#pragma once

#include "core/referee.hpp"
#include "swords/rulebook/library.hpp"

namespace muster::swords {

std::unique_ptr<Referee> make_referee(std::shared_ptr<Library> library);

}  // namespace muster::swords
