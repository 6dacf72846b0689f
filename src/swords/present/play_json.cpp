#include "swords/present/play_json.hpp"
#include "swords/play/book.hpp"

#include "core/edit.hpp"
#include "core/text.hpp"
#include "swords/combat/manoeuvres.hpp"
#include "swords/combat/tests.hpp"
#include "swords/play/fold.hpp"
#include "swords/play/journal.hpp"
#include "swords/present/play_views.hpp"
#include "swords/present/words.hpp"

namespace muster::swords {
namespace {

Json roll_json(const Roll& roll) {
  Json json = Json().add("name", roll.name).add("tn", roll.target_number).add("dice", roll.dice);
  if (roll.pool) json.add("pool", *roll.pool);
  json.add("why", roll.why).add_if_any("conditions", roll.conditions).add_if_any("damage", roll.damage);
  if (roll.guard) json.add("guard", *roll.guard);
  return std::move(json).add_if_any("zones", roll.zones).add_if_any("spends", roll.spends);
}

std::string_view place_name(Whereabouts place) { return place_names[static_cast<std::size_t>(place)]; }

Json stack_json(const Tables& tables, const GearLine& line) {
  const PossessionFigures& thing = line.thing;
  const Possession& possession = *line.possession;
  Json json = Json().add("key", line.stack->id).add("name", thing.name).add("count", line.stack->count);
  json.add("kind", item_kind_names[static_cast<std::size_t>(thing.item ? thing.item->kind : ItemKind::gear)])
      .add("place", place_name(line.place))
      .add("places", json_list(line.places, place_name))
      .add("item",
           Json().add_if_any("id", tables.items.saved(possession.listed)).add_all(possession.other_keys));
  if (line.joins) json.add("joins", line.joins->id);
  json.add_if_any("note", line.note);
  if (possession.side) json.add("side", body_side_names[static_cast<std::size_t>(*possession.side)]);
  if (thing.price) json.add("price", to_text(*thing.price));
  if (line.stack->bundle > 1) json.add("bundle", line.stack->bundle);
  if (thing.weight) json.add("weight", weight_number(*thing.weight));
  if (const std::optional<Arm>& arm = line.arm) {
    json.add("proficient", arm->proficient)
        .add_if_any("reach", arm->item.reach)
        .add("rolls", json_list(line.rolls, roll_json))
        .add_if_any("notes", join(arm->item.qualities));
    if (arm->item.range) json.add("range", *arm->item.range);
  } else if (thing.item) {
    json.add_if_any("notes", item_notes(*thing.item));
  }
  return json;
}

Json manoeuvre_json(const ReadyManoeuvre& ready) {
  const CombatManoeuvre* row = ready.row;
  Json json = Json().add("name", ready.name);
  json.add("kind", row ? manoeuvre_kind_names[static_cast<std::size_t>(row->kind)] : "other")
      .add("possible", ready.possible);
  if (row) {
    json.add_if_any("advanced", row->advanced)
        .add_if_any("cost", row->cost)
        .add_if_any("when", row->when)
        .add_if_any("effect", row->effect);
  }
  json.add_if_any("learned", ready.learned_word());
  if (row && ready.learned == ReadyManoeuvre::Learning::superior) json.add_if_any("superior", row->superior);
  json.add_if_any("with", ready.with);
  if (ready.roll) json.add("roll", roll_json(*ready.roll));
  return json;
}

Json offer_json(const Play& play, const Offer& offer) {
  Json json = Json().add("name", offer.name).add("level", offer.level);
  json.add("entry", Json()
                        .add("do", deed_names[static_cast<std::size_t>(offer.deed)])
                        .add("field", offer.field)
                        .add_if_any("detail", offer.detail));
  if (const std::optional<Remembered>& last = offer.last)
    json.add(
        "last",
        Json().add("arc", last->arc).add("exact", last->exact).add("text", entry_text(play, last->entry)));
  if (offer.price) json.add("price", *offer.price).add("points", offer.points);
  json.add_if_any("book", offer.book);
  if (offer.lacking > 0) json.add("lacking", offer.lacking);
  json.add_if_any("reason", offer.reason)
      .add_if_any("names", offer.names)
      .add_if_any("note", offer.note)
      .add_if_any("ranks", offer.ranks);
  if (offer.asks)
    json.add("asks", Json().add("label", offer.asks->label).add("options", offer.asks->options));
  return json;
}

Json journal_line_json(const Play& play, const JournalLine& line) {
  const Entry& entry = play.history[line.last];
  const Outcome& outcome = play.outcomes[line.last];
  Json fields;
  for (std::size_t at = line.last + 1; at-- > line.first;)
    fields.push(entry_path(play.history[at].id(), "history", at));
  Json json = Json().add("index", line.last).add("text", line.text).add("cost", line.cost);
  json.add("arc_left", outcome.arc_left)
      .add("purse", to_text(outcome.purse))
      .add("entry", entry.written)
      .add("fields", std::move(fields))
      .add("keys", line.keys);
  if (entry.as<Gain>() || entry.as<Loss>()) json.add("count", line.level);
  if (line.fault) json.add("error", line.fault->message);
  return json;
}

}  // namespace

Json gear_json(const Play& play) {
  const Sheet sheet(play);
  const Load& load = sheet.standing.load;
  return Json()
      .add("stacks", json_list(gear_lines(sheet),
                               [&](const GearLine& line) { return stack_json(sheet.build.tables, line); }))
      .add("weight", weight_number(load.weight))
      .add("carry", load.carry)
      .add("load", load.encumbrance->name)
      .add("warnings", gear_warnings(sheet));
}

Json tests_json(const Play& play) {
  const Sheet sheet(play);
  const auto skill_json = [](const SkillTest& test) {
    return Json()
        .add("name", test.name)
        .add("level", test.level)
        .add("rolls", json_list(test.rolls, roll_json));
  };
  return Json()
      .add("attributes", json_list(attribute_tests(sheet), roll_json))
      .add("skills", json_list(skill_tests(sheet), skill_json));
}

Json manoeuvres_json(const Play& play) { return json_list(manoeuvres_of(Sheet(play)), manoeuvre_json); }

Json advances_json(const Play& play) {
  Json groups;
  for (const OfferGroup& group : offer_groups(play))
    groups.add(group.id,
               json_list(group.offers, [&](const Offer& offer) { return offer_json(play, offer); }));
  return Json().add("saved_points", std::max<Amount>(0, play.saved_points)).add("groups", std::move(groups));
}

Json journal_json(const Play& play, std::size_t count) {
  const std::vector<JournalLine> lines = journal_lines(play, count);
  return Json()
      .add("total", play.history.size())
      .add("entries",
           json_list(lines, [&](const JournalLine& line) { return journal_line_json(play, line); }))
      .add("earlier", lines.empty() ? play.history.size() : lines.back().first)
      .add("foldable", foldable_entries(play));
}

Json hit_json(const Play& play, const Wound& wound) {
  const Build& build = play.now();
  const Armour armour(build);
  const BodySide side = wound.side.value_or(armour.better_side(*wound.location));
  const Cover plain = armour.at(*wound.location, side);
  Json values = Json::array();
  for (const std::string_view& name : blow_names) {
    const auto blow = static_cast<Blow>(&name - blow_names.data());
    const ArmourValues against = armour.at(*wound.location, side, blow).values;
    if (blow != Blow::swing && against == plain.values) continue;
    values.push(
        Json().add("against", name).add("values", json_list(against, [](Amount value) { return value; })));
  }
  Json json = Json()
                  .add("place", place_text(build.tables, wound))
                  .add("armour", std::move(values))
                  .add("pieces", plain.pieces);
  json.add("toughness", stats_of(build)[derived::toughness]).add("book", book_id(build.tables, wound));
  json.add("repeats", std::ranges::any_of(play.condition.wounds,
                                          [&](const Wound& other) { return other.is_reopened_by(wound); }));
  if (const auto proposed = proposed_harm(build.tables, play.condition, wound))
    json.add(
        "proposed",
        harm_json(proposed->harm).add("from_rules", proposed->from_rules).add_if_any("note", proposed->note));
  return json;
}

Json thrown_json(const DiceTest& test, const std::vector<Amount>& rolled) {
  return Json()
      .add("rolled", json_list(rolled, std::identity()))
      .add("successes", successes(test, rolled))
      .add("probability", chance(test));
}

Json landing_json(const Landing& landing) {
  Json json;
  if (landing.missile_die) json.add("missile_die", *landing.missile_die);
  if (landing.zone) json.add("zone", landing.zone->name).add("die", landing.die);
  if (landing.location) json.add("location", landing.location->id).add("name", landing.location->name);
  return json;
}

}  // namespace muster::swords
