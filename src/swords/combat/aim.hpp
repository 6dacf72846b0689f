#pragma once

#include "core/reader.hpp"
#include "swords/combat/blow.hpp"

// Choosing a blow. What is left open is each side's best choice, with half its pool.
namespace muster::swords {

/// As the user typed it.
struct Aim {
  std::string weapon;
  std::string zone;
  std::string defence;
  std::optional<Amount> dice;
  std::optional<Amount> defence_dice;
  /// In place of the sheet's figures.
  std::optional<Amount> target_number;
  std::optional<Amount> defence_target_number;
  std::optional<Amount> damage;

  /// Whether the attacker chooses only among what is in hand.
  bool as_held = false;
  /// What each side has rolled this round.
  Amount spent = 0;
  Amount defender_spent = 0;
  /// A place in `reach_names`. Without one, reach is left out.
  std::optional<Amount> distance;
};

/// From the keys `weapon`, `zone`, `defence`, `dice`, `defence_dice`, `tn`, `defence_tn` and `damage`.
Aim read_aim(Reader& request);
/// From `successes`, `defence_successes`, `die` and `side`.
ThrownByHand read_thrown(Reader& request);

/// It borrows from both fighters.
struct Aimed {
  const Fighter* attacker = nullptr;
  const Fighter* defender = nullptr;
  const Weapon* weapon = nullptr;
  const Defence* defence = nullptr;
  BlowTerms terms;
  /// The dice that a short weapon costs.
  Amount reach_cost = 0;
  /// All that it takes from the attacker's pool.
  Amount cost = 0;
  BlowOdds odds;
};

Result<Aimed> aim_blow(const Fighter& attacker, const Fighter& defender, const Aim& aim = {});

/// The defender's throw that most often stops this attack.
Throw best_defence(const Fighter& defender, Throw attack, BlowTie tie);

/// The qualities and talents that the odds leave out.
std::vector<std::string> uncounted_in(const Aimed& blow);

}  // namespace muster::swords
