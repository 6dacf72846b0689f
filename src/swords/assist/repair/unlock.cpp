#include <utility>

#include "swords/assist/finish/finish.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/repair/repairs.hpp"
#include "swords/editing/changes.hpp"
#include "swords/editing/guard.hpp"
#include "swords/sections/bans.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_offers = 2;

void need_school(Draft& draft) {
  if (draft.build().school) return;
  if (const School* school = cheapest_school(draft.build()))
    set_school(draft.change(), draft.tables, draft.tables.schools.id_of(*school));
}

void meet_requirements(Draft& draft, const Talent& talent) {
  const Build& build = draft.build();
  const Stats stats = stats_of(build);
  Choices& choices = draft.change();
  choices.school_level = std::max(choices.school_level, talent.school_level);
  for (const auto& [id, needed] : talent.attributes)
    choices.attributes[id.index] += std::max<Amount>(0, needed - stats[id]);
  for (const Talent::Training& training : talent.training) {
    const auto is_trained = [&](Id<Proficiency> id) { return choices.proficiencies[id.index] > 0; };
    if (!training.any_of.empty() && std::ranges::none_of(training.any_of, is_trained))
      choices.proficiencies[training.any_of.front().index] = 1;
  }
  for (const auto& [skill, needed] : talent.skills) {
    const Build& now = draft.build();
    if (now.skills.level(now.skills.of(skill)) < needed) set_skill_level(draft.change(), now, skill, needed);
  }
}

/// Those of the talent, and of each that it follows.
void prepare_talent(Draft& draft, std::optional<Id<Talent>> id) {
  const Tables& tables = draft.tables;
  while (id) {
    meet_requirements(draft, tables.talents[*id]);
    id = tables.talents[*id].follows;
    if (!id || std::ranges::count(draft.choices().talents, id, &Learned<Talent>::id) > 0) break;
    draft.change().talents.push_back({id});
  }
}

void reach_slots(Draft& draft, const std::vector<Amount>& by_level, std::size_t needed) {
  while (draft.choices().school_level < draft.tables.school_levels.highest() &&
         std::cmp_less(slots_at_level(draft.build(), by_level), needed))
    ++draft.change().school_level;
}

/// What the choice needs besides points.
void prepare(Draft& draft, FieldName field) {
  const Tables& tables = draft.tables;
  const Choices& choices = draft.choices();
  const std::string_view group = field.group;
  for (const Side side : sides) {
    const auto id = group == key_of(side) ? tables.perks(side).find(field.id) : std::nullopt;
    if (!id) continue;
    for (const Perk* other : tables.perks(side)[*id].excludes) draft.set(*other, 0);
  }
  if (group == "school" && choices.school) {
    for (const Id<Perk> bane : tables.schools[*choices.school].forbidden_banes)
      draft.set(tables.banes[bane], 0);
  }
  if (group == "race" && choices.race) take_race(draft, *choices.race);
  if (group == "school_level" || group == "proficiencies" || group == "talents" ||
      group.ends_with("manoeuvres"))
    need_school(draft);
  if (group == "talents") {
    if (!choices.talents.empty()) prepare_talent(draft, choices.talents.back().id);
    reach_slots(draft, tables.school_levels.talents, choices.talents.size());
  }
  if (group == "superior_manoeuvres")
    reach_slots(draft, tables.school_levels.superior_manoeuvres, choices.superior_manoeuvres.size());
}

/// To the lowest class that pays for the possessions, where the new choice is one of them.
void grow_richer(Draft& draft, const Build& before) {
  const auto pays = [&] {
    const Budgets& budgets = draft.build().budgets;
    return budgets.money.left() >= std::min<Amount>(0, before.budgets.money.left()) &&
           budgets.wealth_points.left() >= std::min<Amount>(0, before.budgets.wealth_points.left());
  };
  if (draft.build().wealth.level != before.wealth.level) return;
  for (const SocialClass& row : draft.tables.classes) {
    if (pays()) return;
    if (row.level <= before.wealth.level) continue;
    Choices& choices = draft.change();
    choices.wealth = {draft.tables.classes.id_of(row)};
    if (row.level >= before.social_class.level) choices.social_class = choices.wealth;
  }
}

/// A pick can be made later, and so can the banes that pay for a boon, which repair_budgets() has made sure
/// of.
bool adds_an_error(const std::vector<Issue>& known, const Build& after) {
  return std::ranges::any_of(errors_of(after), [&](const Issue& error) {
    const bool is_overspent = error.code == "overspent";
    if (error.code == "missing" ? error.section != "inventory"
                                : is_overspent && error.section == "boons_banes")
      return false;
    return std::ranges::none_of(known, [&](const Issue& old) {
      return is_overspent ? old.code == error.code && old.section == error.section && old.left <= error.left
                          : old == error;
    });
  });
}

}  // namespace

void meet_all_requirements(Draft& draft) {
  const SchoolLevels& levels = draft.tables.school_levels;
  const Choices& choices = draft.choices();
  need_school(draft);
  std::vector<bool> chosen(draft.tables.talents.id_count());
  for (const Learned<Talent>& learned : choices.talents) {
    if (learned.id) chosen[learned.id->index] = true;
  }
  // The tables have the general talents first, and the proficiency for a special one may serve them too.
  for (std::size_t at = chosen.size(); at-- > 0;) {
    if (chosen[at]) prepare_talent(draft, Id<Talent>{at});
  }
  reach_slots(draft, levels.talents, choices.talents.size());
  reach_slots(draft, levels.superior_manoeuvres, choices.superior_manoeuvres.size());
  reach_slots(draft, levels.mastery_manoeuvres, choices.mastery_manoeuvres.size());
}

std::vector<Repair> unlock(const Build& before, const Build& forced, FieldName field) {
  // Nothing makes room for what the rules do not allow, or for what would be wasted.
  if (!guard_packets(before, forced, field.group)) return {};
  if (banned_choices(forced).size() > banned_choices(before).size()) return {};
  const std::vector<Issue> known = errors_of(before);
  Draft prepared(forced.rules, forced.choices);
  prepare(prepared, field);
  const auto repairs_at = [&](const PowerLevel& level) {
    RepairList repairs(forced);
    for (const bool other_way : {false, true}) {
      Draft draft(forced.rules, prepared.choices());
      if (&level != &forced.power_level)
        draft.change().power_level = {forced.tables.power_levels.id_of(level)};
      if (!other_way) grow_richer(draft, before);
      repairs.try_each_donor(draft.choices(), {.other_way = other_way, .kept = field, .tolerated = &before},
                             [&](const Build& result) { return !adds_an_error(known, result); });
    }
    return std::move(repairs).best(1);
  };

  std::vector<Repair> offers = repairs_at(forced.power_level);
  // A higher power level is the GM's to grant, so it comes last, and only where it spares something.
  for (const PowerLevel& level : forced.tables.power_levels) {
    if (forced.rules.fixed_power_level || offers.size() == most_offers ||
        (!offers.empty() && offers.front().points == 0))
      break;
    if (level.pcp <= forced.power_level.pcp) continue;
    for (Repair& repair : repairs_at(level)) {
      if (offers.empty() || repair.points < offers.front().points) offers.push_back(std::move(repair));
    }
  }
  std::erase_if(offers, [](const Repair& repair) { return repair.changes.empty(); });
  for (Repair& repair : offers) keep_written_words(forced.tables, {&forced.choices}, repair.choices);
  return offers;
}

}  // namespace muster::swords
