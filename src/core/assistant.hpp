#pragma once

#include <span>

#include "core/game.hpp"

namespace muster {

/// A character that the assistant proposes in place of another.
struct Proposal {
  Proposal(const Character& before, std::unique_ptr<Character> after);

  std::unique_ptr<Character> character;
  Differences differences;
  /// For a repair, the points' worth of choices that it gives up.
  Amount points = 0;
  /// What was guessed, and what is left for the player to answer.
  std::vector<std::string> notes;
  /// For a finished character, the name of the role or class that it suits.
  std::string role;
};

/// Help with one character, which it borrows. What a game does not override is refused.
class Assistant {
 public:
  virtual ~Assistant() = default;

  /// With the fewest points that pay for its choices.
  virtual Result<Proposal> plan() const;

  /// The same character, planned anew after every edit.
  virtual Result<std::unique_ptr<Character>> planning() const;

  /// Up to three legal versions, the best first, or none when it is legal already.
  virtual Result<std::vector<Proposal>> repairs() const;

  /// Ways to make edits that are refused, each with the edits made. Empty when there is none, or no refusal.
  virtual std::vector<Proposal> unlocks(std::span<const Edit> edits) const;

  /// With what is left spent. A blank `role` is the one that the choices look most like.
  virtual Result<Proposal> finish(std::string_view seed, std::string_view role) const;
};

/// {text, changes, differences, points, notes, role}: the file to save, and the changed choices in sentences.
Result<Json> to_json(const Proposal& proposal);
Result<Json> to_json(const std::vector<Proposal>& proposals);

}  // namespace muster
