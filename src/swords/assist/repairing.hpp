#pragma once

#include "core/fields.hpp"
#include "swords/assist/draft.hpp"

// The steps that repairs are made of. A repair mends what is wrong in itself, and then balances the budgets.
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

/// Corrects slips of the pen, and drops the ids that name nothing.
void mend_ids(Draft& draft);

/// Puts right every error that is not about a budget, nor an unknown id.
void mend(Draft& draft, const Approach& approach);

/// Drops the free boons that the class does not allow.
void mend_class_boons(Draft& draft);

/// Gives up choices of one category that are worth `points`, or as many as it can.
void cut_back(Draft& draft, const Approach& approach, Id<Category> category, Amount points);

/// The same for wealth points and for money, until they are no longer overspent.
void trim_possessions(Draft& draft, const Approach& approach);

/// Moves PCP, and gives up choices where that is not enough. False when the budgets cannot be met.
bool balance(Draft& draft, const Approach& approach);

}  // namespace muster::swords
