#include "swords/encounter/encounter.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/ids.hpp"
#include "swords/table/awards.hpp"

namespace muster::swords::encounter {
namespace {

Member read_member(Reader& entry) {
  return {.id = entry["id"].required().name(),
          .number = entry["number"].quantity(),
          .rerolls = entry["rerolls"].quantity(),
          .role = entry["role"].name(),
          .kept = entry["kept"].flag(),
          .out = entry["out"].flag(),
          .shown = entry["shown"].flag(),
          .rules = entry["rules"].name(),
          .character = entry["character"].required().json()};
}

Line read_line(Reader& entry) {
  Line line{.id = entry["id"].required().name(),
            .stream = entry["stream"].integer(0, limits::list_entries),
            .kind = {entry["role"].name(), entry["power_level"].name(), entry["race"].name()},
            .missing = entry["missing"].integer(0, most_members)};
  for (Reader& member : entry["members"].elements()) line.members.push_back(read_member(member));
  return line;
}

/// Keys rules by their content, so that two versions of an encounter agree on the keys.
void rekey_rules(Encounter& encounter, const Reader& stored) {
  for (const auto& [old_key, rules] : stored.members()) {
    const std::string key = id_from(fingerprint(rules.json()));
    encounter.carried_rules.slot(key) = rules.json();
    if (key == old_key) continue;
    for (Line& line : encounter.lines) {
      for (Member& member : line.members) {
        if (member.rules == old_key) member.rules = key;
      }
    }
  }
}

void update_format(SwordsGame& game, Encounter& encounter, Member& member) {
  const Json* written_in = member.character.find("format");
  if (!member.character.as_object() || (written_in && *written_in == Json(file_format))) return;
  if (const auto opened = game.open(encounter.file_of(member), {}))
    encounter.set_file(member, (*opened)->file());
}

Json member_json(const Member& member) {
  return Json()
      .add("id", member.id)
      .add("number", member.number)
      .add("rerolls", member.rerolls)
      .add("role", member.role)
      .add_if_any("kept", member.kept)
      .add_if_any("out", member.out)
      .add_if_any("shown", member.shown)
      .add_if_any("rules", member.rules)
      .add("character", member.character);
}

Json line_json(const Line& line) {
  return Json()
      .add("id", line.id)
      .add("stream", line.stream)
      .add("role", line.kind.role)
      .add("power_level", line.kind.power_level)
      .add("race", line.kind.race)
      .add("missing", line.missing)
      .add("members", json_list(line.members, member_json));
}

}  // namespace

Amount Encounter::count() const {
  Amount total = 0;
  for (const Line& line : lines) total += line.count();
  return total;
}

Member* Encounter::member(std::string_view member_id) {
  return const_cast<Member*>(std::as_const(*this).member(member_id));
}

const Member* Encounter::member(std::string_view member_id) const {
  for (const Line& line : lines) {
    const auto found = std::ranges::find(line.members, member_id, &Member::id);
    if (found != line.members.end()) return &*found;
  }
  return nullptr;
}

Json Encounter::file_of(const Member& member) const {
  Json file = member.character;
  if (const Json* own = carried_rules.find(member.rules); own && file.as_object()) file.slot("rules") = *own;
  return file;
}

void Encounter::set_file(Member& member, Json file) {
  const Json* own = file.find("rules");
  member.rules = own ? id_from(fingerprint(*own)) : "";
  if (own && !carried_rules.find(member.rules)) carried_rules.add(member.rules, *own);
  file.erase("rules");
  member.character = std::move(file);
}

void Encounter::hand_over(std::span<const Event> events) {
  for (Line& line : lines) {
    for (Member& member : line.members)
      member.character = awards::apply(std::move(member.character), gifts_to(member.id, events), {});
  }
}

Result<NpcMaker> Encounter::maker_for(SwordsGame& game, const Line& line) const {
  return game.blank(rules).and_then([&](const auto& blank) {
    return NpcMaker::open(blank->build(), {seed, line.kind.role, line.kind.race, line.kind.power_level});
  });
}

Result<Encounter> read(SwordsGame& game, const Json& file) {
  Findings findings;
  Reader reader(file, findings);
  reader["format"].required().integer(format, format);
  Encounter encounter{.id = reader["id"].name(),
                      .name = reader["name"].name(),
                      .seed = reader["seed"].name(),
                      .rules = reader["rules"].required().json()};
  for (Reader& line : reader["lines"].elements()) encounter.lines.push_back(read_line(line));
  for (Reader& event : reader["log"].elements()) encounter.log.push_back(read_event(event));
  rekey_rules(encounter, reader["carried_rules"]);
  if (findings.failed()) return findings.failure();
  for (Line& line : encounter.lines) {
    for (Member& member : line.members) update_format(game, encounter, member);
  }
  return encounter;
}

Json to_json(const Encounter& encounter) {
  std::set<std::string_view> keys;
  for (const Line& line : encounter.lines) {
    for (const Member& member : line.members) keys.insert(member.rules);
  }
  Json carried = Json::object();
  for (const std::string_view key : keys) {
    if (const Json* rules = encounter.carried_rules.find(key)) carried.add(key, *rules);
  }
  return Json()
      .add("format", format)
      .add("id", encounter.id)
      .add("name", encounter.name)
      .add("seed", encounter.seed)
      .add("rules", encounter.rules)
      .add("lines", json_list(encounter.lines, line_json))
      .add_if_any("log", json_list(encounter.log, event_json))
      .add("carried_rules", std::move(carried));
}

}  // namespace muster::swords::encounter
