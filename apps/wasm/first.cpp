#include "api/door.hpp"
#include "swords/game.hpp"
#include "wasm/module.hpp"

// With this defined here, the linker has no need of api/games.cpp, nor of the other games.
muster::Engine::Engine() { games_.push_back(std::make_unique<swords::SwordsGame>()); }

std::string answer_request(std::string_view request) {
  static muster::Engine engine;
  return muster::answer_for_form(engine, request);
}
