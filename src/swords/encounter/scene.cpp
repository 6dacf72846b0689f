#include "swords/encounter/scene.hpp"

#include <set>

#include "swords/encounter/fight.hpp"

namespace muster::swords::encounter {
namespace {

Json shown_json(SwordsGame& game, const Encounter& encounter) {
  std::set<std::string_view> met;
  bool is_on = false;
  for (const Event& event : present_fight(encounter.log)) {
    if (event.undone || event.told.empty()) continue;
    met.insert({event.who, event.target});
    is_on = is_on || event.kind != Event::Kind::deed;
  }
  if (!is_on) return {};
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
  return Json().add("round", fight.round).add("foes", json_list(fight.all, foe_json));
}

}  // namespace

party::Scene scene_of(SwordsGame& game, const Encounter& encounter) {
  party::Scene scene{shown_json(game, encounter)};
  // A foe who has since been removed cannot be told from a player, so only a seat's key counts as one.
  const auto is_open = [&](const std::string& key) {
    const Member* member = encounter.member(key);
    return member ? member->shown : key.find(':') != std::string::npos;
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
