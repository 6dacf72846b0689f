#pragma once

#include <span>

#include "core/random.hpp"
#include "swords/assist/draft.hpp"
#include "swords/rulebook/casting.hpp"

// The steps of finishing a character. Each only adds, and asks the engine's own fields and costs what it may.
namespace muster::swords {

struct Spending {
  Draft& draft;
  const Role& role;
  Random& random;
  /// The bane points that a character takes on before PCP are thought better spent on Boons & Banes.
  Amount bearable_banes = 5;
  const Tables& tables = draft.tables;

  /// A share, made a little larger or smaller so that no two characters come out alike.
  Amount varied(Amount share) const;
  /// Varied shares for a list that has the most typical first.
  std::vector<Amount> falling_shares(std::size_t count) const;
  /// The numbers below `count`, in any order.
  std::vector<std::size_t> shuffled(std::size_t count) const;
  /// One of the texts that the tables suggest for a boon, bane or size of asset, or none. One that
  /// the character has already comes last.
  std::string detail_for(const Named& row) const;
};

/// The share of something that can take no more. One of 0 still takes what no other can.
inline constexpr Amount closed = -1;

/// The position whose level is furthest behind its share, unless all are closed.
std::optional<std::size_t> furthest_behind(std::span<const Amount> shares, std::span<const Amount> levels);

// In this order, each pays with what those before it settled.
void spend_pcp(Spending& spending);
void spend_attribute_points(Spending& spending);
/// Takes `flaws` banes even where the points do not call for them.
void spend_boon_points(Spending& spending, Amount flaws);
/// Moves points that this spending put into attributes, above those of `own`, from where rounding loses them.
void round_off_attributes(Spending& spending, std::span<const Amount> own);
void spend_skill_points(Spending& spending);
void spend_art_points(Spending& spending);
void choose_school(Spending& spending);
void buy_weapons(Spending& spending);
void spend_proficiency_points(Spending& spending);
void buy_gear(Spending& spending);
/// Talents and manoeuvres.
void fill_slots(Spending& spending);
void spend_wealth_points(Spending& spending);

/// Turns a fortune into assets, so that an NPC carries no more than a purse.
void buy_property(Spending& spending);
Asset& add_asset(Spending& spending, const AssetSize& size);

/// Buys a weapon for each proficiency that has none.
void arm_proficiencies(Spending& spending);
bool is_used_with_a_weapon(const Tables& tables, Id<Proficiency> proficiency);

/// How many proficiencies the character must end with: its own, one for each kind of weapon that it has, and
/// one to fight hand to hand beside a missile weapon.
Amount needed_proficiencies(const Build& build, const Role& role);

/// Takes banes until they pay for the boons or reach the cap.
void take_needed_banes(Spending& spending, Amount flaws = 0);

/// Makes each pick that a packet lacks.
void make_missing_picks(Spending& spending);

/// Whether the character can learn this now and still reach school level 1.
bool can_learn(const Build& build, Id<Proficiency> proficiency);

}  // namespace muster::swords
