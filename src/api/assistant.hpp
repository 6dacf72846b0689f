#pragma once

#include "api/engine.hpp"
#include "swords/assist/npc.hpp"

// The assistant, for a character of any game.
namespace muster {

/// A character that the assistant proposes in place of another.
struct Proposal {
  std::unique_ptr<Character> character;
  /// What differs, in plain words.
  std::vector<std::string> changes;
  /// For a repair, the points' worth of choices that it gives up.
  Amount points = 0;
};

/// With the fewest PCP that pay for it, at the lowest power level that allows them.
Result<Proposal> propose_plan(const Character& character);

/// Up to three legal versions, the best first, or none when it is legal already.
Result<std::vector<Proposal>> propose_repairs(const Character& character);

/// Ways to make edits that are refused, each with the edits made. Empty when there is none, or no refusal.
std::vector<Proposal> propose_unlocks(const Character& character, std::span<const Edit> edits);

struct Finished {
  std::unique_ptr<Character> character;
  /// The name of the role or class that it was finished to suit.
  std::string role;
};

/// With what is left spent. A blank `role` is the one that the choices look most like.
Result<Finished> propose_finish(const Character& character, std::string_view seed, std::string_view role);

/// The same character, with its PCP worked out after every edit.
Result<std::unique_ptr<Character>> with_pcp_worked_out(const Character& character);

/// `rules` is a house-rules file or null, and each NPC carries it as its own.
Result<swords::NpcMaker> npc_maker(const Engine& engine, const Json& rules,
                                   const swords::NpcRequest& request);

}  // namespace muster
