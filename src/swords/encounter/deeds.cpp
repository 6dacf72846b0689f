#include "swords/encounter/deeds.hpp"

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/combat/blow_words.hpp"

namespace muster::swords::encounter {
namespace {

const Tables& tables_of(const Combatant& who) { return who.sheet->build.tables; }

void add_wound_to(Event& event, const Combatant& target, Wound wound) {
  if (wound.harm.stun != 0)
    event.stun = wound.harm.stun == total_harm ? "total stun" : say("stun {}", wound.harm.stun);
  std::string reopened;
  for (const Wound& old : target.sheet->play.condition.wounds) {
    if (!reopened.empty() || !old.is_reopened_by(wound)) continue;
    reopened = old.id;
    const Wound fresh = std::exchange(wound, old);
    wound.reopen(fresh);
  }
  if (!reopened.empty()) {
    for (std::string* words : {&event.text, &event.told}) *words += " It reopens the old wound there.";
  }
  wound.id.clear();
  event.gifts.push_back({target.key, Json()
                                         .add("do", "wound")
                                         .add("wound", wound_json(wound, tables_of(target)))
                                         .add_if_any("heals", reopened)});
}

}  // namespace

Wound wound_from(const Aimed& blow, const Struck& struck) {
  return {.location = {struck.location},
          .side = struck.side,
          .level = struck.level,
          .type = static_cast<WoundType>(blow.terms.strike.damage.type)};
}

Result<Event> blow_event(const Combatant& attacker, const Combatant& target, const Aimed& blow,
                         const Struck& struck, std::optional<Harm> harm, std::optional<Amount> distance) {
  const bool closes = struck.hits && blow.terms.strike.delivery != Delivery::missile && blow.weapon->reach;
  const std::string opening = say("{} attacks {} ({})", attacker.name, target.name, attack_text(blow));
  const std::string place = struck.hits ? landing_text(blow, struck) : "";
  Event event{.kind = Event::Kind::blow,
              .who = attacker.key,
              .target = target.key,
              .dice = blow.cost,
              .defence_dice = blow.terms.defence.dice,
              .distance = closes ? blow.weapon->reach : distance,
              .text = say("{}. {}{}.", opening, struck.hits ? place + ", " : "", sum_text(blow, struck)),
              .told = say("{}: {} against {}. {}.", opening, struck.successes, struck.defence_successes,
                          struck.hits ? say("{}: {}", place, outcome_text(struck)) : "A miss")};
  if (struck.level == 0) return event;
  if (!harm)
    return refused("harm",
                   "Enter this wound's stun, pain and bleed from your book, and Muster will remember them.");
  Wound wound = wound_from(blow, struck);
  wound.harm = *harm;
  add_wound_to(event, target, std::move(wound));
  return event;
}

Event round_event(const Fight& fight) {
  const std::string told = say("Round {}.", fight.round + 1);
  std::vector<std::string> lines{told};
  for (const Combatant& one : fight.all) {
    if (one.is_out()) continue;
    if (const Amount bleed = one.sheet->standing.total_bleed; bleed > 0)
      lines.push_back(say("{} bleeds {}.", one.name, bleed));
    if (!one.stun.empty()) lines.push_back(say("{} took {}.", one.name, one.stun));
  }
  if (lines.size() > 1) lines.emplace_back("Your book says what that costs.");
  // Two devices that each start this round have started it once.
  const std::span<const Event> log = fight.encounter.log;
  const auto last = std::ranges::find_if(log.rbegin(), log.rend(), [](const Event& event) {
    return event.kind == Event::Kind::round || event.kind == Event::Kind::end;
  });
  const std::string id =
      id_from(fingerprint(Json::Array{fight.encounter.id, last == log.rend() ? "" : last->id}));
  return {.id = id, .kind = Event::Kind::round, .text = join(lines, " "), .told = told};
}

Event dice_event(const Combatant& who, Amount dice) {
  const Amount count = std::abs(dice);
  return {.kind = Event::Kind::dice,
          .who = who.key,
          .dice = dice,
          .text = say("{} {} {} {}.", who.name, dice < 0 ? "gets back" : "gives up", count,
                      count == 1 ? "die" : "dice")};
}

Event wound_event(const Combatant& target, const Wound& wound) {
  const std::string text = say("{} takes a level {} wound to the {}.", target.name, wound.level,
                               fold(place_text(tables_of(target), wound)));
  Event event{.target = target.key, .text = text, .told = text};
  add_wound_to(event, target, wound);
  return event;
}

Result<Event> healing_event(const Combatant& target, std::string_view wound) {
  const std::vector<Wound>& wounds = target.sheet->play.condition.wounds;
  const auto found = std::ranges::find(wounds, wound, &Wound::id);
  if (found == wounds.end()) return refused("wound", say("{} no longer has that wound.", target.name));
  const std::string place = place_text(tables_of(target), *found);
  const std::string text = say("{} is healed of a wound to the {}.", target.name, fold(place));
  return Event{.target = target.key,
               .text = text,
               .told = text,
               .gifts = {{target.key, Json().add("do", "heal").add("heals", wound).add("note", place)}}};
}

Event end_event() {
  return {.kind = Event::Kind::end, .text = "The fight is over.", .told = "The fight is over."};
}

Encounter recorded(Encounter encounter, Event event, std::string id) {
  if (event.id.empty()) event.id = std::move(id);
  encounter.hand_over({&event, 1});
  std::vector<Event>& log = encounter.log;
  log.push_back(std::move(event));
  // The rounds of a fight that is still on are kept, since they are what counts them.
  const auto earlier = std::ssize(log) - std::ssize(present_fight(log));
  for (std::ptrdiff_t at = 0;
       log.size() > events_kept && at < std::ssize(log) - static_cast<std::ptrdiff_t>(events_kept / 2);
       ++at) {
    if (at < earlier || log[at].kind != Event::Kind::round) {
      log.erase(log.begin() + at);
      break;
    }
  }
  return encounter;
}

Result<Encounter> taken_back(Encounter encounter, std::string_view event) {
  const auto found = std::ranges::find(encounter.log, event, &Event::id);
  if (found == encounter.log.end()) return refused("", "That is too long ago to take back.");
  found->undone = true;
  encounter.hand_over({&*found, 1});
  return encounter;
}

}  // namespace muster::swords::encounter
