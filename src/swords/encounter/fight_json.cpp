#include "swords/encounter/fight_json.hpp"

#include "core/text.hpp"
#include "swords/assist/advice/matchup.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/encounter/spoils.hpp"
#include "swords/play/book.hpp"

namespace muster::swords::encounter {
namespace {

constexpr std::size_t events_shown = 40;

Json choice_json(std::string_view id, std::string_view name) {
  return Json().add("id", id).add("name", name);
}

Json row_json(const Fight& fight, const Combatant& one) {
  const Standing& standing = one.sheet->standing;
  const Combatant* target = fight.target_for(one);
  const auto faced = fight.find(one.faces);
  const auto wound_line = [&](const Wound& wound) {
    return choice_json(wound.id,
                       say("{}: {}", place_text(one.sheet->build.tables, wound), fold(wound_text(wound))));
  };
  return Json()
      .add("key", one.key)
      .add("name", one.name)
      .add("about", one.about)
      .add("foe", one.member != nullptr)
      .add("out", one.is_out())
      .add("shown", one.member && one.member->shown)
      .add("dice", one.dice_left())
      .add("pool", one.pool())
      .add("pain", standing.pain_is_total ? Json("total") : Json(standing.total_pain))
      .add("bleed", standing.total_bleed)
      .add("stun", one.stun)
      .add("faces", faced && !(*faced)->is_out() ? (*faced)->name : "")
      .add("target", target ? target->key : "")
      .add("wounds", json_list(one.sheet->play.condition.wounds, wound_line));
}

}  // namespace

Json fight_json(const Fight& fight) {
  const std::vector<Event>& log = fight.encounter.log;
  Json events = Json::array();
  for (auto event = log.rbegin(); event != log.rend() && events.as_array()->size() < events_shown; ++event) {
    if (!event->undone) events.push(Json().add("id", event->id).add("text", event->text));
  }
  const Combatant* next = fight.next_to_act();
  return Json()
      .add("round", fight.round)
      .add("next", next ? next->key : "")
      .add("rows", json_list(fight.all, [&](const Combatant& one) { return row_json(fight, one); }))
      .add("log", std::move(events))
      .add("unreadable", fight.unreadable);
}

Json proposal_json(const Aimed& blow, std::optional<Amount> distance) {
  Json zones = Json::array();
  for (const TargetZone& zone : blow.defender->tables->combat->target_zones) {
    if (std::ranges::any_of(blow.weapon->strikes,
                            [&](const Strike& strike) { return strike.can_aim_at(zone); }))
      zones.push(choice_json(zone.id, zone.name));
  }
  Json faces = Json::array();
  for (const Id<HitLocation> location : blow.terms.zone->d10)
    faces.push(blow.defender->tables->hit_locations[location].name);
  const auto defence_json = [](const Defence& defence) {
    return choice_json(
        defence.key, defence.kind == defence.name ? defence.name : say("{}: {}", defence.kind, defence.name));
  };
  return Json()
      .add("odds", blow_json(blow))
      .add("weapon", blow.weapon->key)
      .add("defence", blow.defence->key)
      .add("reach_cost", blow.reach_cost)
      .add("distance", distance ? reach_names[static_cast<std::size_t>(*distance)] : "")
      .add("distances", json_list(reach_names, std::identity()))
      .add("weapons", json_list(blow.attacker->weapons,
                                [](const Weapon& weapon) { return choice_json(weapon.key, weapon.name); }))
      .add("zones", std::move(zones))
      .add("defences", json_list(blow.defender->defences, defence_json))
      .add("faces", std::move(faces));
}

Json pending_wound_json(const Combatant& target, Wound wound, std::optional<Harm> harm) {
  const Tables& tables = target.sheet->build.tables;
  Json json =
      Json()
          .add("text", say("{}, level {} {}", place_text(tables, wound), wound.level, wound.type_name()))
          .add("book", book_id(tables, wound));
  if (const auto proposed = proposed_harm(tables, target.sheet->play.condition, wound))
    json.add(
        "proposed",
        harm_json(proposed->harm).add("from_rules", proposed->from_rules).add_if_any("note", proposed->note));
  if (!harm) return json;
  wound.harm = *harm;
  return std::move(json).add("row", wound_row(tables, wound));
}

Json spoils_json(const Fight& fight) {
  const Spoils spoils(fight);
  const auto spoil_json = [](const Spoil& spoil) {
    return Json()
        .add("key", spoil.key)
        .add("name", spoil.name)
        .add("count", spoil.count)
        .add("price", spoil.price ? to_text(*spoil.price) : "");
  };
  return Json()
      .add("things", json_list(spoils.things, spoil_json))
      .add("purse", spoils.purse.copper > 0 ? to_text(spoils.purse) : "");
}

Json matchups_json(const Fight& fight) {
  Json json = Json::object();
  for (const Combatant& one : fight.all) {
    if (!one.member) continue;
    const Foe foe{.fighter = one.fighter};
    Json lines = Json::array();
    for (const Combatant& ally : fight.all) {
      if (ally.member) break;
      const Matchup matchup(ally.fighter, foe);
      lines.push(say("Wounds {} in {} of blows, and is wounded in {}.", ally.name,
                     percent_text(matchup.to_be_wounded()), percent_text(matchup.to_wound())));
    }
    json.add(one.key, std::move(lines));
  }
  return json;
}

}  // namespace muster::swords::encounter
