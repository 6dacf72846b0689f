#include "swords/assist/fix.hpp"

#include "swords/assist/differences.hpp"
#include "swords/assist/finish.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_repairs = 3;

/// Returns what is still wrong.
std::vector<Issue> attempt(Draft& draft, const Approach& approach, RepairList& repairs) {
  mend(draft, approach);
  balance(draft, approach);
  std::vector<Issue> errors = errors_of(draft.build());
  if (errors.empty()) repairs.offer(draft);
  return errors;
}

Amount pcp_moved(const Choices& from, const Choices& to) {
  Amount moved = 0;
  for (std::size_t at = 0; at < from.pcp.size(); ++at) moved += std::abs(from.pcp[at] - to.pcp[at]);
  return moved;
}

}  // namespace

std::vector<Approach> RepairList::variations(Approach approach) {
  std::vector<Approach> all;
  for (const bool other_way : {false, true}) {
    approach.other_way = other_way;
    all.push_back(approach);
    for (std::size_t at = 0; at <= category::proficiencies.index; ++at)
      all.emplace_back(approach).donor = {at};
    all.emplace_back(approach).keeps_pcp = true;
  }
  return all;
}

void RepairList::offer(Draft& draft) {
  const Amount points = points_given_up(start_, draft.build());
  offers_.push_back({.choices = draft.choices(), .points = points});
}

std::vector<Repair> RepairList::best(std::size_t most) && {
  const auto rank = [&](const Repair& repair) {
    return std::pair(repair.points, pcp_moved(start_.choices, repair.choices));
  };
  std::vector<Repair> chosen;
  while (!offers_.empty() && chosen.size() < most) {
    const auto next = std::ranges::min_element(offers_, {}, rank);
    if (!chosen.empty() && chosen.front().points == 0 && next->points > 0) break;
    next->changes = changes_between(start_, Build(start_.rules, next->choices));
    if (std::ranges::count(chosen, next->changes, &Repair::changes) == 0) chosen.push_back(std::move(*next));
    offers_.erase(next);
  }
  return chosen;
}

Result<std::vector<Repair>> fix(const Build& build) {
  std::vector<Issue> errors = errors_of(build);
  if (errors.empty()) return std::vector<Repair>{};
  Draft known(build.rules, build.choices);
  mend_ids(known);
  RepairList repairs(build);
  for (const Approach& approach : RepairList::variations({})) {
    Draft draft(build.rules, known.choices());
    errors = attempt(draft, approach, repairs);
  }
  // House rules can make a race impossible in itself, as by a modifier that no attribute can make up for.
  for (std::size_t at = 0; at < build.tables.races.size() && repairs.empty(); ++at) {
    Draft draft(build.rules, known.choices());
    take_race(draft, {at});
    attempt(draft, {}, repairs);
  }
  if (!repairs.empty()) return std::move(repairs).best(most_repairs);
  Failure failure{
      Failure::Kind::refused,
      {{.message = say("Muster found no legal character that these rules allow at the power level {}. "
                       "Whatever is given up, this is left:",
                       build.power_level.name)}}};
  for (Issue& error : errors) failure.problems.push_back({.message = std::move(error.message)});
  return tl::unexpected(std::move(failure));
}

}  // namespace muster::swords
