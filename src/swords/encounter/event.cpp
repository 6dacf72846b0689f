#include "swords/encounter/event.hpp"

#include "core/message.hpp"
#include "swords/combat/fighter.hpp"

namespace muster::swords::encounter {
namespace {

constexpr std::array<std::string_view, 5> event_names{"blow", "round", "dice", "deed", "end"};

}  // namespace

Event read_event(Reader& entry) {
  Event event{.id = entry["id"].required().name(),
              .kind = entry["do"].required().word<Event::Kind>(event_names),
              .who = entry["who"].text(),
              .target = entry["target"].text(),
              .dice = entry["dice"].modifier(),
              .defence_dice = entry["defence_dice"].quantity(),
              .stun = entry["stun"].name(),
              .text = entry["text"].text(),
              .told = entry["told"].text(),
              .undone = entry["undone"].flag()};
  if (const Reader distance = entry["distance"]; distance.present())
    event.distance = distance.one_of(reach_names);
  for (Reader& gift : entry["gifts"].elements()) {
    const Reader given = gift["entry"].required();
    if (given.present() && !given.is_object()) given.fail("must be an entry of a journal.");
    event.gifts.push_back({gift["to"].required().text(), given.json()});
  }
  return event;
}

Json event_json(const Event& event) {
  const auto unless_0 = [](Amount dice) { return dice == 0 ? Json() : Json(dice); };
  return Json()
      .add("id", event.id)
      .add("do", event_names[static_cast<std::size_t>(event.kind)])
      .add_if_any("who", event.who)
      .add_if_any("target", event.target)
      .add_if_any("dice", unless_0(event.dice))
      .add_if_any("defence_dice", unless_0(event.defence_dice))
      .add_if_any("distance", event.distance ? reach_names[static_cast<std::size_t>(*event.distance)] : "")
      .add_if_any("stun", event.stun)
      .add("text", event.text)
      .add_if_any("told", event.told)
      .add_if_any("gifts", json_list(event.gifts,
                                     [](const Gift& gift) {
                                       return Json().add("to", gift.to).add("entry", gift.entry);
                                     }))
      .add_if_any("undone", event.undone);
}

Award award_of(const Event& event, std::size_t gift) {
  Json entry = event.gifts[gift].entry;
  for (const std::string_view key : {"id", "by"}) entry.erase(key);
  return {say("fight-{}-{}", event.id, gift), std::move(entry), event.undone};
}

std::vector<Award> gifts_to(std::string_view who, std::span<const Event> events) {
  std::vector<Award> awards;
  for (const Event& event : events) {
    for (std::size_t at = 0; at < event.gifts.size(); ++at) {
      if (event.gifts[at].to == who) awards.push_back(award_of(event, at));
    }
  }
  return awards;
}

std::span<const Event> present_fight(std::span<const Event> log) {
  const auto ends = [](const Event& event) { return event.kind == Event::Kind::end && !event.undone; };
  return log.last(
      static_cast<std::size_t>(std::ranges::find_if(log.rbegin(), log.rend(), ends) - log.rbegin()));
}

std::map<std::string_view, Amount> dice_spent(std::span<const Event> log) {
  std::map<std::string_view, Amount> spent;
  for (const Event& event : present_fight(log)) {
    if (event.undone) continue;
    if (event.kind == Event::Kind::round) spent.clear();
    spent[event.who] = std::max<Amount>(0, spent[event.who] + event.dice);
    spent[event.target] += event.defence_dice;
  }
  return spent;
}

}  // namespace muster::swords::encounter
