#include "swords/assist/repair/repairs.hpp"

#include <limits>

#include "core/text.hpp"
#include "swords/assist/repair/alternatives.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/fields/table.hpp"
#include "swords/sections/bans.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_repairs = 3;
/// How many alternatives that are not enough alone are carried on with.
constexpr std::size_t most_leads = 3;
/// Each alternative adds up the whole character, and house rules can make a table as long as any list. The
/// book's tables stay below this.
constexpr std::size_t most_of_a_kind = 160;

Amount pcp_moved(const Choices& from, const Choices& to) {
  Amount moved = 0;
  for (std::size_t at = 0; at < from.pcp.size(); ++at) moved += std::abs(from.pcp[at] - to.pcp[at]);
  return moved;
}

std::vector<std::string> changes_between(const Build& before, const Build& after) {
  return choice_sentences(differences(choices_ledger(before), choices_ledger(after)));
}

std::vector<Issue> errors_to_repair(const Build& build) {
  std::vector<Issue> errors = errors_of(build);
  std::erase_if(errors, asks_for_a_price);
  return errors;
}

class RepairSearch {
 public:
  /// `known` is the character with its ids repaired.
  explicit RepairSearch(const Build& known) : known_(known), repairs_(known) {}

  Result<std::vector<Repair>> run() && {
    const std::vector<Issue> errors = errors_to_repair(known_);
    for (const bool other_way : {false, true}) try_in_full(known_.choices, {.other_way = other_way});
    if (repairs_.least_loss() > 0) try_alternatives(errors);
    // House rules can make a race impossible in itself, as by a modifier that no attribute can make up for.
    for (std::size_t at = 0; at < known_.tables.races.size() && repairs_.empty(); ++at) {
      Choices choices = known_.choices;
      choices.race = {Id<Race>{at}};
      try_in_full(std::move(choices), {});
    }
    if (repairs_.empty()) return refusal();
    return std::move(repairs_).best(most_repairs);
  }

 private:
  /// An alternative, and how good it is: less is better.
  struct Lead {
    std::size_t errors = 0;
    Amount points = 0;
    Choices choices;

    auto rank() const { return std::pair(errors > 0, points + step_worth * static_cast<Amount>(errors)); }
  };

  void try_in_full(Choices choices, const Approach& approach) {
    Draft draft(known_.rules, std::move(choices));
    repair_rules(draft, approach);
    repairs_.try_each_donor(draft.choices(), approach, [&](const Build& result) {
      left_ = errors_to_repair(result);
      return left_.empty();
    });
  }

  /// Offers the best of each kind that is enough alone, and repairs in full a few that are not.
  void try_alternatives(const std::vector<Issue>& errors) {
    std::array<std::optional<Lead>, static_cast<std::size_t>(AlternativeKind::count)> best;
    std::array<std::size_t, best.size()> tried_of_kind{};
    // A long list of errors is no nearer to its end for one alternative.
    const std::size_t compared = std::min(errors.size(), most_errors_compared);
    for_each_alternative(
        known_, errors, [&](AlternativeKind kind, const std::function<void(Draft&)>& change) {
          if (++tried_of_kind[static_cast<std::size_t>(kind)] > most_of_a_kind) return false;
          Draft draft(known_.rules, known_.choices);
          change(draft);
          const std::vector<Issue> left = errors_to_repair(draft.build());
          const auto is_gone = [&](const Issue& error) {
            return std::ranges::none_of(left, [&](const Issue& other) {
              return other.section == error.section && other.code == error.code && other.field == error.field;
            });
          };
          if (std::ranges::none_of(std::span(errors).first(compared), is_gone)) return false;
          std::optional<Lead>& kept = best[static_cast<std::size_t>(kind)];
          Lead lead{left.size(), points_given_up(known_, draft.build())};
          if (!kept || lead.rank() < kept->rank()) {
            lead.choices = std::move(draft).take();
            kept = std::move(lead);
          }
          return left.empty();
        });

    std::vector<Lead> leads;
    for (std::optional<Lead>& lead : best) {
      if (lead && lead->errors > 0) {
        leads.push_back(std::move(*lead));
      } else if (lead) {
        Draft draft(known_.rules, std::move(lead->choices));
        repairs_.offer(draft);
      }
    }
    for (std::size_t tried = 0; tried < most_leads && !leads.empty(); ++tried) {
      const auto next = std::ranges::min_element(leads, {}, &Lead::rank);
      Draft draft(known_.rules, std::move(next->choices));
      leads.erase(next);
      repair_rules(draft, {});
      // A roundabout repair is worth reading only where it beats the plain ones.
      if (repair_budgets(draft, {}) && errors_to_repair(draft.build()).empty() &&
          points_given_up(known_, draft.build()) < repairs_.least_loss())
        repairs_.offer(draft);
    }
  }

  tl::unexpected<Failure> refusal() {
    Failure failure{
        Failure::Kind::refused,
        {{.message = say("Muster found no legal character that these rules allow at the power level {}. "
                         "Whatever is given up, this is left:",
                         known_.power_level.name)}}};
    for (Issue& error : left_) failure.problems.push_back({.message = std::move(error.message)});
    return tl::unexpected(std::move(failure));
  }

  static constexpr std::size_t most_errors_compared = 16;

  const Build& known_;
  RepairList repairs_;
  /// What the last attempt left wrong.
  std::vector<Issue> left_;
};

/// What a repair chose because the player had not.
void note_guesses(const Build& before, const Build& known, const std::vector<Issue>& errors, Repair& repair) {
  const Tables& tables = known.tables;
  if (!before.race && !known.race && repair.choices.race)
    repair.notes.push_back(
        say("No race is chosen, so Muster guesses {}.", tables.races[*repair.choices.race].name));
  if (!before.school && !known.school && repair.choices.school)
    repair.notes.push_back(
        say("No school is chosen, so Muster guesses {}.", tables.schools[*repair.choices.school].name));
  if (std::ranges::any_of(errors, [](const Issue& error) { return error.field.ends_with(".picks"); }))
    repair.notes.emplace_back("Muster guesses the picks that the packets lack.");
}

std::vector<Returned> unpriced_items(const Build& build) {
  std::vector<Returned> unpriced;
  for (std::size_t at = 0; at < build.choices.inventory.size(); ++at) {
    const PossessionFigures thing = figures_of(build.tables, build.choices.inventory[at]);
    if (!thing.price && thing.quantity > 0) unpriced.push_back({at, thing.quantity});
  }
  return unpriced;
}

void ask_for_prices(const Build& repaired, Repair& repair) {
  std::vector<std::string> names;
  for (const Returned& item : unpriced_items(repaired))
    names.emplace_back(figures_of(repaired.tables, repaired.choices.inventory[item.entry]).name);
  if (!names.empty())
    repair.notes.push_back(
        say("Kept, and legal once you enter a price that your GM agrees to: {}.", join(names)));
}

/// The same repair, without the things that have no price.
std::optional<Repair> without_the_unpriced(const Build& known, Repair repair) {
  Draft draft(known.rules, std::move(repair.choices));
  const std::vector<Returned> unpriced = unpriced_items(draft.build());
  if (unpriced.empty()) return std::nullopt;
  return_items(draft, unpriced);
  repair.points = points_given_up(known, draft.build());
  repair.choices = std::move(draft).take();
  return repair;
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

Amount RepairList::least_loss() const {
  return offers_.empty() ? std::numeric_limits<Amount>::max()
                         : std::ranges::min_element(offers_, {}, &Repair::points)->points;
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

Result<std::vector<Repair>> find_repairs(const Build& build, const Rows& past) {
  const std::vector<Issue> errors = errors_of(build);
  const auto is_past = [&](const BannedChoice& choice) { return past.contains(choice.row); };
  const bool holds_banned = !std::ranges::all_of(banned_choices(build), is_past);
  if (errors.empty() && !holds_banned) return std::vector<Repair>{};
  Draft known(build.rules, build.choices);
  repair_bans(known, past);
  const Amount lost_to_bans = holds_banned ? points_given_up(build, known.build()) : 0;
  const std::vector<std::string> guesses = repair_ids(known);
  Result<std::vector<Repair>> repairs = RepairSearch(known.build()).run();
  if (!repairs) return repairs;

  // One that needs no answer is always on offer.
  if (std::optional<Repair> legal = without_the_unpriced(known.build(), repairs->front())) {
    repairs->resize(std::min(repairs->size(), most_repairs - 1));
    repairs->insert(std::ranges::upper_bound(*repairs, legal->points, {}, &Repair::points),
                    std::move(*legal));
  }
  for (Repair& repair : *repairs) {
    // Repairing the ids drops some words, and makes others the name of an own item.
    keep_written_words(build.tables, {&known.choices(), &build.choices}, repair.choices);
    repair.points += lost_to_bans;
    const Build repaired(build.rules, repair.choices);
    repair.changes = changes_between(build, repaired);
    repair.notes = guesses;
    note_guesses(build, known.build(), errors, repair);
    ask_for_prices(repaired, repair);
  }
  return repairs;
}

}  // namespace muster::swords
