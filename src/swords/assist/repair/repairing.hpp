#pragma once

#include "core/fields.hpp"
#include "swords/assist/draft.hpp"
#include "swords/sections/bans.hpp"

// The steps that repairs are made of: first the bans and the ids, then what breaks a rule in itself, and last
// the budgets.
namespace muster::swords {

/// One way to go about a repair. Several are tried, and their results compared.
struct Approach {
  /// The category that gives up PCP before any other.
  std::optional<Id<Category>> donor;
  /// Whether PCP stay where they are, as far as the pool allows.
  bool keeps_pcp = false;
  /// Wherever either of two things could go, whether it is the second.
  bool other_way = false;

  /// Set when the repair is only to make room for one choice, which must stay.
  FieldName kept;
  /// The character before that choice. What it was short of then may stay short.
  const Build* tolerated = nullptr;

  bool keeps(std::string_view group, std::string_view id = {}) const {
    return kept.group == group && (id.empty() || kept.id == id);
  }
};

/// Takes out the banned rows, but for those in `past`, which the character has parted with since creation.
void repair_bans(Draft& draft, const Rows& past);

/// Corrects slips of the pen, and moves to the notes the ids that name nothing. An unknown item becomes the
/// player's own. Returns what it guessed, in sentences.
std::vector<std::string> repair_ids(Draft& draft);

/// Answers every error but unknown ids, budgets and prices.
void repair_rules(Draft& draft, const Approach& approach);

/// Moves PCP, and gives up choices where that is not enough. False when the budgets cannot be met.
bool repair_budgets(Draft& draft, const Approach& approach);

/// Whether it is one for repair_budgets.
bool is_about_a_budget(const Issue& error);

/// A price is for the player to give, so a repair may leave this error as a question.
bool asks_for_a_price(const Issue& error);

/// Drops the free boons that the class does not allow.
void repair_class_boons(Draft& draft);

/// Takes it from the file, and from the class's picks. What the race gives stays.
void drop_perk(Draft& draft, const Perk& perk);

/// Gives up choices of one category that are worth `points`, or as many as it can.
void cut_back(Draft& draft, const Approach& approach, Id<Category> category, Amount points);

/// The same for arts, wealth points and money, until they are no longer overspent.
void cut_back_the_rest(Draft& draft, const Approach& approach);

/// To the cheapest school, or from that to none.
void leave_school(Draft& draft, const Approach& approach);

/// So many of an entry of the inventory.
struct Returned {
  std::size_t entry = 0;
  Amount count = 0;
};

/// An entry of which none are left goes, unless the player wrote something in it.
void return_items(Draft& draft, const std::vector<Returned>& returned);

/// Adds the school, level, attributes, skills, proficiencies and talents that the talents and manoeuvres
/// need.
void meet_all_requirements(Draft& draft);

}  // namespace muster::swords
