#pragma once

#include "arena/choices.hpp"
#include "core/random.hpp"

namespace muster::arena {

/// What is fixed in advance. The rest is picked.
struct Wishes {
  std::optional<std::string> name;
  std::optional<Id<Class>> vocation;
  std::optional<Id<Race>> race;
  std::optional<Gender> gender;
  Dice dice = Dice::documented;
  /// Of the first character.
  std::optional<std::uint32_t> state;
  Attributes targets{};
};

struct RandomCharacter {
  Choices choices;
  /// How many rolls missed the targets before this one.
  Amount rerolls = 0;
};

/// Finished characters, one after another. A seed gives the same ones for ever, and fixing one choice leaves
/// the others as that seed picks them. It borrows the rulebook.
class RandomCharacters {
 public:
  /// Refused when no race and gender that the wishes leave open can reach the targets.
  static Result<RandomCharacters> start(const Rulebook& rules, Wishes wishes, std::string_view seed);

  Result<RandomCharacter> next();

 private:
  struct Origin {
    Id<Race> race;
    Gender gender;

    friend bool operator==(const Origin&, const Origin&) = default;
  };

  RandomCharacters(const Rulebook& rules, Wishes wishes, std::string_view seed);

  const Rulebook* rules_;
  Wishes wishes_;
  Random random_;
  /// Those that fit the wishes.
  std::vector<Origin> origins_;
};

}  // namespace muster::arena
