// Makes a Song of Swords character, meets a limit and its reason, and prints the verdict and the sheet.
#include <cstdlib>
#include <iostream>
#include <muster/muster.hpp>

using muster::v1::Character;

static Character must(const muster::v1::Result<Character>& result) {
  if (result) return *result;
  std::cerr << result.error().message << '\n';
  std::exit(EXIT_FAILURE);
}

int main() {  // NOLINT(bugprone-exception-escape): each result is tested before it is used.
  const muster::v1::Engine engine;
  Character recruit = must(engine.open(R"({"game": "swords", "name": "Ysolde"})"));
  recruit = must(recruit.edit({"race=human", "pcp.attributes=4", "attributes.agi=5"}));
  recruit = must(recruit.set("attributes.str", 6));

  if (const auto dwarf = recruit.set("race", "dwarf"); !dwarf)
    std::cout << "Refused: " << dwarf.error().message << "\n\n";

  const muster::v1::Report report = recruit.report();
  for (const muster::v1::Budget& budget : report.budgets)
    std::cout << budget.name << ": " << budget.left() << " of " << budget.total << " left\n";
  for (const muster::v1::Issue& error : report.errors) std::cout << "Error: " << error.message << '\n';
  std::cout << '\n' << recruit.sheet();
}
