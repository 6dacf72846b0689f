#include "swords/play/journal.hpp"

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/play/steps.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

std::string step_text(const Tables& tables, const Progress& entry, Amount level) {
  const Target& target = entry.target;
  const Perk* perk = perk_of(tables, target);
  std::string name = perk && level > 0 ? perk_title(*perk, level) : std::string(name_of(tables, target));
  if (!target.detail.empty()) name += ": " + target.detail;
  if (entry.deed == Deed::buy_off) return "Bought off " + name;
  if (entry.deed == Deed::end) return name + " ended";
  if (!target.unknown.empty()) return "Advanced " + name;
  switch (target.kind) {
    case Target::Kind::attribute:
      break;
    case Target::Kind::art:
    case Target::Kind::skill:
      return level == 1 ? "Learned " + name : say("Raised {} to {}", name, level);
    case Target::Kind::school:
      return "Took the school " + name;
    case Target::Kind::school_level:
      return say("Reached school level {}", level);
    case Target::Kind::proficiency:
      if (level == 1) return "Became proficient in " + name;
      break;
    case Target::Kind::talent:
      return "Learned the talent " + name;
    case Target::Kind::superior_manoeuvre:
      return "Learned the superior manoeuvre " + name;
    case Target::Kind::mastery_manoeuvre:
      return "Learned the mastery manoeuvre " + name;
    case Target::Kind::boon:
      return "Gained the boon " + name;
    case Target::Kind::bane:
      return "Gained the bane " + name;
  }
  return say("Raised {} to {}", name, level);
}

/// `count` of the thing that an entry changed, or that it names.
std::string gear_text(const Play& play, const Outcome& outcome, Amount count, std::string_view name) {
  if (outcome.stacks.empty()) return count > 1 ? say("{} ×{}", name, count) : std::string(name);
  const std::size_t stack = outcome.stacks.front();
  name = figures_of(play.created().tables, play.choices().inventory[stack]).name;
  return count > 1 || play.outfit.stacks[stack].ammunition ? say("{} ×{}", name, count) : std::string(name);
}

std::string_view name_given(const StackName& named) {
  return named.name.empty() && !named.ids.empty() ? named.ids.front() : named.name;
}

std::string with_sign(Money money) { return (money.copper > 0 ? "+" : "") + to_text(money); }

}  // namespace

std::string entry_text(const Play& play, std::size_t entry) {
  return entry_text(play, entry, play.outcomes[entry].level);
}

std::string entry_text(const Play& play, std::size_t entry, Amount level) {
  const Tables& tables = play.created().tables;
  const Outcome& outcome = play.outcomes[entry];
  const bool for_money = outcome.money.copper != 0;
  const Overloaded words{
      [](const ArcAward& award) -> std::string {
        return award.arc < 0 ? "Lost arc points" : "Earned arc points";
      },
      [](const Payment& paid) -> std::string {
        return paid.amount.copper < 0 ? "Spent money" : "Received money";
      },
      [&](const Progress& progress) { return step_text(tables, progress, level); },
      [&](const Gain& gain) {
        return (for_money ? "Bought " : "Gained ") +
               gear_text(play, outcome, level, figures_of(tables, *gain.item).name);
      },
      [&](const Loss& loss) {
        const bool shots = !outcome.stacks.empty() && play.outfit.stacks[outcome.stacks.front()].ammunition;
        return (for_money ? "Sold "
                : shots   ? "Spent "
                          : "Used up or lost ") +
               gear_text(play, outcome, level, name_given(loss.from));
      },
      [&](const Regrouping& moved) {
        const std::string gear = gear_text(play, outcome, level, name_given(moved.from));
        return moved.count ? "Set apart " + gear : say("Put {} with the rest", gear);
      },
      [&](const Befalling& befalling) -> std::string {
        if (!befalling.wound) return befalling.rests ? "Rested" : "A wound was healed";
        return say("Wounded in the {}: {}", fold(place_text(tables, *befalling.wound)),
                   fold(wound_text(*befalling.wound)));
      },
      [](const Folded& folded) { return say("Summary of {} earlier entries", folded.entries); }};
  return std::visit(words, play.history[entry].what);
}

std::string entry_cost(const Play& play, std::size_t entry) {
  const Outcome& outcome = play.outcomes[entry];
  std::vector<std::string> parts;
  if (outcome.arc != 0) parts.push_back(say("{} arc", Signed{outcome.arc}));
  if (const auto* progress = play.history[entry].as<Progress>(); progress && progress->points > 0)
    parts.push_back(say("-{}", Count{progress->points, "saved point"}));
  if (outcome.money.copper != 0) parts.push_back(with_sign(outcome.money));
  return join(parts);
}

void list_history(const Play& play, Ledger& ledger) {
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    const Entry& entry = play.history[at];
    std::string text = entry_text(play, at);
    const std::string cost = entry_cost(play, at);
    if (!cost.empty()) text += ", " + cost;
    if (const std::string_view note = remark(entry, "note"); !note.empty()) text += say(" ({})", note);
    const std::string level = entry.as<Progress>() ? std::to_string(play.outcomes[at].level) : "";
    // By what it says, so that a corrected entry is one that goes and one that comes.
    ledger.add({.id = say("history.{}.{}{}", entry.id(), id_from(fingerprint(entry.written)), level),
                .label = text,
                .phrase = say("the journal entry \"{}\"", text)});
  }
}

void list_condition(const Play& play, Ledger& ledger) {
  const Condition& condition = play.condition;
  const Tables& tables = play.created().tables;
  const auto number = [&](std::string_view key, std::string_view label, Amount amount) {
    if (amount == 0) return;
    ledger.add({.id = say("condition.{}", key),
                .label = std::string(label),
                .phrase = fold(label),
                .measure = Measure::level,
                .amount = amount});
  };
  number("fatigue", "Fatigue", condition.fatigue);
  number("health_lost", "Health lost", condition.health_lost);
  number("extra_grit", "Grit gained", condition.extra_grit);
  const auto option = [&](std::string id, std::string label, std::string phrase, std::string text) {
    ledger.add({.id = std::move(id),
                .label = std::move(label),
                .phrase = std::move(phrase),
                .measure = Measure::option,
                .text = std::move(text)});
  };
  option("condition.prone", "Stance", "the stance", condition.prone ? "prone" : "");
  for (const Wound& wound : condition.wounds) {
    const std::string place = place_text(tables, wound);
    const std::string text = fold(wound_text(wound)) + (wound.note.empty() ? "" : "; " + wound.note);
    ledger.add({.id = say("condition.wounds.{}.{}", place, text),
                .label = say("{} ({})", place, text),
                .phrase = say("a wound to the {} ({})", fold(place), text)});
  }
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Stack& stack = play.outfit.stacks[at];
    if (stack.count == 0 || stack.place == stack.usual_place) continue;
    const std::string name(figures_of(tables, play.choices().inventory[at]).name);
    option("condition.carry." + stack.id, name, "the place of " + name,
           std::string(place_names[static_cast<std::size_t>(stack.place)]));
  }
}

}  // namespace muster::swords
