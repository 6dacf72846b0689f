// What goes when a budget is overspent: as little as pays the difference.
#include "swords/assist/finish/finish.hpp"
#include "swords/assist/repair/repairing.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

void cut_back_race(Draft& draft) {
  const Table<Race>& races = draft.tables.races;
  const Race& lowest = *std::ranges::min_element(races, {}, &Race::tier);
  if (lowest.tier <= draft.build().points(category::race)) take_race(draft, races.id_of(lowest));
}

/// The nearest pair that the PCP pay for. A step of class counts for more than one of wealth.
void cut_back_class(Draft& draft, const Approach& approach) {
  const Build& build = draft.build();
  const Table<SocialClass>& classes = draft.tables.classes;
  const bool keeps_both = approach.keeps("class_and_wealth");
  std::optional<Amount> nearest;
  Choices& choices = draft.change();
  for (const SocialClass& social_class : classes) {
    if (&social_class != &build.social_class && (keeps_both || approach.keeps("social_class"))) continue;
    for (const SocialClass& wealth : classes) {
      if (&wealth != &build.wealth && (keeps_both || approach.keeps("wealth"))) continue;
      const Amount distance = 3 * std::abs(social_class.level - build.social_class.level) +
                              2 * std::abs(wealth.level - build.wealth.level);
      if (pcp_required(social_class, wealth) > build.pcp(category::wealth) ||
          (nearest && distance >= *nearest))
        continue;
      nearest = distance;
      choices.social_class.id = classes.id_of(social_class);
      choices.wealth.id = classes.id_of(wealth);
    }
  }
  repair_class_boons(draft);
}

/// From the highest, with Intelligence last since skills hang on it.
void cut_back_attributes(Draft& draft, const Approach& approach, Amount points) {
  const Tables& tables = draft.tables;
  const Race* race = draft.build().race;
  std::vector<Amount>& levels = draft.change().attributes;
  while (points > 0) {
    std::optional<std::size_t> highest;
    const auto height = [&](std::size_t at) { return at == attribute::intelligence.index ? 0 : levels[at]; };
    for (std::size_t at = 0; at < levels.size(); ++at) {
      if (levels[at] > lowest_attribute(tables, race, {at}) &&
          !approach.keeps("attributes", tables.attributes[{at}].id) &&
          (!highest || height(at) >= height(*highest)))
        highest = at;
    }
    if (!highest) return;
    const Attribute& attribute = tables.attributes[{*highest}];
    const Amount level = --levels[*highest];
    points -= attribute_cost(tables, attribute, level + 1) - attribute_cost(tables, attribute, level);
  }
}

/// What the perk would be worth at each value from 0 to its own.
std::vector<Amount> worth_by_value(const Build& build, const OwnedPerk& owned_perk) {
  const Perk& perk = *owned_perk.perk;
  const bool is_boon = perk.side == Side::boons;
  std::vector<Amount> worths{0};
  if (perk.counted()) {
    Amount sum = 0;
    for (const OwnedPerk::Instance& instance : owned_perk.instances) {
      sum += is_boon            ? at_level(perk.costs, instance.rank)
             : instance.earns() ? bane_points(build, perk, instance.rank)
                                : 0;
      worths.push_back(std::max<Amount>(0, sum - owned_perk.discount));
    }
    return worths;
  }
  for (Amount rank = 1; rank <= std::min(owned_perk.rank(), perk.ranks()); ++rank) {
    OwnedPerk lowered = owned_perk;
    for (OwnedPerk::Instance& instance : lowered.instances) instance.rank = std::min(instance.rank, rank);
    worths.push_back(is_boon ? lowered.cost() : bane_points(build, lowered));
  }
  return worths;
}

/// A boon or bane at a lower value, and the points that this frees.
struct Lowering {
  const Perk* perk = nullptr;
  Amount value = 0;
  Amount freed = 0;
  /// Among equals, the first in the file goes.
  std::size_t place = 0;
};

/// The dearest go whole, until one is enough for the rest. Of those, the one that frees least is lowered.
void drop_perks(Draft& draft, const Approach& approach, Side side, Amount points) {
  if (points <= 0) return;
  const Build& build = draft.build();
  std::vector<Lowering> lowerings;
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->side != side || approach.keeps(key_of(side), owned_perk.perk->id)) continue;
    const std::vector<Amount> worths = worth_by_value(build, owned_perk);
    for (std::size_t value = worths.size() - 1; value-- > 0;) {
      if (const Amount freed = worths.back() - worths[value]; freed > 0)
        lowerings.push_back({owned_perk.perk, static_cast<Amount>(value), freed, lowerings.size()});
    }
  }
  std::ranges::sort(lowerings, {}, [](const Lowering& one) { return std::pair(-one.freed, one.place); });
  std::map<const Perk*, Amount> values;
  for (auto next = lowerings.begin(); next != lowerings.end() && points > 0; ++next) {
    if (values.contains(next->perk)) continue;
    const Lowering* best = &*next;
    for (auto other = next; other != lowerings.end() && other->freed >= points; ++other) {
      if (other->freed < best->freed && !values.contains(other->perk)) best = &*other;
    }
    values[best->perk] = best->value;
    points -= best->freed;
  }
  const Table<Perk>& perks = draft.tables.perks(side);
  std::erase_if(draft.change().perks(side), [&](const PerkEntry& entry) {
    const auto lowered = entry.perk ? values.find(&perks[*entry.perk]) : values.end();
    return lowered != values.end() && lowered->second == 0;
  });
  for (const auto& [perk, value] : values) {
    if (value > 0) draft.set(*perk, value);
  }
}

void cut_back_perks(Draft& draft, const Approach& approach, Amount points) {
  const Amount target = draft.build().budgets.boons_banes.left() + points;
  const auto lacking = [&] { return target - draft.build().budgets.boons_banes.left(); };
  const auto take_banes = [&] {
    if (approach.tolerated || lacking() <= 0) return;
    Random random(0);
    Spending spending{draft, likeliest_role(draft.build(), random), random};
    take_needed_banes(spending);
  };
  if (draft.rules.options.excess_banes == ExcessBanes::subtract)
    drop_perks(draft, approach, Side::banes, std::min(points, perk_points(draft.build()).excess()));
  if (approach.other_way) take_banes();
  drop_perks(draft, approach, Side::boons, lacking());
  take_banes();
}

/// Single levels where they are enough, the latest first.
void cut_back_skills(Draft& draft, const Approach& approach, Amount points) {
  Choices& choices = draft.change();
  const auto is_kept = [&](const BoughtSkill& skill) { return approach.keeps("skills", skill.name.id); };
  Amount singles = 0;
  for (const BoughtSkill& skill : choices.bought_skills) singles += is_kept(skill) ? 0 : skill.levels;
  for (std::size_t at = choices.packets.size(); at-- > 0 && points > singles;) {
    const Ref<Packet>& packet = choices.packets[at].packet;
    if (!packet || approach.keeps("packets", draft.tables.packets[*packet].id)) continue;
    choices.packets.erase(choices.packets.begin() + static_cast<std::ptrdiff_t>(at));
    points -= draft.tables.numbers.packet_cost;
  }
  for (std::size_t at = choices.bought_skills.size(); at-- > 0 && points > 0;) {
    BoughtSkill& skill = choices.bought_skills[at];
    const Amount levels = is_kept(skill) ? 0 : std::min(points, skill.levels);
    skill.levels -= levels;
    points -= levels;
    if (skill.levels == 0)
      choices.bought_skills.erase(choices.bought_skills.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

void cut_back_training(Draft& draft, const Approach& approach, Amount points) {
  const Tables& tables = draft.tables;
  const Amount target = draft.build().budgets.proficiencies.left() + points;
  const auto is_short = [&] { return draft.build().budgets.proficiencies.left() < target; };
  const auto lower_level = [&](Amount floor) {
    if (approach.keeps("school_level") || !is_short()) return;
    draft.change().school_level = std::min(draft.choices().school_level, tables.school_levels.highest());
    while (draft.choices().school_level > std::max(floor, tables.school_levels.lowest) && is_short())
      --draft.change().school_level;
  };
  const auto drop_proficiencies = [&](Amount floor) {
    for (std::size_t at = tables.proficiencies.size(); at-- > 0;) {
      const Amount levels = draft.choices().proficiencies[at];
      if (levels == 0 || approach.keeps("proficiencies", tables.proficiencies[{at}].id) || !is_short() ||
          training_of(draft.choices()).proficiencies <= floor)
        continue;
      const Amount spent = draft.build().budgets.proficiencies.spent;
      draft.change().proficiencies[at] = 0;
      if (draft.build().budgets.proficiencies.spent == spent) draft.change().proficiencies[at] = levels;
    }
  };
  // A first level and a first proficiency are worth more than the rest, and more than a dear school.
  if (approach.other_way) drop_proficiencies(1);
  lower_level(1);
  drop_proficiencies(1);
  if (is_short() && draft.build().school != cheapest_school(draft.build())) leave_school(draft, approach);
  lower_level(0);
  drop_proficiencies(0);
  if (is_short()) leave_school(draft, approach);
}

}  // namespace

void leave_school(Draft& draft, const Approach& approach) {
  const Build& build = draft.build();
  if (!build.school || approach.keeps("school")) return;
  const School* cheapest = cheapest_school(build);
  if (cheapest && cheapest != build.school)
    set_school(draft.change(), draft.tables, draft.tables.schools.id_of(*cheapest));
  else if (!approach.tolerated)
    set_school(draft.change(), draft.tables, std::nullopt);
}

void cut_back(Draft& draft, const Approach& approach, Id<Category> category, Amount points) {
  if (category == category::race && !approach.keeps("race")) cut_back_race(draft);
  if (category == category::attributes) cut_back_attributes(draft, approach, points);
  if (category == category::boons_banes) cut_back_perks(draft, approach, points);
  if (category == category::skills) cut_back_skills(draft, approach, points);
  if (category == category::wealth) cut_back_class(draft, approach);
  if (category == category::proficiencies) cut_back_training(draft, approach, points);
}

}  // namespace muster::swords
