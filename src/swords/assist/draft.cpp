#include "swords/assist/draft.hpp"

#include "swords/editing/changes.hpp"

namespace muster::swords {

Draft::Draft(const Rulebook& rulebook, Choices choices)
    : rules(rulebook), tables(*rulebook.tables), choices_(std::move(choices)) {}

Choices& Draft::change() {
  stale_ = true;
  return choices_;
}

const Build& Draft::build() {
  if (stale_) build_.emplace(rules, choices_);
  stale_ = false;
  return *build_;
}

Amount Draft::value_of(const Perk& perk) {
  const OwnedPerk* owned_perk = build().owned_perks.find(perk);
  return owned_perk ? owned_perk->value() : 0;
}

void Draft::set(const Perk& perk, Amount value) {
  const Build& before = build();
  set_perk(change(), before, perk, value);
}

const School* cheapest_school(const Build& build) {
  const School* best = nullptr;
  for (const School& school : build.tables.schools) {
    const bool refuses = std::ranges::any_of(school.forbidden_banes, [&](Id<Perk> bane) {
      return build.owned_perks.has(build.tables.banes[bane]);
    });
    if (!refuses &&
        (!best || std::pair(school.cost, school.fee.copper) < std::pair(best->cost, best->fee.copper)))
      best = &school;
  }
  return best;
}

bool school_forbids(const Build& build, const Perk& bane) {
  return build.school && bane.side == Side::banes &&
         contains(build.school->forbidden_banes, build.tables.banes.id_of(bane));
}

}  // namespace muster::swords
