#pragma once

#include "swords/combat/fighter.hpp"

namespace muster::swords {

/// A character as they are now, but unhurt and rested, since advice is on how they are built. Advice on a
/// change is the same figures for the changed choices.
class Rested {
 public:
  Rested(const Rulebook& rules, Choices choices)
      : choices_(unplayed(std::move(choices))),
        build(rules, choices_),
        play(build),
        sheet(play),
        fighter(sheet) {}
  explicit Rested(const Play& played) : Rested(played.created().rules, played.now().choices) {}
  Rested(const Rested&) = delete;
  Rested& operator=(const Rested&) = delete;

 private:
  static Choices unplayed(Choices choices) {
    choices.history = nullptr;
    choices.condition = nullptr;
    return choices;
  }

  const Choices choices_;

 public:
  const Build build;
  const Play play;
  const Sheet sheet;
  const Fighter fighter;
};

}  // namespace muster::swords
