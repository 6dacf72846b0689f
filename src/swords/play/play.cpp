#include "swords/play/play.hpp"

#include "core/text.hpp"
#include "swords/play/befalling.hpp"
#include "swords/play/fold.hpp"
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

Play::Play(const Build& created, std::span<const Entry> entries, const Condition& standing,
           std::size_t first_new)
    : history(entries),
      written(standing),
      befallen(as_befallen(standing, entries)),
      condition(befallen ? *befallen : written),
      purse{created.budgets.money.left()},
      saved_points(std::max<Amount>(0, created.budgets.proficiencies.left())),
      outfit(created.tables, created.choices.inventory),
      created_(created),
      first_new_(first_new) {
  for (const Stack& stack : outfit.stacks) things_owned_ += stack.count > 0 ? 1 : 0;
  for (const BoughtSkill& skill : created.choices.bought_skills)
    bought_.emplace(skill.name.key, bought_.size());
  outcomes.reserve(history.size());
  for (const Entry& entry : history) replay(entry);
  write_perks();
  move_gear();
  // The purse is part of now(), so that has to be the character's own even if nothing else changed.
  if (!history.empty()) change();
  fault_bans();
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

const PerksInPlay& Play::perks() const {
  if (!perks_) perks_.emplace(created_);
  return *perks_;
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
  Outcome outcome;
  std::visit([&](const auto& happening) { this->replay(happening, outcome); }, entry.what);
  if (outcome.money.copper < 0 && purse.copper + outcome.money.copper < 0)
    fault("overspent", say("It costs {}, and you have {}.", Money{-outcome.money.copper},
                           Money{std::max<Amount>(0, purse.copper)}));
  purse.copper += outcome.money.copper;
  outcome.arc_left = arc.left();
  outcome.purse = purse;
  outcomes.push_back(std::move(outcome));
}

void Play::replay(const ArcAward& award, Outcome& outcome) {
  outcome.arc = award.arc;
  arc.total += award.arc;
}

void Play::replay(const Payment& payment, Outcome& outcome) { outcome.money = payment.amount; }

void Play::replay(const Befalling& befalling, Outcome& /*outcome*/) {
  if (befalling.wound && befalling.wound->location.unknown)
    fault(befalling.wound->location.unknown->code(), befalling.wound->location.unknown->message);
}

void check_play(const Play& play, Report& report) {
  report.budgets.push_back(play.arc);
  for (const Named* row : past_bans(play))
    std::erase_if(report.errors,
                  [&](const Issue& error) { return error.code == "banned" && error.message == row->ban; });
  for (const Fault& fault : std::span(play.faults).first(std::min(play.faults.size(), faults_listed))) {
    report.error(history_section, fault.code, say("history[{}]", fault.entry),
                 say("{}, in the journal: {}", entry_text(play, fault.entry), fault.message));
  }
  if (play.faults.size() > faults_listed)
    report.error(history_section, "too_many", "history",
                 say("Later in the journal, {} more break a rule.", play.faults.size() - faults_listed));
  if (nears_a_limit(play))
    report.warning(
        history_section, "nearly_full", "history",
        "The journal is nearly full. Fold its old entries into a summary, and the sheet stays the same.");

  // What creation warned of is replaced, since things may have changed hands.
  Report burden;
  check_burden(play.now(), burden);
  std::erase_if(report.warnings, [](const Issue& issue) {
    return issue.code == "too_many_held" || issue.code == "overloaded_mounts";
  });
  report.warnings.insert(report.warnings.end(), burden.warnings.begin(), burden.warnings.end());
  const std::vector<Wound>& wounds = play.written.wounds;
  for (std::size_t at = 0; at < wounds.size(); ++at) {
    if (const std::optional<Unknown>& unknown = wounds[at].location.unknown)
      report.error(history_section, unknown->code(), say("condition.wounds[{}].location", at),
                   unknown->message);
  }
}

}  // namespace muster::swords
