#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/generation.hpp"

// Exact odds for fair dice, counted in whole numbers.
namespace muster::arena {

/// A whole roll throws 37 dice of up to six faces, which makes 96 bits of equally likely ways.
__extension__ using Ways = unsigned __int128;

inline constexpr int largest_charted_roll = 100;

/// The dice that odds are given for: those named, or else both, with the default first.
inline std::vector<Dice> dice_for_odds(std::optional<Dice> named) {
  return named ? std::vector{*named} : std::vector{Dice::documented, Dice::original};
}

struct Chance {
  Ways ways = 0;
  Ways out_of = 1;

  double probability() const;
  /// In lowest terms, as "1/625".
  std::string fraction() const;
  /// "80.7%", or "1 in 12,000" where that would round to nothing.
  std::string text() const;
  /// The mean number of failures before the first success. Needs a chance above zero.
  double expected_rerolls() const;
};

/// The number of ways to each total, from 0.
struct Distribution {
  std::vector<Ways> ways{1};

  Ways total() const;
};

/// The outcomes of the spec's roll(n), for n from 1 to largest_charted_roll.
Distribution distribution_of(const Throw& dice);

/// The chance that one roll's bonus points can lift every attribute to its target. 0 is no target.
Chance chance_of_reaching(const Attributes& base, const Attributes& targets, Dice dice);

/// How a roll compares with all others, by attribute total plus bonus points.
struct Standing {
  int total = 0;
  Chance beats;
  Chance ties;
  Dice dice = Dice::documented;

  /// That the next roll has a higher total.
  Chance better() const { return {beats.out_of - beats.ways - ties.ways, beats.out_of}; }
};

/// How much a point counts in each attribute, and as a bonus point.
struct Worth {
  Attributes attributes{1, 1, 1, 1, 1, 1, 1, 1};
  int bonus_point = 1;

  int of(const Attributes& values, int bonus_points = 0) const;
};

/// The ways to each attribute total plus bonus points.
Distribution totals_of(const Attributes& base, Dice dice, const Worth& worth = {});

Standing standing_of(const Roll& roll, const Attributes& base, Dice dice, const Worth& worth = {});

/// "1,234,567" for large numbers, and one decimal for small ones.
std::string rounded_text(double number);

}  // namespace muster::arena
