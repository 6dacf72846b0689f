// Boons and banes.
#include "core/text.hpp"
#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/spending.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

/// How often a list is gone through, each time for one more rank or instance.
constexpr int perk_rounds = 12;
/// What a bane that the role does not name may be worth, until nothing milder is left.
constexpr Amount mild_bane = 5;
/// How often one boon is taken, until nothing else is left to buy.
constexpr Amount usual_repeats = 2;

Amount score(Spending& spending) { return spending.draft.build().budgets.boons_banes.left(); }

/// Whether it could undo what is chosen already, makes no sense beside it, or hands a choice to the GM.
bool unsettles(const Build& build, const Perk& perk) {
  const auto cuts = [](Amount percent) { return percent < 100; };
  const auto weakens = [](const Modifiers& modifiers) {
    return std::ranges::any_of(modifiers.attributes,
                               [](Rated<Attribute> change) { return change.amount < 0; });
  };
  const auto hobbles = [&](const Modifiers& modifiers) {
    const Amount change = rating_of(modifiers.derived, derived::mobility);
    return change < 0 && stats_of(build)[derived::mobility] + change < least_mobility;
  };
  return perk.bonus_points > 0 || school_forbids(build, perk) || is_absurd(build, perk) ||
         std::ranges::any_of(perk.modifiers, hobbles) ||
         (build.budgets.money.spent > 0 && std::ranges::any_of(perk.money_percent, cuts)) ||
         (build.budgets.wealth_points.spent > 0 && std::ranges::any_of(perk.wealth_points_percent, cuts)) ||
         (!build.choices.talents.empty() && std::ranges::any_of(perk.modifiers, weakens));
}

std::string new_detail(Spending& spending, const Perk& perk) {
  if (perk.detail == Perk::Detail::distinct) {
    const OwnedPerk* owned_perk = spending.draft.build().owned_perks.find(perk);
    for (const std::size_t at : spending.shuffled(perk.detail_options.size())) {
      const std::string& option = perk.detail_options[at];
      const auto has_it = [&](const OwnedPerk::Instance& instance) {
        return instance.entry && fold(instance.entry->detail) == fold(option);
      };
      if (!owned_perk || std::ranges::none_of(owned_perk->instances, has_it)) return option;
    }
    return {};
  }
  std::string detail = spending.detail_for(perk);
  const Table<HitLocation>& body = spending.tables.hit_locations;
  if (detail.empty() && perk.detail == Perk::Detail::hit_location && !body.empty())
    detail = body[{spending.random.below(body.size())}].name;
  return detail;
}

void take(Spending& spending, const Perk& perk, Amount value) {
  std::string detail = perk.detail ? new_detail(spending, perk) : "";
  const std::size_t entries = spending.draft.choices().perks(perk.side).size();
  spending.draft.set(perk, value);
  if (std::vector<PerkEntry>& list = spending.draft.change().perks(perk.side); list.size() > entries)
    list.back().detail = std::move(detail);
}

/// Buys one more rank or instance, if so many points pay for it.
bool buy_more(Spending& spending, const Perk& boon, Amount points) {
  const Build& build = spending.draft.build();
  const NumberField field = perk_field(build, boon, points);
  if (field.value >= field.max || unsettles(build, boon)) return false;
  // House rules may price a higher rank below a lower one, and then only the highest is sure to be paid for.
  const bool in_order = boon.counted() || std::ranges::is_sorted(boon.costs);
  take(spending, boon, in_order ? field.value + 1 : field.max);
  return true;
}

/// Takes one more rank or instance, if that earns something, at most `most`, and stays within the cap.
bool suffer_more(Spending& spending, const Perk& bane, Amount most = limits::quantity) {
  const Build& build = spending.draft.build();
  const NumberField field = perk_field(build, bane, 0);
  if (field.value >= field.max || unsettles(build, bane)) return false;
  const OwnedPerk* held = build.owned_perks.find(bane);
  const bool new_entry = bane.counted() || field.value == 0;
  if (!new_entry && !std::ranges::all_of(held->instances, &OwnedPerk::Instance::earns)) return false;
  const Amount gain = new_entry
                          ? bane_points(build, bane, 1)
                          : bane_points(build, bane, field.value + 1) - bane_points(build, bane, field.value);
  const PerkPoints points = perk_points(build);
  if (gain <= 0 || gain > std::min(most, points.cap - points.banes)) return false;
  take(spending, bane, field.value + 1);
  return true;
}

void pick_class_boons(Spending& spending) {
  const Role& role = spending.role;
  const SocialClass& social_class = spending.draft.build().social_class;
  const std::vector<std::size_t> order = spending.shuffled(social_class.free_boons.size());
  // A class offers few, and a role that likes one of them would otherwise always have it.
  const std::vector<Id<Perk>>* liked = spending.random.chance(50) ? &role.boons : nullptr;
  for (const std::vector<Id<Perk>>* wanted : {&role.sure_boons, liked, {}}) {
    for (const std::size_t at : order) {
      const std::vector<Ref<Perk>>& picks = spending.draft.choices().class_boons;
      if (std::ssize(picks) >= social_class.picks) return;
      const Id<Perk> id = social_class.free_boons[at].id;
      if (wanted && !contains(*wanted, id)) continue;
      const Build& build = spending.draft.build();
      const Perk& boon = spending.tables.boons[id];
      const bool picked = std::ranges::any_of(picks, [&](const Ref<Perk>& pick) { return pick == id; });
      if (!picked && barred_reason(build, boon).empty() && !unsettles(build, boon))
        spending.draft.change().class_boons.push_back({id});
    }
  }
}

}  // namespace

void take_needed_banes(Spending& spending, Amount flaws) {
  const Table<Perk>& banes = spending.tables.banes;
  std::vector<const Perk*> taken;
  for (const std::size_t at : spending.shuffled(spending.role.banes.size())) {
    if (score(spending) >= 0 && std::ssize(taken) >= flaws) return;
    const std::vector<Id<Perk>>& group = spending.role.banes[at];
    if (std::ranges::any_of(group, [&](Id<Perk> id) { return spending.draft.value_of(banes[id]) > 0; }))
      continue;
    for (const std::size_t choice : spending.shuffled(group.size())) {
      if (!suffer_more(spending, banes[group[choice]])) continue;
      taken.push_back(&banes[group[choice]]);
      break;
    }
  }
  for (int round = 0; round < perk_rounds && score(spending) < 0; ++round) {
    for (const Perk* bane : taken) {
      if (score(spending) < 0) suffer_more(spending, *bane);
    }
    // Only when a third rank of the role's own was not enough.
    if (round < 1) continue;
    for (const std::size_t at : spending.shuffled(banes.size())) {
      if (score(spending) < 0) suffer_more(spending, banes[{at}], mild_bane * round);
    }
  }
}

void spend_boon_points(Spending& spending, Amount flaws) {
  const Table<Perk>& boons = spending.tables.boons;
  pick_class_boons(spending);
  for (const Id<Perk> id : spending.role.sure_boons) {
    if (spending.draft.value_of(boons[id]) > 0) continue;
    const Amount on_credit = std::min(mild_bane, perk_points(spending.draft.build()).spendable());
    buy_more(spending, boons[id], spending.bearable_banes > 0 ? on_credit : score(spending));
  }
  take_needed_banes(spending, flaws);

  const auto buy_sparingly = [&](const Perk& boon) {
    if (score(spending) > 0 && (!boon.counted() || spending.draft.value_of(boon) < usual_repeats))
      buy_more(spending, boon, score(spending));
  };
  // What can be taken again and again is small change, so the rest come first.
  const std::vector<std::size_t> order = spending.shuffled(spending.role.boons.size());
  for (int round = 0; round < usual_repeats + 2 && score(spending) > 0; ++round) {
    for (const std::size_t at : order) {
      const Perk& boon = boons[spending.role.boons[at]];
      const bool is_change = boon.counted() && boon.costs.front() == 1;
      if (round >= 2 || !is_change) buy_sparingly(boon);
    }
  }
  if (score(spending) <= 0) return;
  // Then what suits somebody, and only then anything at all.
  for (const std::size_t at : spending.shuffled(spending.tables.casting->roles.size())) {
    for (const Id<Perk> id : spending.tables.casting->roles[{at}].boons) buy_sparingly(boons[id]);
  }
  for (int round = 0; round < perk_rounds && score(spending) > 0; ++round) {
    for (const std::size_t at : spending.shuffled(boons.size())) {
      if (score(spending) > 0) buy_more(spending, boons[{at}], score(spending));
    }
  }
}

}  // namespace muster::swords
