#include "swords/play/journal.hpp"

#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/play/steps.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

std::string step_text(const Tables& tables, const Entry& entry, Amount level) {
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

std::string gear_text(const Play& play, const Entry& entry, const Outcome& outcome) {
  const Possession* possession = outcome.stack ? &play.choices().inventory[*outcome.stack] : entry.item.get();
  const std::string_view name =
      possession ? figures_of(play.created().tables, *possession).name : entry.item_name;
  const bool shots = outcome.stack && play.outfit.stacks[*outcome.stack].ammunition;
  const bool for_money = outcome.money.copper != 0;
  const std::string_view verb = entry.deed == Deed::gain ? (for_money ? "Bought" : "Gained")
                                : for_money              ? "Sold"
                                : shots                  ? "Spent"
                                                         : "Used up or lost";
  return outcome.level > 1 || shots ? say("{} {} ×{}", verb, name, outcome.level) : say("{} {}", verb, name);
}

std::string with_sign(Money money) { return (money.copper > 0 ? "+" : "") + to_text(money); }

const Fault* fault_of(const Play& play, std::size_t entry) {
  const auto found = std::ranges::lower_bound(play.faults, entry, {}, &Fault::entry);
  return found != play.faults.end() && found->entry == entry ? &*found : nullptr;
}

}  // namespace

std::string entry_text(const Play& play, std::size_t entry) {
  const Entry& done = play.history[entry];
  const Outcome& outcome = play.outcomes[entry];
  if (done.deed == Deed::award) return outcome.arc < 0 ? "Lost arc points" : "Earned arc points";
  if (done.deed == Deed::money) return outcome.money.copper < 0 ? "Spent money" : "Received money";
  if (done.deed == Deed::gain || done.deed == Deed::lose) return gear_text(play, done, outcome);
  return step_text(play.created().tables, done, outcome.level);
}

std::string entry_cost(const Play& play, std::size_t entry) {
  const Outcome& outcome = play.outcomes[entry];
  std::vector<std::string> parts;
  if (outcome.arc != 0) parts.push_back(say("{} arc", Signed{outcome.arc}));
  if (const Amount points = play.history[entry].points; points > 0)
    parts.push_back(say("-{}", Count{points, "saved point"}));
  if (outcome.money.copper != 0) parts.push_back(with_sign(outcome.money));
  return join(parts);
}

Json journal_json(const Play& play, std::size_t count) {
  Json entries = Json::array();
  const std::size_t size = play.history.size();
  for (std::size_t at = size; at-- > size - std::min(size, count);) {
    const Outcome& outcome = play.outcomes[at];
    Json json = Json().add("index", at).add("text", entry_text(play, at)).add("cost", entry_cost(play, at));
    json.add("arc_left", outcome.arc_left)
        .add("purse", to_text(outcome.purse))
        .add("entry", play.history[at].written);
    if (const Fault* fault = fault_of(play, at)) json.add("error", fault->message);
    entries.push(std::move(json));
  }
  return Json().add("total", size).add("entries", std::move(entries));
}

void list_history(const Play& play, Ledger& ledger) {
  // Entries have no place of their own, since one may be taken out of the middle: alike ones are counted.
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    const Entry& entry = play.history[at];
    std::string text = entry_text(play, at);
    const std::string cost = entry_cost(play, at);
    if (!cost.empty()) text += ", " + cost;
    if (const std::string_view note = remark(entry, "note"); !note.empty()) text += say(" ({})", note);
    const std::string level = needs_approval(entry.deed) ? number_text(play.outcomes[at].level) : "";
    ledger.add({.id = say("history.{}{}", to_line(entry.written), level),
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
    if (stack.place == stack.usual_place) continue;
    const std::string name(figures_of(tables, play.choices().inventory[at]).name);
    option("condition.carry." + stack.key, name, "the place of " + name,
           std::string(place_names[static_cast<std::size_t>(stack.place)]));
  }
}

}  // namespace muster::swords
