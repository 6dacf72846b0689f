// School, level, proficiencies, talents and manoeuvres.
#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/spending.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

Amount first_level(const Tables& tables) { return std::max<Amount>(1, tables.school_levels.lowest); }

/// A school is no bargain if it leaves too little for the levels or the gear.
bool is_within_means(const Build& build, const School& school, Amount proficiencies) {
  const Amount points = build.budgets.proficiencies.total;
  const Amount basics = school_level_cost(build.tables, first_level(build.tables)) +
                        training_cost(build, school, {proficiencies, proficiencies});
  return school.slots >= proficiencies && school.cost + std::max(basics, points * 2 / 3) <= points &&
         school.fee.copper * 2 <= build.budgets.money.left() && school_option(build, school).enabled();
}

/// The cheapest school that teaches so many proficiencies, or failing that the cheapest.
const School* plain_school(const Build& build, Amount proficiencies) {
  const School* best = cheapest_school(build);
  for (const School& school : build.tables.schools) {
    const bool is_better = !best || best->slots < proficiencies || school.cost < best->cost;
    if (is_better && school.slots >= proficiencies && school_option(build, school).enabled()) best = &school;
  }
  return best;
}

bool is_useful(const Build& build, Id<Talent> id) {
  const auto is_owned = [&](const std::vector<Id<Item>>& group) { return owns_one_of(build.choices, group); };
  return !is_absurd(build, id) && std::ranges::all_of(build.tables.casting->talent_needs[id.index], is_owned);
}

/// What to name for a talent that asks: the main melee weapon, or what the tables suggest. Blank for nothing.
std::string choice_for(Spending& spending, const Build& build, const Talent& talent) {
  if (talent.asks != Talent::Asks::weapon) return spending.detail_for(talent);
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (thing.item && thing.item->kind == ItemKind::melee && is_proficient(build, *thing.item))
      return thing.item->name;
  }
  return {};
}

void learn_talents(Spending& spending) {
  const Build& build = spending.draft.build();
  const Table<Talent>& talents = spending.tables.talents;
  const Amount slots = slots_at_level(build, spending.tables.school_levels.talents);
  const Stats stats = stats_of(build);
  // Talents change nothing that the build has added up.
  std::vector<Learned<Talent>>& learned = spending.draft.change().talents;
  for (Learned<Talent>& own : learned) {
    if (own.id && own.choice.empty() && talents[*own.id].asks != Talent::Asks::nothing)
      own.choice = choice_for(spending, build, talents[*own.id]);
  }
  const auto learn = [&](Id<Talent> id) {
    if (std::ssize(learned) >= slots || std::ranges::count(learned, id, &Learned<Talent>::id) > 0 ||
        !talent_option(build, stats, talents[id]).enabled() || !is_useful(build, id))
      return;
    const bool asks = talents[id].asks != Talent::Asks::nothing;
    std::string choice = asks ? choice_for(spending, build, talents[id]) : "";
    if (!asks || !choice.empty()) learned.push_back({.id = id, .choice = std::move(choice)});
  };
  const std::vector<Id<Talent>>& liked = spending.role.talents;
  for (const std::size_t at : spending.shuffled(liked.size())) learn(liked[at]);
  for (const Id<Talent> id : liked) learn(id);
  for (std::size_t at = 0; at < talents.size() && std::ssize(learned) < slots; ++at) learn({at});
}

void learn_manoeuvres(Spending& spending, std::vector<Learned<Manoeuvre>> Choices::* list,
                      const std::vector<Amount>& by_level) {
  const Amount slots = slots_at_level(spending.draft.build(), by_level);
  const std::vector<Learned<Manoeuvre>>& learned = spending.draft.choices().*list;
  if (std::ssize(learned) >= slots) return;
  const auto learn = [&](Id<Manoeuvre> id) {
    if (std::ssize(learned) < slots && std::ranges::count(learned, id, &Learned<Manoeuvre>::id) == 0)
      (spending.draft.change().*list).push_back({id});
  };
  const std::vector<Id<Manoeuvre>>& liked = spending.role.manoeuvres;
  for (const std::size_t at : spending.shuffled(liked.size())) learn(liked[at]);
  for (std::size_t at = 0; at < spending.tables.manoeuvres.size(); ++at) learn({at});
}

/// Of one more proficiency.
Amount next_price(const Build& build) {
  if (!build.school) return 0;
  const Training now = training_of(build.choices);
  return training_cost(build, *build.school, {now.proficiencies + 1, now.levels + 1}) -
         training_cost(build, *build.school, now);
}

/// The role's own, and then for any points left over more ways to fight hand to hand.
void learn_further_proficiencies(Spending& spending) {
  const auto learn = [&](Id<Proficiency> id) {
    if (!can_learn(spending.draft.build(), id)) return;
    spending.draft.change().proficiencies[id.index] = 1;
    if (is_used_with_a_weapon(spending.tables, id)) arm_proficiencies(spending);
  };
  for (const Id<Proficiency> id : spending.role.proficiencies) learn(id);
  if (spending.role.weak) return;
  // The tables end with the lightest: fists, wrestling and the dagger.
  for (std::size_t at = spending.tables.proficiencies.size(); at-- > 0;) {
    if (spending.draft.build().budgets.proficiencies.left() <= 0) return;
    // One that is free uses up no points, and would only add a weapon to carry.
    if (spending.tables.proficiencies[{at}].kind == Proficiency::Kind::melee &&
        next_price(spending.draft.build()) > 0)
      learn({at});
  }
}

}  // namespace

bool can_learn(const Build& build, Id<Proficiency> proficiency) {
  if (!build.school || build.choices.proficiencies[proficiency.index] > 0 || is_absurd(build, proficiency) ||
      proficiency_field(build, build.tables.proficiencies[proficiency]).max == 0)
    return false;
  if (training_of(build.choices).proficiencies == 0 || build.choices.school_level > 0) return true;
  return next_price(build) + school_level_cost(build.tables, 1) <= build.budgets.proficiencies.left();
}

Amount needed_proficiencies(const Build& build, const Role& role) {
  std::vector<Amount> levels = build.choices.proficiencies;
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (!thing.item || thing.item->proficiencies.empty()) continue;
    const std::vector<Id<Proficiency>>& any_of = thing.item->proficiencies;
    if (std::ranges::none_of(any_of, [&](Id<Proficiency> id) { return levels[id.index] > 0; }))
      levels[any_of.front().index] = 1;
  }
  Amount count = 0;
  bool fights_close = false;
  for (std::size_t at = 0; at < levels.size(); ++at) {
    if (levels[at] == 0) continue;
    ++count;
    fights_close = fights_close || build.tables.proficiencies[{at}].kind == Proficiency::Kind::melee;
  }
  const auto shoots = [&](const Kit& kit) {
    return build.tables.items[kit.front()].kind == ItemKind::missile;
  };
  if (count == 0 && !role.weapons.empty() && std::ranges::any_of(role.weapons.front(), shoots)) ++count;
  return count + (fights_close ? 0 : 1);
}

void choose_school(Spending& spending) {
  const Tables& tables = spending.tables;
  if (const Build& build = spending.draft.build(); !build.school && !build.choices.school.unknown) {
    const Amount proficiencies = needed_proficiencies(build, spending.role);
    const School* school = nullptr;
    for (const std::size_t at : spending.shuffled(spending.role.schools.size())) {
      const School& liked = tables.schools[spending.role.schools[at]];
      if (is_within_means(build, liked, proficiencies) && (!school || liked.cost > school->cost))
        school = &liked;
    }
    if (!school) school = plain_school(build, proficiencies);
    if (school && school_option(build, *school).enabled())
      set_school(spending.draft.change(), tables, tables.schools.id_of(*school));
  }
  const School* school = spending.draft.build().school;
  if (school && !school->choose_one.empty() && spending.draft.choices().school_bonus.empty())
    spending.draft.change().school_bonus =
        school->choose_one[{spending.random.below(school->choose_one.size())}].id;
}

void spend_proficiency_points(Spending& spending) {
  const NumberField level = school_level_field(spending.draft.build());
  const Amount wanted = std::min(level.max, spending.role.most.school_level);
  if (wanted > level.value) spending.draft.change().school_level = wanted;
  learn_further_proficiencies(spending);
}

void fill_slots(Spending& spending) {
  const SchoolLevels& levels = spending.tables.school_levels;
  learn_talents(spending);
  learn_manoeuvres(spending, &Choices::superior_manoeuvres, levels.superior_manoeuvres);
  learn_manoeuvres(spending, &Choices::mastery_manoeuvres, levels.mastery_manoeuvres);
}

}  // namespace muster::swords
