#include "swords/play/play.hpp"

#include "core/text.hpp"
#include "swords/play/journal.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view history_section = "history";
/// One early slip can break thousands of later entries.
constexpr std::size_t faults_listed = 50;

const Condition& condition_of(const Choices& choices) {
  static const Condition unharmed;
  return choices.condition ? *choices.condition : unharmed;
}

std::span<const Entry> entries_of(const Choices& choices) {
  return choices.history ? std::span<const Entry>(choices.history->entries) : std::span<const Entry>();
}

}  // namespace

Play::Play(const Build& created)
    : Play(created, entries_of(created.choices), condition_of(created.choices)) {}

Play::Play(const Build& created, std::span<const Entry> entries, const Condition& standing)
    : history(entries),
      condition(standing),
      purse{created.budgets.money.left()},
      saved_points(std::max<Amount>(0, created.budgets.proficiencies.left())),
      outfit(created.tables, created.choices.inventory),
      created_(created) {
  for (const BoughtSkill& skill : created.choices.bought_skills)
    bought_.emplace(skill.name.key, bought_.size());
  outcomes.reserve(history.size());
  for (const Entry& entry : history) replay(entry);
  move_gear();
  // The purse is part of now(), so that has to be the character's own even if nothing else changed.
  if (!history.empty()) change();
}

const Build& Play::now() const {
  if (!changed_) return created_;
  if (!now_) {
    now_.emplace(created_.rules, *changed_);
    now_->budgets.money.total = purse.copper;
    now_->budgets.money.spent = 0;
  }
  return *now_;
}

Choices& Play::change() {
  now_.reset();
  if (!changed_) changed_ = created_.choices;
  return *changed_;
}

Amount Play::skill_level(const SkillName& skill) const {
  const auto bought = bought_.find(skill.key);
  return created_.skills.from_packets(created_.skills.of(skill)) +
         (bought == bought_.end() ? 0 : choices().bought_skills[bought->second].levels);
}

void Play::fault(std::string_view code, std::string message) {
  if (faults.empty() || faults.back().entry != outcomes.size())
    faults.push_back({outcomes.size(), code, std::move(message)});
}

void Play::replay(const Entry& entry) {
  Outcome outcome{.money = entry.money.value_or(Money{})};
  if (entry.deed == Deed::award) outcome.arc = *entry.arc;
  if (entry.deed == Deed::gain) gain(entry, outcome);
  if (entry.deed == Deed::lose) lose(entry, outcome);
  if (needs_approval(entry.deed)) take_step(entry, outcome);
  pay(entry, outcome);
  outcome.arc_left = arc.left();
  outcome.purse = purse;
  outcomes.push_back(outcome);
}

void Play::pay(const Entry& entry, Outcome& outcome) {
  if (entry.deed == Deed::award) {
    arc.total += outcome.arc;
  } else {
    if (outcome.arc < 0 && -outcome.arc > arc.left())
      fault("overspent", say("It costs {}, and you have {}.", Count{-outcome.arc, "arc point"},
                             std::max<Amount>(0, arc.left())));
    arc.spent -= outcome.arc;
  }
  if (entry.points > std::max<Amount>(0, saved_points))
    fault("overspent", say("It takes {} saved at creation, and you have {}.",
                           Count{entry.points, "proficiency point"}, std::max<Amount>(0, saved_points)));
  saved_points -= entry.points;
  if (outcome.money.copper < 0 && purse.copper + outcome.money.copper < 0)
    fault("overspent", say("It costs {}, and you have {}.", Money{-outcome.money.copper},
                           Money{std::max<Amount>(0, purse.copper)}));
  purse.copper += outcome.money.copper;
}

void check_play(const Play& play, Report& report) {
  report.budgets.push_back(play.arc);
  for (const Fault& fault : std::span(play.faults).first(std::min(play.faults.size(), faults_listed))) {
    report.error(history_section, fault.code, say("history[{}]", fault.entry),
                 say("{}, in the journal: {}", entry_text(play, fault.entry), fault.message));
  }
  if (play.faults.size() > faults_listed)
    report.error(history_section, "too_many", "history",
                 say("Later in the journal, {} more break a rule.", play.faults.size() - faults_listed));
  // What creation warned of is replaced, since things may have changed hands.
  Report burden;
  check_burden(play.now(), burden);
  std::erase_if(report.warnings, [](const Issue& issue) {
    return issue.code == "too_many_held" || issue.code == "overloaded_mounts";
  });
  report.warnings.insert(report.warnings.end(), burden.warnings.begin(), burden.warnings.end());
  const std::vector<Wound>& wounds = play.condition.wounds;
  for (std::size_t at = 0; at < wounds.size(); ++at) {
    if (const std::optional<Unknown>& unknown = wounds[at].location.unknown)
      report.error(history_section, "unknown_id", say("condition.wounds[{}].location", at), unknown->message);
  }
}

}  // namespace muster::swords
