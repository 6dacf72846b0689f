// The one place outside a game's own folder that the engine names it.
#include "api/engine.hpp"
#include "arena/game.hpp"
#include "swords/game.hpp"

namespace muster {

Engine::Engine() {
  games_.push_back(std::make_unique<swords::SwordsGame>());
  games_.push_back(std::make_unique<arena::ArenaGame>());
}

}  // namespace muster
