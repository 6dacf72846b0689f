#pragma once

#include "swords/assist/repair/repairing.hpp"

namespace muster::swords {

struct Repair {
  Choices choices;
  /// In plain words.
  std::vector<std::string> changes;
  /// See points_given_up.
  Amount points = 0;
  /// What was guessed, and what is left for the player to answer.
  std::vector<std::string> notes;
};

/// Up to three versions, the one that gives up least first, or none for a legal character. Each is legal, but
/// for prices that only the player can give. The power level stays, since that is the GM's. Refuses, with
/// what is wrong, where the rules allow no character. `past` is as for repair_bans.
Result<std::vector<Repair>> find_repairs(const Build& build, const Rows& past = {});

/// Ways to make room for a choice that the form refused, the smallest change first. `forced` is `before` with
/// that choice made, and `field` names it. What was wrong before is left as it is. There may be no way.
std::vector<Repair> unlock(const Build& before, const Build& forced, FieldName field);

/// Compares the results of many approaches to one character.
class RepairList {
 public:
  explicit RepairList(const Build& start) : start_(start) {}

  /// Repairs the budgets of `choices` with each choice of what gives up PCP, and offers the results that
  /// `is_good` accepts.
  template <class IsGood>
  void try_each_donor(const Choices& choices, const Approach& approach, IsGood is_good) {
    std::vector<std::vector<Amount>> splits;
    for (const Approach& variation : variations(approach)) {
      Draft draft(start_.rules, choices);
      const bool paid_for = repair_budgets(draft, variation);
      // The same PCP lead to the same losses.
      if (contains(splits, draft.choices().pcp) || !is_good(draft.build()) || !paid_for) continue;
      splits.push_back(draft.choices().pcp);
      offer(draft);
    }
  }

  void offer(Draft& draft);

  bool empty() const { return offers_.empty(); }
  Amount least_loss() const;

  /// The best that differ, and among equals the first offered. Where one gives up nothing, so do all.
  std::vector<Repair> best(std::size_t most) &&;

 private:
  static std::vector<Approach> variations(const Approach& approach);

  const Build& start_;
  std::vector<Repair> offers_;
};

}  // namespace muster::swords
