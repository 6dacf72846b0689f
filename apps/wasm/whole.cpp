#include "api/door.hpp"
#include "wasm/module.hpp"

std::string answer_request(std::string_view request) {
  static muster::Engine engine;
  return muster::answer(engine, request);
}
