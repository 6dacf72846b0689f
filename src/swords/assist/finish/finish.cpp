#include "swords/assist/finish/finish.hpp"

#include "core/text.hpp"
#include "swords/assist/advice/kit.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

constexpr int attempts = 8;

Amount likeness(const Build& build, const Role& role) {
  const Choices& choices = build.choices;
  Amount points = 0;
  const auto count = [&](const auto& liked, const auto& choice, Amount worth) {
    if (choice && contains(liked, *choice)) points += worth;
  };
  count(role.schools, choices.school, 6);
  if (choices.social_class.id != build.tables.lowest_class()) count(role.classes, choices.social_class, 6);
  for (const PerkEntry& boon : choices.boons) count(role.boons, boon.perk, 2);
  for (const PacketCopy& copy : choices.packets) {
    count(role.packets, copy.packet, 2);
    if (!role.packets.empty() && copy.packet == role.packets.front()) points += 6;
  }
  for (const SkillName& skill : role.skills) points += std::min<Amount>(3, build.skills.of(skill).bought);
  for (const auto* groups : {&role.weapons, &role.gear}) {
    for (const std::vector<Kit>& kits : *groups) {
      const auto is_met = [&](const Kit& kit) {
        const Item& item = build.tables.items[kit.front()];
        return std::ranges::any_of(choices.inventory,
                                   [&](const Possession& own) { return own.listed == kit.front(); }) ||
               std::ranges::any_of(item.proficiencies,
                                   [&](Id<Proficiency> id) { return choices.proficiencies[id.index] > 0; });
      };
      if (std::ranges::any_of(kits, is_met)) points += &kits == role.weapons.data() ? 6 : 1;
    }
  }
  const Amount lowest = std::ranges::min(choices.attributes);
  for (const auto& [id, share] : role.attributes)
    points += (choices.attributes[id.index] - lowest) * (share - Role::usual_share) / 3;
  return points;
}

/// PCP that the player put into Race are meant for one that needs them.
std::optional<Id<Race>> race_for(const Build& build, Random& random) {
  std::optional<Id<Race>> best;
  for (const Race& race : build.tables.races) {
    if (race.tier <= build.points(category::race) && (!best || race.tier > build.tables.races[*best].tier))
      best = build.tables.races.id_of(race);
  }
  return best ? best : draw_race(build.tables, build.power_level.max_per_category, random);
}

/// Trades the role's usual gear for the best that its manner allows, and leaves a tenth of the purse to live
/// on.
Choices well_armoured(const Rulebook& rules, Choices choices, const Role& role, std::size_t own_entries) {
  if (role.armour == Manner::listed || role.weak || !choices.race) return choices;
  const Build build(rules, choices);
  const KitWish wish{.spend = Money{std::max<Amount>(0, build.budgets.money.left()) * 9 / 10},
                     .kept_entries = own_entries,
                     .manner = role.armour,
                     .best_armour = build.tables.casting->peoples[(*choices.race).index].best_armour};
  const KitPlan plan = plan_kit(Play(build), typical_foes(rules, build.power_level), wish);
  return with_kit(std::move(choices), plan);
}

}  // namespace

Random seeded(std::string_view seed, Amount number) {
  std::uint64_t state = 0;
  for (const char byte : trim(seed)) state = Random(state ^ static_cast<unsigned char>(byte)).next();
  return Random(Random(state + static_cast<std::uint64_t>(number)).next());
}

const Role& likeliest_role(const Build& build, Random& random) {
  static const Role without_tastes;
  const Role* best = &without_tastes;
  Amount highest = 0;
  for (const Role& role : build.tables.casting->roles) {
    if (role.weak) continue;
    const Amount points = likeness(build, role) * 100 + random.between(0, 99);
    if (best != &without_tastes && points <= highest) continue;
    best = &role;
    highest = points;
  }
  return *best;
}

std::optional<Id<Race>> draw_race(const Tables& tables, Amount pcp, Random& random) {
  std::optional<Id<Race>> drawn;
  Amount total = 0;
  for (const Race& race : tables.races) {
    if (race.tier > tables.categories[category::race].gives(pcp)) continue;
    const Id<Race> id = tables.races.id_of(race);
    const Amount frequency = tables.casting->peoples[id.index].frequency;
    total += frequency;
    if (!drawn || (frequency > 0 && random.between(1, total) <= frequency)) drawn = id;
  }
  return drawn;
}

void take_race(Draft& draft, Id<Race> race) {
  Choices& choices = draft.change();
  choices.race = {race};
  for (std::size_t at = 0; at < choices.attributes.size(); ++at) {
    choices.attributes[at] =
        std::max(choices.attributes[at], lowest_attribute(draft.tables, &draft.tables.races[race], {at}));
  }
}

void spend_all(Spending& spending, Amount flaws) {
  const std::vector<Amount> own_attributes = spending.draft.choices().attributes;
  spend_pcp(spending);
  spend_attribute_points(spending);
  spend_boon_points(spending, flaws);
  if (!spending.role.weak) round_off_attributes(spending, own_attributes);
  for (const auto step : {spend_skill_points, spend_art_points, choose_school, buy_weapons,
                          spend_proficiency_points, buy_gear, fill_slots, spend_wealth_points})
    step(spending);
}

Choices finish(const Rulebook& rules, const Choices& choices, const Role& role, Random& random) {
  const Build start(rules, choices);
  Choices best = choices;
  std::size_t fewest_errors = errors_of(start).size() + 1;
  // Chance can lead into a corner, as when no bane fits what is left under the cap.
  for (int attempt = 0; attempt < attempts && fewest_errors > 0; ++attempt) {
    Draft draft(rules, choices);
    const auto race = choices.race || choices.race.unknown ? choices.race.id : race_for(start, random);
    if (race) take_race(draft, *race);
    Spending spending{draft, role, random};
    if (attempt > 0) spending.bearable_banes = 0;
    spend_all(spending, 0);
    if (const std::size_t errors = errors_of(draft.build()).size(); errors < fewest_errors) {
      fewest_errors = errors;
      best = std::move(draft).take();
    }
  }
  return well_armoured(rules, std::move(best), role, choices.inventory.size());
}

}  // namespace muster::swords
