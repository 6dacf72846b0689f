#pragma once

#include "arena/build.hpp"
#include "core/game.hpp"

namespace muster::arena {

class ArenaCharacter final : public Character {
 public:
  ArenaCharacter(std::shared_ptr<const Rulebook> rules, Choices choices, HouseRules house = {});

  /// Opens a file under `imposed`, or under its own rules where that is null.
  static Result<std::unique_ptr<ArenaCharacter>> open(std::shared_ptr<const Rulebook> rules, const Json& file,
                                                      const HouseRules* imposed);

  const Build& build() const { return build_; }

  /// The same character with other choices, under the same rules.
  std::unique_ptr<ArenaCharacter> with(Choices choices) const;

  /// With the remaining bonus points spent to suit the class. Refused until there is a roll.
  Result<std::unique_ptr<ArenaCharacter>> with_bonus_spent() const;

  Json file() const override;
  Report report() const override;
  Fields fields() const override;
  Json sheet() const override;
  Document sheet_document() const override;
  Json details() const override;
  Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const override;

 private:
  std::shared_ptr<const Rulebook> rules_;
  Build build_;
};

/// Refuses a character that has no roll yet.
Result<void> require_roll(const Build& build);

}  // namespace muster::arena
