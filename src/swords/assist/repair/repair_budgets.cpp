#include <numeric>

#include "swords/assist/plan/plan.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/repair/repairing.hpp"

namespace muster::swords {
namespace {

/// Each round settles one category, or finds that it needs another PCP.
constexpr int rounds = 40;

class BudgetRepairer {
 public:
  BudgetRepairer(Draft& draft, const Approach& approach)
      : draft_(draft),
        approach_(approach),
        wanted_(draft.choices().pcp),
        cap_(draft.build().power_level.max_per_category),
        pool_(draft.build().power_level.pcp),
        allowed_(wanted_.size()) {
    for (const Category& category : draft.tables.categories) {
      const bool is_kept = approach.keeps("pcp", category.id);
      floors_.push_back(is_kept ? wanted_[floors_.size()] : category.minimum());
    }
    if (!approach.tolerated) return;
    Needs before(draft.rules, approach.tolerated->choices);
    for (std::size_t at = 0; at < allowed_.size(); ++at)
      allowed_[at] = shortfall(before, {at}, approach.tolerated->pcp({at}));
  }

  bool repair() {
    for (int round = 0; round < rounds; ++round) {
      if (std::ranges::max(floors_) > cap_ || std::reduce(floors_.begin(), floors_.end()) > pool_)
        return false;
      draft_.change().pcp = wanted_;
      reckon();
      const std::vector<Amount> pcp = split();
      draft_.change().pcp = pcp;
      if (cut_back_a_category(pcp)) continue;
      const Amount spent = draft_.build().budgets.money.spent;
      cut_back_the_rest(draft_, approach_);
      if (draft_.build().budgets.money.spent == spent) return true;
      repair_rules_again();
    }
    return false;
  }

 private:
  /// The form lets banes pay for a boon later, so unlocking one of either needs no more than that they could.
  Amount shortfall(Needs& needs, Id<Category> id, Amount pcp) const {
    const bool is_chosen_here =
        id == category::boons_banes && (approach_.keeps("boons") || approach_.keeps("banes"));
    return is_chosen_here ? needs.beyond_banes(pcp) : needs.shortfall(id, pcp);
  }

  Amount& lacking(std::size_t category, Amount pcp) {
    return lacking_[(category * static_cast<std::size_t>(cap_ + 1)) + static_cast<std::size_t>(pcp)];
  }

  void reckon() {
    Needs needs(draft_.rules, draft_.choices());
    lacking_.resize(wanted_.size() * static_cast<std::size_t>(cap_ + 1));
    for (std::size_t at = 0; at < wanted_.size(); ++at) {
      for (Amount pcp = floors_[at]; pcp <= cap_; ++pcp)
        lacking(at, pcp) = std::max<Amount>(0, shortfall(needs, {at}, pcp) - allowed_[at]);
    }
  }

  /// About what the category would have to give up, in the terms of points_given_up.
  Amount loss(std::size_t category, Amount pcp) {
    const Amount points = std::min(lacking(category, pcp), limits::quantity);
    if (category == category::race.index) return points > 0 ? race_worth : 0;
    if (category == category::wealth.index) return points * 2 * step_worth;
    return is_planned({category}) ? points : points * step_worth;
  }

  /// Each category moves as little as it must to pay its way, and then the pool takes back what is over.
  std::vector<Amount> split() {
    std::vector<Amount> pcp;
    for (std::size_t at = 0; at < wanted_.size(); ++at) {
      const Amount start = std::clamp(wanted_[at], floors_[at], cap_);
      Amount& best = pcp.emplace_back(start);
      const auto rank = [&](Amount to) { return std::pair(loss(at, to), std::abs(to - start)); };
      for (Amount to = floors_[at]; to <= cap_ && !approach_.keeps_pcp; ++to) {
        if (rank(to) < rank(best)) best = to;
      }
    }
    for (Amount over = std::reduce(pcp.begin(), pcp.end()) - pool_; over > 0;) over -= cut(pcp, over);
    return pcp;
  }

  /// A way to take PCP from one category. The members are in the order in which they matter, and less is
  /// better.
  struct Cut {
    bool loses_something = false;
    bool spares_the_donor = false;
    /// In thousandths of a point.
    Amount loss_for_each_pcp = 0;
    Amount freed = 0;
    /// Below zero, so that the fullest category gives first.
    Amount minus_pcp = 0;
    std::size_t category = 0;

    auto operator<=>(const Cut&) const = default;
  };

  /// Lowers the category that loses least for each PCP, and returns by how many.
  Amount cut(std::vector<Amount>& pcp, Amount over) {
    std::vector<Cut> cuts;
    for (std::size_t at = 0; at < pcp.size(); ++at) {
      for (Amount freed = 1; freed <= pcp[at] - floors_[at]; ++freed) {
        const Amount lost = std::max<Amount>(0, loss(at, pcp[at] - freed) - loss(at, pcp[at]));
        cuts.push_back({.loses_something = lost > 0,
                        .spares_the_donor = approach_.donor != Id<Category>{at},
                        .loss_for_each_pcp = lost * 1000 / std::min(freed, over),
                        .freed = freed,
                        .minus_pcp = -pcp[at],
                        .category = at});
      }
    }
    const Cut best = std::ranges::min(cuts);
    pcp[best.category] -= best.freed;
    return best.freed;
  }

  /// Only the first that is short, since what it gives up changes what the later ones need.
  bool cut_back_a_category(const std::vector<Amount>& pcp) {
    for (std::size_t at = 0; at <= category::proficiencies.index; ++at) {
      if (lacking(at, pcp[at]) == 0) continue;
      cut_back(draft_, approach_, {at}, lacking(at, pcp[at]));
      Needs needs(draft_.rules, draft_.choices());
      if (shortfall(needs, {at}, pcp[at]) > allowed_[at]) floors_[at] = pcp[at] + 1;
      repair_rules_again();
      return true;
    }
    return false;
  }

  void repair_rules_again() {
    if (!approach_.tolerated) repair_rules(draft_, approach_);
  }

  Draft& draft_;
  const Approach& approach_;
  const std::vector<Amount> wanted_;
  const Amount cap_;
  const Amount pool_;
  /// The shortfall that each category may keep.
  std::vector<Amount> allowed_;
  /// The PCP below which each cannot be paid for.
  std::vector<Amount> floors_;
  std::vector<Amount> lacking_;
};

}  // namespace

bool repair_budgets(Draft& draft, const Approach& approach) {
  return BudgetRepairer(draft, approach).repair();
}

}  // namespace muster::swords
