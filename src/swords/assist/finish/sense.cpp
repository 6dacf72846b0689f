#include "swords/assist/finish/sense.hpp"

#include "core/text.hpp"
#include "swords/assist/draft.hpp"

namespace muster::swords {
namespace {

const Clash& clash_of(const Tables& tables, const Perk& bane) {
  return tables.casting->clashes[tables.banes.id_of(bane).index];
}

template <class Test>
bool any_clash(const Build& build, Test test) {
  return std::ranges::any_of(build.owned_perks, [&](const OwnedPerk& owned_perk) {
    return owned_perk.perk->side == Side::banes && test(clash_of(build.tables, *owned_perk.perk));
  });
}

bool spoils_a_choice(const Build& build, const Clash& clash) {
  const Choices& choices = build.choices;
  const auto has_perk = [&](const Perk* perk) { return build.owned_perks.has(*perk); };
  const auto has_skill = [&](const SkillName& skill) {
    return build.skills.level(build.skills.of(skill)) > 0;
  };
  const auto is_trained = [&](Id<Proficiency> id) { return choices.proficiencies[id.index] > 0; };
  const auto has_talent = [&](Id<Talent> id) {
    return std::ranges::count(choices.talents, id, &Learned<Talent>::id) > 0;
  };
  return clash.one_handed || std::ranges::any_of(clash.perks, has_perk) ||
         std::ranges::any_of(clash.skills, has_skill) ||
         std::ranges::any_of(clash.proficiencies, is_trained) ||
         std::ranges::any_of(clash.talents, has_talent);
}

}  // namespace

bool is_absurd(const Build& build, const Perk& perk) {
  return any_clash(build, [&](const Clash& clash) { return contains(clash.perks, &perk); }) ||
         (perk.side == Side::banes && spoils_a_choice(build, clash_of(build.tables, perk)));
}

bool is_absurd(const Build& build, const SkillName& skill) {
  return any_clash(build, [&](const Clash& clash) {
    return std::ranges::count(clash.skills, skill.key, &SkillName::key) > 0;
  });
}

bool is_absurd(const Build& build, Id<Proficiency> proficiency) {
  return any_clash(build, [&](const Clash& clash) { return contains(clash.proficiencies, proficiency); });
}

bool is_absurd(const Build& build, Id<Talent> talent) {
  return any_clash(build, [&](const Clash& clash) { return contains(clash.talents, talent); });
}

bool is_one_handed(const Build& build) {
  return std::ranges::any_of(build.choices.banes, [&](const PerkEntry& entry) {
    return entry.perk && entry.rank > 0 &&
           clash_of(build.tables, build.tables.banes[*entry.perk]).one_handed &&
           !fold(entry.detail).ends_with("leg");
  });
}

std::vector<const std::vector<Id<Item>>*> supplies_for(const Tables& tables, const Item& weapon) {
  std::vector<const std::vector<Id<Item>>*> groups;
  const auto add = [&](const Supplies& supplies) {
    for (const std::vector<Id<Item>>& group : supplies) groups.push_back(&group);
  };
  // A player's own weapon has no id.
  if (!weapon.id.empty()) add(tables.casting->item_needs[tables.items.id_of(weapon).index]);
  for (const Id<Proficiency> id : weapon.proficiencies) add(tables.casting->proficiency_needs[id.index]);
  return groups;
}

bool owns_one_of(const Choices& choices, const std::vector<Id<Item>>& items) {
  return std::ranges::any_of(choices.inventory, [&](const Possession& own) {
    return own.listed && own.quantity > 0 && contains(items, *own.listed);
  });
}

}  // namespace muster::swords
