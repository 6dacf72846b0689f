#include "swords/play/condition.hpp"

#include "core/ids.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

Amount read_figure(const Reader& value) {
  const std::string* word = value.json().as_string();
  return word && fold(*word) == "total" ? total_harm : value.quantity();
}

Json figure_json(Amount figure) { return figure == total_harm ? Json("total") : Json(figure); }
std::string figure_text(Amount figure) { return figure == total_harm ? "total" : std::to_string(figure); }

std::vector<Wound> read_wounds(const Reader& list, const Tables& tables, bool have_ids) {
  std::vector<Wound> wounds;
  EntryIds ids;
  for (Reader& entry : list.elements()) {
    wounds.push_back(read_wound(entry, tables));
    wounds.back().id = have_ids ? ids.of(entry.json()) : "";
  }
  return wounds;
}

}  // namespace

void Wound::reopen(const Wound& by) {
  const auto worse = [](Amount a, Amount b) {
    return a == total_harm || b == total_harm ? total_harm : std::max(a, b);
  };
  harm = {worse(harm.stun, by.harm.stun), worse(harm.pain, by.harm.pain),
          std::max(harm.bleed, by.harm.bleed)};
  staunched = treated = false;
  if (!by.note.empty() && note.find(by.note) == std::string::npos)
    note += (note.empty() ? "" : " ") + by.note;
}

Harm read_harm(Reader& entry) {
  return {read_figure(entry["stun"]), read_figure(entry["pain"]), entry["bleed"].quantity()};
}

Wound read_wound(Reader& entry, const Tables& tables) {
  Wound wound{.id = entry["id"].name(),
              .location = tables.hit_locations.refer(entry["location"].required().name(), entry.findings())};
  if (const Reader side = entry["side"]; side.present()) wound.side = side.word<BodySide>(body_side_names);
  wound.level = entry["level"].integer(1, limits::quantity, 1);
  wound.type = entry["type"].word<WoundType>(harm_words);
  wound.harm = read_harm(entry);
  wound.staunched = entry["staunched"].flag();
  wound.treated = entry["treated"].flag();
  wound.note = entry["note"].text();
  wound.unknown_keys = entry.unknown_members();
  return wound;
}

std::shared_ptr<const Condition> read_condition(Reader object, const Tables& tables) {
  if (!object.present()) return nullptr;
  auto condition = std::make_shared<Condition>();
  condition->fatigue = object["fatigue"].quantity();
  condition->health_lost = object["health_lost"].quantity();
  condition->prone = object["prone"].flag();
  condition->extra_grit = object["extra_grit"].modifier();
  condition->wounds = read_wounds(object["wounds"], tables, true);
  for (const auto& [key, place] : object["carry"].members()) {
    if (place.present()) condition->carry.push_back({std::string(key), place.word<Whereabouts>(place_names)});
  }
  condition->known_wounds = read_wounds(object["known_wounds"], tables, false);
  condition->settled = object["settled"].names();
  condition->unknown_keys = object.unknown_members();
  return condition;
}

Json harm_json(Harm harm) {
  return Json()
      .add("stun", figure_json(harm.stun))
      .add("pain", figure_json(harm.pain))
      .add("bleed", harm.bleed);
}

Json wound_json(const Wound& wound, const Tables& tables) {
  Json json = Json().add("location", tables.hit_locations.saved(wound.location));
  if (wound.side) json.add("side", body_side_names[static_cast<std::size_t>(*wound.side)]);
  json.add("level", wound.level).add("type", wound.type_name());
  json.add_all(harm_json(wound.harm))
      .add_if_any("staunched", wound.staunched)
      .add_if_any("treated", wound.treated);
  return std::move(
      json.add_if_any("note", wound.note).add_if_any("id", wound.id).add_all(wound.unknown_keys));
}

Json condition_json(const Condition& condition, const Tables& tables) {
  Json json;
  if (condition.fatigue != 0) json.add("fatigue", condition.fatigue);
  if (condition.health_lost != 0) json.add("health_lost", condition.health_lost);
  json.add_if_any("prone", condition.prone);
  if (condition.extra_grit != 0) json.add("extra_grit", condition.extra_grit);
  const auto written = [&](const Wound& wound) { return wound_json(wound, tables); };
  Json carry;
  for (const auto& [key, place] : condition.carry)
    carry.add(key, place_names[static_cast<std::size_t>(place)]);
  json.add_if_any("wounds", json_list(condition.wounds, written))
      .add_if_any("carry", std::move(carry))
      .add_if_any("known_wounds", json_list(condition.known_wounds, written))
      .add_if_any("settled", condition.settled)
      .add_all(condition.unknown_keys);
  return json.as_object() && json.as_object()->empty() ? Json() : json;
}

Anatomy condition_anatomy() {
  const auto by_kind_of_wound = [](const Json& wound) {
    Identity identity;
    for (const std::string_view key : {"location", "level", "type"})
      identity.kind += wound.find(key) ? to_line(*wound.find(key)) : "";
    return identity;
  };
  Anatomy remembered = list_of(by_kind_of_wound);
  // They are only proposals, and each wound has its own figures.
  remembered.members = {{"*", {Anatomy::Kind::quiet}}};
  return {.members = {{"wounds", list_of(by_id, {"note"})},
                      {"known_wounds", std::move(remembered)},
                      {"settled", {Anatomy::Kind::entries}}}};
}

std::string place_text(const Tables& tables, const Wound& wound) {
  const std::string name =
      fold(wound.location ? tables.hit_locations[*wound.location].name : wound.location.unknown->typed);
  return title_of(wound.side ? say("{} {}", body_side_names[static_cast<std::size_t>(*wound.side)], name)
                             : name);
}

std::string wound_text(const Wound& wound) {
  return say("Level {} {}: stun {}, pain {}, bleed {}", wound.level, wound.type_name(),
             figure_text(wound.harm.stun), figure_text(wound.harm.pain), wound.harm.bleed) +
         (wound.treated     ? ", treated"
          : wound.staunched ? ", staunched"
                            : "");
}

std::optional<ProposedHarm> proposed_harm(const Tables& tables, const Condition& condition,
                                          const Wound& wound) {
  if (!wound.location) return std::nullopt;
  if (const auto* row = wound_for(tables, *wound.location, wound.type_name(), wound.level))
    return ProposedHarm{{row->stun, row->pain, row->bleed}, row->note, true};
  for (const std::vector<Wound>* list : {&condition.known_wounds, &condition.wounds}) {
    const auto known = std::ranges::find_if(*list, [&](const Wound& other) { return other.is_like(wound); });
    if (known != list->end()) return ProposedHarm{known->harm};
  }
  return std::nullopt;
}

}  // namespace muster::swords
