#pragma once

#include "arena/build.hpp"
#include "arena/odds.hpp"

// What is good for a class, by the weights in rules/arena/basics.json, which are our own advice.
namespace muster::arena {

Worth worth_for(const Rulebook& rules, const Class& vocation);

struct Origin {
  const Race* race = nullptr;
  Gender gender = Gender::male;
  int worth = 0;
  /// From 1. Equals share a place.
  int place = 1;
};

/// Every race and gender, the best first.
std::vector<Origin> ranked_origins(const Rulebook& rules, const Class& vocation);

struct Judgement {
  /// That the next roll is worth more to the class.
  Chance better;
  bool keep = true;
};

/// Needs a roll. With few rerolls left under house rules, a middling one is worth keeping.
Judgement judge_roll(const Build& build);

/// A rule for the real game's screen that takes one sum: the class's three attributes and the bonus points.
struct StoppingRule {
  int least_sum = 0;
  Chance chance;
};

StoppingRule stopping_rule(const Rulebook& rules, const Class& vocation, const Attributes& base);

struct Outlook {
  Attributes attributes{};
  std::optional<double> health;
};

enum class Fortune { worst, usual, best };

/// Needs a roll. Each level's points are spent to suit the class, after its health is gained.
Outlook outlook_at(const Build& build, int level, Fortune fortune);

}  // namespace muster::arena
