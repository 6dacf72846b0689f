#pragma once

#include "swords/assist/repairing.hpp"

namespace muster::swords {

struct Repair {
  Choices choices;
  /// In plain words.
  std::vector<std::string> changes;
  /// See points_given_up.
  Amount points = 0;
};

/// Up to three legal versions, the one that gives up least first, or none for a legal character. The power
/// level stays, since that is the GM's. Refuses, with what is wrong, where the rules allow no character.
Result<std::vector<Repair>> fix(const Build& build);

/// Ways to make room for a choice that the form refused, the smallest change first. `forced` is `before` with
/// that choice made, and `field` names it. What was wrong before is left as it is. There may be no way.
std::vector<Repair> unlock(const Build& before, const Build& forced, FieldName field);

/// Compares the results of many approaches to one character.
class RepairList {
 public:
  explicit RepairList(const Build& start) : start_(start) {}

  /// Balances `mended` with each choice of what gives up PCP, and offers the results that `is_good` accepts.
  template <class IsGood>
  void try_each_donor(const Choices& mended, const Approach& approach, IsGood is_good) {
    std::vector<std::vector<Amount>> splits;
    for (const Approach& variation : variations(approach)) {
      Draft draft(start_.rules, mended);
      const bool balanced = balance(draft, variation);
      // The same PCP lead to the same losses.
      if (contains(splits, draft.choices().pcp) || !is_good(draft.build()) || !balanced) continue;
      splits.push_back(draft.choices().pcp);
      offer(draft);
    }
  }

  bool empty() const { return offers_.empty(); }

  /// The best that differ. Where one gives up nothing, so do all.
  std::vector<Repair> best(std::size_t most) &&;

 private:
  static std::vector<Approach> variations(const Approach& approach);
  void offer(Draft& draft);

  const Build& start_;
  std::vector<Repair> offers_;
};

}  // namespace muster::swords
