#include <iostream>

#include "api/door.hpp"

int main() {
  muster::Engine engine;
  for (std::string request; std::getline(std::cin, request);)
    std::cout << muster::answer(engine, request) << '\n';
}
