#include "swords/encounter/scene.hpp"

#include <set>

#include "swords/encounter/fight.hpp"

namespace muster::swords::encounter {
namespace {

/// Empty for a key that is no seat's. A foe who has been removed is in the log still, but is no member.
std::string_view seat_number_in(std::string_view key) {
  const std::size_t end = key.find(':');
  return key.substr(0, end == std::string_view::npos ? 0 : end);
}

Json shown_json(SwordsGame& game, const Encounter& encounter) {
  std::set<std::string_view> met;
  bool is_on = false;
  for (const Event& event : present_fight(encounter.log)) {
    if (event.undone || event.told.empty()) continue;
    met.insert({event.who, event.target});
    is_on = is_on || event.kind != Event::Kind::deed;
  }
  Json spent = Json::object();
  for (const auto& [key, dice] : dice_spent(encounter.log)) {
    if (dice > 0 && !encounter.member(key) && !seat_number_in(key).empty())
      spent.slot(seat_number_in(key)) = dice;
  }
  if (!is_on && spent.as_object()->empty()) return {};
  Encounter seen = encounter;
  for (Line& line : seen.lines)
    std::erase_if(line.members,
                  [&](const Member& member) { return !member.shown && !met.contains(member.id); });
  const Fight fight(game, seen, {}, {});
  const auto foe_json = [](const Combatant& foe) {
    Json json = Json().add("name", foe.name).add("out", foe.is_out());
    const Standing& standing = foe.sheet->standing;
    if (foe.member->shown)
      json.add("dice", foe.dice_left())
          .add("pool", foe.pool())
          .add("pain", standing.pain_is_total ? Json("total") : Json(standing.total_pain))
          .add("bleed", standing.total_bleed);
    return json;
  };
  return Json()
      .add("round", fight.round)
      .add("foes", json_list(fight.all, foe_json))
      .add("spent", std::move(spent));
}

}  // namespace

party::Scene scene_of(SwordsGame& game, const Encounter& encounter) {
  party::Scene scene{shown_json(game, encounter)};
  const auto is_open = [&](const std::string& key) {
    const Member* member = encounter.member(key);
    return member ? member->shown : !seat_number_in(key).empty();
  };
  for (const Event& event : encounter.log) {
    const bool in_full = event.kind == Event::Kind::blow && is_open(event.who) && is_open(event.target);
    if (!event.undone && !event.told.empty())
      scene.rolls.push_back({event.id, in_full ? event.text : event.told});
    for (std::size_t at = 0; at < event.gifts.size(); ++at) {
      if (!encounter.member(event.gifts[at].to))
        scene.gifts.push_back({event.gifts[at].to, award_of(event, at)});
    }
  }
  return scene;
}

}  // namespace muster::swords::encounter
