// School, level, proficiencies, talents and manoeuvres.
#include "swords/assist/spending.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

Amount first_level(const Tables& tables) { return std::max<Amount>(1, tables.school_levels.lowest); }

/// A school is no bargain if it leaves too little for the levels or the gear.
bool is_within_means(const Build& build, const School& school) {
  const Amount points = build.budgets.proficiencies.total;
  const Amount basics =
      school_level_cost(build.tables, first_level(build.tables)) + training_cost(build, school, {1, 1});
  return school.slots > 0 && school.cost + std::max(basics, points * 3 / 5) <= points &&
         school.fee.copper * 2 <= build.budgets.money.left() && school_option(build, school).enabled();
}

void learn_talents(Spending& spending) {
  const Build& build = spending.draft.build();
  const Table<Talent>& talents = spending.tables.talents;
  const Amount slots = slots_at_level(build, spending.tables.school_levels.talents);
  if (std::ssize(build.choices.talents) >= slots) return;
  const Stats stats = stats_of(build);
  // Talents change nothing that the build has added up.
  std::vector<Learned<Talent>>& learned = spending.draft.change().talents;
  const auto learn = [&](Id<Talent> id) {
    if (std::ssize(learned) < slots && std::ranges::count(learned, id, &Learned<Talent>::id) == 0 &&
        talent_option(build, stats, talents[id]).enabled())
      learned.push_back({id});
  };
  const std::vector<Id<Talent>>& liked = spending.role.talents;
  for (const std::size_t at : spending.shuffled(liked.size())) learn(liked[at]);
  for (const Id<Talent> id : liked) learn(id);
  for (const Talent& talent : talents) learn(talents.id_of(talent));
}

void learn_manoeuvres(Spending& spending) {
  const Amount slots =
      slots_at_level(spending.draft.build(), spending.tables.school_levels.superior_manoeuvres);
  const std::vector<Id<Manoeuvre>>& liked = spending.role.manoeuvres;
  for (const std::size_t at : spending.shuffled(liked.size())) {
    const std::vector<Learned<Manoeuvre>>& learned = spending.draft.choices().superior_manoeuvres;
    if (std::ssize(learned) < slots && std::ranges::count(learned, liked[at], &Learned<Manoeuvre>::id) == 0)
      spending.draft.change().superior_manoeuvres.push_back({liked[at]});
  }
}

}  // namespace

bool can_learn(const Build& build, Id<Proficiency> proficiency) {
  if (!build.school || build.choices.proficiencies[proficiency.index] > 0 ||
      proficiency_field(build, build.tables.proficiencies[proficiency]).max == 0)
    return false;
  const Training training = training_of(build.choices);
  if (training.proficiencies == 0) return true;
  const Amount price = training_cost(build, *build.school, {training.proficiencies + 1, training.levels + 1});
  const Budget& budget = build.budgets.proficiencies;
  const Amount extra = price - training_cost(build, *build.school, training);
  const bool has_a_level = build.choices.school_level > 0;
  return has_a_level || extra + school_level_cost(build.tables, 1) <= budget.left();
}

void choose_school(Spending& spending) {
  const Tables& tables = spending.tables;
  if (const Build& build = spending.draft.build(); !build.school && !build.choices.school.unknown) {
    const School* school = nullptr;
    for (const std::size_t at : spending.shuffled(spending.role.schools.size())) {
      const School& liked = tables.schools[spending.role.schools[at]];
      if (is_within_means(build, liked) && (!school || liked.cost > school->cost)) school = &liked;
    }
    if (!school) school = cheapest_school(build);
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
  if (level.max > level.value) spending.draft.change().school_level = level.max;
  for (const Id<Proficiency> id : spending.role.proficiencies) {
    if (can_learn(spending.draft.build(), id)) spending.draft.change().proficiencies[id.index] = 1;
  }
  learn_talents(spending);
  learn_manoeuvres(spending);
}

}  // namespace muster::swords
