#include "swords/sections/effects.hpp"

#include <map>

#include "core/text.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

bool is_weapon_figure(Effect::Target on) {
  return on == Effect::Target(Figure::damage) || on == Effect::Target(Figure::thrust) ||
         on == Effect::Target(Figure::range) || on == Effect::Target(Figure::defence);
}

bool has_word(std::string_view name, const std::string& word) {
  return say(" {} ", fold(name)).find(say(" {} ", word)) != std::string::npos;
}

constexpr std::string_view choice_placeholder = "{choice}";

/// A weapon's own name is "Spear (Standard)", and a player may well name just "Spear".
bool is_the_one_named(std::string_view choice, const Item& weapon) {
  const std::string name = fold(choice);
  return !name.empty() && (name == fold(weapon.name) || name == weapon.id ||
                           name == fold(weapon.name.substr(0, weapon.name.find('('))));
}

bool is_for_weapon(const Adjustment& adjustment, const Tables& tables, const Item& weapon) {
  const std::vector<std::string>& weapons = adjustment.effect->weapons;
  return weapons.empty() || std::ranges::any_of(weapons, [&](const std::string& typed) {
           if (typed == choice_placeholder) return is_the_one_named(adjustment.choice, weapon);
           const auto proficiency = tables.proficiencies.find(typed);
           return proficiency ? std::ranges::count(weapon.proficiencies, *proficiency) > 0
                              : has_word(weapon.name, fold(typed));
         });
}

std::string condition_of(const Adjustment& adjustment) {
  const Effect& effect = *adjustment.effect;
  std::string when = !effect.when.empty() ? effect.when
                     : effect.at_rest     ? "at rest"
                                          : "with " + either(effect.weapons);
  if (const std::size_t at = when.find(choice_placeholder); at != std::string::npos)
    when.replace(at, choice_placeholder.size(),
                 adjustment.choice.empty() ? "the one you name" : adjustment.choice);
  return when;
}

/// The talent that asks for a choice on behalf of this one, which may be itself.
std::optional<Id<Talent>> asking_talent(const Table<Talent>& talents, Id<Talent> id) {
  // House rules can make talents follow each other in a circle.
  for (std::size_t steps = 0; steps < talents.size(); ++steps) {
    if (talents[id].asks != Talent::Asks::nothing) return id;
    if (!talents[id].follows) break;
    id = *talents[id].follows;
  }
  return std::nullopt;
}

}  // namespace

bool Adjustment::counts() const {
  return !effect ||
         (effect->when.empty() && !effect->at_rest && (effect->weapons.empty() || is_weapon_figure(on)));
}

Effects::Effects(const Build& build) : tables_(&build.tables) {
  if (build.race) {
    add(build.race->name, build.race->modifiers);
    for (const Effect& effect : build.race->effects) add(build.race->name, effect);
  }
  if (build.school) {
    add(build.school->name, build.school->modifiers);
    for (const SchoolBonus& given : build.school->bonuses) {
      for (const Effect& effect : given.effects) add(given.name, effect);
    }
  }
  if (const SchoolBonus* picked = picked_bonus(build)) {
    for (const Effect& effect : picked->effects) add(picked->name, effect);
  }
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    for (const OwnedPerk::Instance& instance : owned_perk.instances) {
      add(*owned_perk.perk, owned_perk.perk->counted() ? instance.rank : owned_perk.rank(), instance.entry);
      if (!owned_perk.perk->counted()) break;
    }
  }
  add_talents(build);
}

void Effects::add(std::string_view source, const Modifiers& modifiers) {
  for (const auto& [id, amount] : modifiers.attributes) adjustments_.push_back({source, id, amount});
  for (const auto& [id, amount] : modifiers.derived) adjustments_.push_back({source, id, amount});
}

void Effects::add(std::string_view source, const Effect& effect, Amount rank, std::string_view choice) {
  const Amount amount = effect.add.empty() ? 0 : at_level(effect.add, rank);
  if (amount != 0 || effect.add.empty())
    adjustments_.push_back({source, effect.on, amount, effect.percent, &effect, choice});
}

void Effects::add(const Perk& perk, Amount rank, const PerkEntry* entry) {
  if (entry && entry->overcome) return;
  if (!perk.modifiers.empty()) add(perk.name, at_level(perk.modifiers, rank));
  for (const Effect& effect : perk.effects) {
    if (effect.details.empty() ||
        (entry && std::ranges::count(effect.details, fold(entry->detail), fold) > 0))
      add(perk.name, effect, rank);
  }
}

void Effects::add_talents(const Build& build) {
  const std::vector<Learned<Talent>>& learned = build.choices.talents;
  std::vector<std::string_view> named;
  for (std::size_t at = 0; at < learned.size(); ++at) {
    if (!learned[at].id) continue;
    const Talent& talent = build.tables.talents[*learned[at].id];
    if (!talent.effects.empty() && named.empty()) named = talent_choices(build);
    for (const Effect& effect : talent.effects) add(talent.name, effect, 1, named[at]);
  }
}

Amount Effects::bonus(Effect::Target on) const {
  Amount sum = 0;
  for (const Adjustment& adjustment : adjustments_) {
    if (adjustment.on == on && adjustment.counts()) sum += adjustment.add;
  }
  return sum;
}

Amount Effects::bonus(Figure on, const Item& weapon) const {
  Amount sum = 0;
  for (const Adjustment& adjustment : adjustments_) {
    if (adjustment.on == Effect::Target(on) && adjustment.counts() &&
        is_for_weapon(adjustment, *tables_, weapon))
      sum += adjustment.add;
  }
  return sum;
}

Amount Effects::dice_with(Id<Derived> pool, const Item& weapon) const {
  Amount sum = 0;
  for (const Adjustment& adjustment : adjustments_) {
    if (adjustment.on == Effect::Target(pool) && !adjustment.counts() && adjustment.effect->when.empty() &&
        is_for_weapon(adjustment, *tables_, weapon))
      sum += adjustment.add;
  }
  return sum;
}

std::vector<std::string> Effects::conditions(Effect::Target on) const {
  std::vector<std::string> order;
  std::map<std::string, Amount> sums;
  for (const Adjustment& adjustment : adjustments_) {
    if (adjustment.on != on || adjustment.counts()) continue;
    std::string when = condition_of(adjustment);
    if (adjustment.percent != 100) when = say("{}% {}", adjustment.percent, when);
    const auto [sum, is_new] = sums.try_emplace(when, 0);
    sum->second += adjustment.add;
    if (is_new) order.push_back(std::move(when));
  }
  for (std::string& when : order) {
    if (const Amount sum = sums[when]; sum != 0) when = say("{} {}", Signed{sum}, when);
  }
  return order;
}

std::vector<std::string_view> talent_choices(const Build& build) {
  const std::vector<Learned<Talent>>& talents = build.choices.talents;
  std::map<Id<Talent>, std::vector<std::string_view>> named;
  for (const Learned<Talent>& learned : talents) {
    if (learned.id) named[*learned.id].push_back(trim(learned.choice));
  }
  std::map<Id<Talent>, std::size_t> copies_before;
  std::vector<std::string_view> choices;
  for (const Learned<Talent>& learned : talents) {
    std::string_view& choice = choices.emplace_back(trim(learned.choice));
    if (!learned.id) continue;
    const std::size_t copy = copies_before[*learned.id]++;
    const auto asking = asking_talent(build.tables.talents, *learned.id);
    if (choice.empty() && asking && copy < named[*asking].size()) choice = named[*asking][copy];
  }
  return choices;
}

}  // namespace muster::swords
