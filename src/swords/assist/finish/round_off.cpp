#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/spending.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

/// How much the derived values rise in all, or nothing if any of them falls.
std::optional<Amount> clear_gain(const Stats& before, const Stats& after) {
  Amount gain = 0;
  for (std::size_t at = 0; at < derived::count; ++at) {
    if (after.derived[at] < before.derived[at]) return std::nullopt;
    gain += after.derived[at] - before.derived[at];
  }
  return gain;
}

class Rounder {
 public:
  Rounder(Spending& spending, std::span<const Amount> own)
      : role_(spending.role),
        own_(own),
        build_(spending.draft.build()),
        effects_(build_),
        levels_(spending.draft.change().attributes) {}

  /// False once no move gains anything for nothing.
  bool move_a_point() {
    const Stats before = stats_of(build_, effects_);
    std::optional<std::pair<std::size_t, std::size_t>> best;
    std::pair<Amount, Amount> most{0, limits::quantity};
    for (std::size_t from = 0; from < levels_.size(); ++from) {
      if (!can_spare(from, before)) continue;
      for (std::size_t to = 0; to < levels_.size(); ++to) {
        if (to == from || levels_[to] >= build_.tables.numbers.attribute_max ||
            price_of(to, levels_[to] + 1) != price_of(from, levels_[from]))
          continue;
        const std::pair gain(clear_gain(before, stats_with({{from, -1}, {to, 1}})).value_or(0),
                             rating_of(role_.attributes, {to}) - rating_of(role_.attributes, {from}));
        if (gain <= most) continue;
        most = gain;
        best = {from, to};
      }
    }
    if (!best) return false;
    --levels_[best->first];
    ++levels_[best->second];
    return true;
  }

 private:
  /// The build borrows the choices, so its stats follow the levels.
  Stats stats_with(std::initializer_list<std::pair<std::size_t, Amount>> changes) {
    for (const auto& [at, change] : changes) levels_[at] += change;
    Stats stats = stats_of(build_, effects_);
    for (const auto& [at, change] : changes) levels_[at] -= change;
    return stats;
  }

  Amount price_of(std::size_t at, Amount level) const {
    const Attribute& attribute = build_.tables.attributes[{at}];
    return attribute_cost(build_.tables, attribute, level) -
           attribute_cost(build_.tables, attribute, level - 1);
  }

  /// One that goes into no derived value, as Health does not, loses nothing to rounding.
  bool can_spare(std::size_t at, const Stats& now) {
    return levels_[at] > own_[at] && now.attributes[at] > least_attribute &&
           stats_with({{at, -2}}).derived != now.derived;
  }

  const Role& role_;
  std::span<const Amount> own_;
  const Build& build_;
  const Effects effects_;
  std::vector<Amount>& levels_;
};

}  // namespace

void round_off_attributes(Spending& spending, std::span<const Amount> own) {
  Rounder rounder(spending, own);
  while (rounder.move_a_point()) {
  }
}

}  // namespace muster::swords
