#pragma once

#include "swords/rulebook/casting.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// As the user typed it. What is blank is left to chance, or for the power level to the rules.
struct NpcRequest {
  std::string seed;
  std::string role;
  std::string race;
  std::string power_level;
};

struct Npc {
  Choices choices;
  const Role* role = nullptr;
};

/// Makes whole, legal characters. Each depends only on the request and its own number.
class NpcMaker {
 public:
  /// `blank` is a new character under those rules. Refuses a race that the power level cannot pay for.
  static Result<NpcMaker> open(const Build& blank, const NpcRequest& request);

  /// Refuses, with what is wrong, where the house rules allow no such character.
  Result<Npc> make(Amount number) const;

  const Rulebook& rules() const { return rules_; }

 private:
  NpcMaker(const Build& blank, std::string seed);

  Rulebook rules_;
  Choices blank_;
  std::string seed_;
  const Role* role_ = nullptr;
  /// The most PCP that Race can have.
  Amount race_pcp_ = 0;
};

}  // namespace muster::swords
