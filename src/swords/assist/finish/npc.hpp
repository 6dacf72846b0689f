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

/// Which of a seed's NPCs is meant.
struct NpcPlace {
  Amount number = 0;
  /// Its line, in a group of several kinds.
  Amount line = 0;
  Amount rerolls = 0;
};

struct Npc {
  Choices choices;
  const Role* role = nullptr;
};

/// Makes whole, legal characters. Each depends only on the request and its own place.
class NpcMaker {
 public:
  /// `blank` is a new character under those rules. Refuses a race that the power level cannot pay for.
  /// A power level that is asked for wins over one that the rules fix, which binds only the players.
  static Result<NpcMaker> open(const Build& blank, const NpcRequest& request);

  /// Refuses, with what is wrong, where the house rules allow no such character.
  Result<Npc> make(NpcPlace place) const;
  Result<Npc> make(Amount number) const { return make(NpcPlace{number}); }

  const Rulebook& rules() const { return rules_; }

 private:
  NpcMaker(const Build& blank, std::string seed);

  Rulebook rules_;
  Choices blank_;
  std::string seed_;
  /// The one asked for, or all that are not weak.
  std::vector<const Role*> roles_;
  /// The most PCP that Race can have.
  Amount race_pcp_ = 0;
};

}  // namespace muster::swords
