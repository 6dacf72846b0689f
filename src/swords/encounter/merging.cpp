#include "swords/encounter/merging.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace muster::swords::encounter {
namespace {

constexpr std::string_view carried_key = "carried_rules";

Anatomy encounter_anatomy(SwordsGame& game) {
  const Anatomy whole{Anatomy::Kind::whole};
  const auto blank = game.blank({});
  const auto list = [](std::vector<Anatomy::Member> parts) {
    return Anatomy{Anatomy::Kind::entries, {{"*", {Anatomy::Kind::record, std::move(parts)}}}, by_id};
  };
  const Anatomy quiet{Anatomy::Kind::quiet};
  const Anatomy members = list({{"character", blank ? (*blank)->anatomy() : whole}});
  return {.members = {{"id", quiet},
                      {"rules", whole},
                      {"lines", list({{"missing", quiet}, {"members", members}})},
                      {"log", list({{"gifts", whole}, {"text", quiet}, {"told", quiet}})}}};
}

/// A member that comes back needs its rules, so those are not merged but joined.
Json less_carried_rules(const Encounter& encounter) {
  Json file = to_json(encounter);
  file.erase(carried_key);
  return file;
}

void add_rules(Json& carried, const Json& more) {
  if (!more.as_object()) return;
  for (const auto& [key, rules] : *more.as_object()) carried.slot(key) = rules;
}

/// Takes back what `side` drew in place of a member whom `other` has changed.
void spare_the_changed(const Encounter& base, Encounter& side, Encounter& other) {
  for (const Line& old_line : base.lines) {
    const auto line = std::ranges::find(side.lines, old_line.id, &Line::id);
    if (line == side.lines.end()) continue;
    for (const Member& old : old_line.members) {
      const Member* theirs = other.member(old.id);
      if (!theirs || *theirs == old || !theirs->is_touched() || side.member(old.id)) continue;
      const auto drawn = std::ranges::find(line->members, old.number, &Member::number);
      if (drawn != line->members.end()) line->members.insert(drawn, old);
    }
  }
}

void give_way(Line& line, Encounter& ours) {
  const auto claim = [&](const Member& member) {
    return member.is_touched() ? 2 : ours.member(member.id) ? 1 : 0;
  };
  std::vector<Member> staying;
  for (const Member& member : line.members) {
    const auto is_stronger = [&](const Member& rival) {
      return rival.number == member.number && claim(rival) > claim(member);
    };
    if (std::ranges::none_of(line.members, is_stronger)) staying.push_back(member);
  }
  std::ranges::sort(staying, {}, [](const Member& member) { return std::tie(member.number, member.id); });
  line.members = std::move(staying);
}

/// Turns "Lines: ID: Members: ID: Character: Name" into "Black Odo: Name".
void reword_clash(muster::Clash& clash, Encounter& ours, Encounter& theirs) {
  std::vector<std::string> steps;
  for (std::string_view path = clash.id; !path.empty();) {
    steps.emplace_back(path.substr(0, path.find('.')));
    path.remove_prefix(std::min(path.size(), steps.back().size() + 1));
  }
  if (steps.size() < 2 || steps[0] != "lines") return;
  const bool is_member = steps.size() >= 4 && steps[2] == "members";
  clash.label = "A kind of NPC";
  if (is_member) {
    const Member* member = ours.member(steps[3]) ? ours.member(steps[3]) : theirs.member(steps[3]);
    const Json* name = member ? member->character.find("name") : nullptr;
    clash.label = name && name->as_string() ? *name->as_string() : "An NPC";
  }
  if (steps.size() > (is_member ? 4U : 2U)) {
    clash.label += ": " + title_of(steps.back());
    return;
  }
  for (std::string* words : {&clash.ours, &clash.theirs}) *words = words->empty() ? "removed" : "changed";
}

}  // namespace

Result<MergedEncounter> merged(SwordsGame& game, const std::optional<Encounter>& base, Encounter ours,
                               Encounter theirs) {
  if (base) {
    spare_the_changed(*base, ours, theirs);
    spare_the_changed(*base, theirs, ours);
  }
  Merged both = merge(encounter_anatomy(game), base ? less_carried_rules(*base) : Json(),
                      less_carried_rules(ours), less_carried_rules(theirs));
  for (const Encounter* side : {&ours, &theirs}) add_rules(both.file.slot(carried_key), side->carried_rules);
  Result<Encounter> encounter = read(game, both.file);
  if (!encounter) return failure_of(encounter);
  for (Line& line : encounter->lines) give_way(line, ours);
  std::vector<Event> undone;
  std::ranges::copy_if(encounter->log, std::back_inserter(undone), &Event::undone);
  encounter->hand_over(undone);
  std::erase_if(encounter->lines, [](const Line& line) { return line.count() == 0; });
  for (muster::Clash& clash : both.clashes) {
    reword_clash(clash, ours, theirs);
    if (clash.id.find(".character.") == std::string::npos)
      clash.after.slot(carried_key) = theirs.carried_rules;
  }
  return MergedEncounter{std::move(*encounter), std::move(both.clashes)};
}

Result<Encounter> with_theirs(SwordsGame& game, const Encounter& now, const muster::Clash& clash) {
  return read(game, take_theirs(encounter_anatomy(game), to_json(now), clash));
}

}  // namespace muster::swords::encounter
