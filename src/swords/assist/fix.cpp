#include "swords/assist/fix.hpp"

#include "swords/assist/differences.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_repairs = 3;

Amount pcp_moved(const Choices& from, const Choices& to) {
  Amount moved = 0;
  for (std::size_t at = 0; at < from.pcp.size(); ++at) moved += std::abs(from.pcp[at] - to.pcp[at]);
  return moved;
}

}  // namespace

std::vector<Approach> RepairList::variations(const Approach& approach) {
  std::vector<Approach> all{approach};
  for (std::size_t at = 0; at <= category::proficiencies.index; ++at) all.emplace_back(approach).donor = {at};
  all.emplace_back(approach).keeps_pcp = true;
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
  const auto attempt = [&](const Approach& approach, std::optional<Id<Race>> race) {
    Draft draft(build.rules, known.choices());
    if (race) draft.change().race = {race};
    mend(draft, approach);
    repairs.try_each_donor(draft.choices(), approach, [&](const Build& result) {
      errors = errors_of(result);
      return errors.empty();
    });
  };
  for (const bool other_way : {false, true}) attempt({.other_way = other_way}, std::nullopt);
  // House rules can make a race impossible in itself, as by a modifier that no attribute can make up for.
  for (std::size_t at = 0; at < build.tables.races.size() && repairs.empty(); ++at) attempt({}, Id<Race>{at});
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
