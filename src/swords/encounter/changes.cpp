#include "swords/encounter/changes.hpp"

#include <algorithm>
#include <utility>

#include "core/ids.hpp"
#include "swords/play/befalling.hpp"

namespace muster::swords::encounter {
namespace {

Amount next_number(const Line& line) {
  Amount next = 0;
  for (const Member& member : line.members) next = std::max(next, member.number + 1);
  return next;
}

/// Who a character is, apart from what has befallen them.
std::uint64_t creation_of(Json file) {
  for (const std::string_view key : {"id", "condition", "history"}) file.erase(key);
  return fingerprint(file);
}

class Changer {
 public:
  Changer(SwordsGame& game, Encounter& encounter) : game_(game), encounter_(encounter) {}

  Result<void> operator()(const Settle& change) {
    const bool redraws = change.seed.value_or(encounter_.seed) != encounter_.seed ||
                         (change.rules && *change.rules != encounter_.rules);
    if (change.name) encounter_.name = *change.name;
    if (change.seed) encounter_.seed = *change.seed;
    if (change.rules) encounter_.rules = *change.rules;
    for (Line& line : encounter_.lines) {
      if (redraws) redraw(line);
    }
    return {};
  }

  Result<void> operator()(const SetLine& change) {
    Line& line = line_named(change.line);
    const Amount count = change.count.value_or(std::max<Amount>(1, line.count()));
    if (count > line.count() && encounter_.count() - line.count() + count > most_members)
      return refused("count", say("An encounter holds at most {} NPCs.", most_members));
    line.missing = std::max<Amount>(0, count - std::ssize(line.members));
    while (std::ssize(line.members) > count) remove_least_missed(line);
    if (change.kind) {
      line.kind = *change.kind;
      redraw(line);
    } else {
      fill(line);
    }
    drop_empty_lines();
    return {};
  }

  Result<void> operator()(const Reroll& change) {
    if (!change.member.empty() && !encounter_.member(change.member)) return gone();
    for (Line& line : encounter_.lines) {
      const auto is_meant = [&](const Member& member) {
        return change.member.empty() ? !member.kept : member.id == change.member;
      };
      if (std::ranges::none_of(line.members, is_meant)) continue;
      Result<NpcMaker> maker = encounter_.maker_for(game_, line);
      if (!maker) return failure_of(maker);
      for (Member& member : line.members) {
        if (!is_meant(member)) continue;
        Result<Member> next = draw(*maker, line, member.number, member.rerolls + 1);
        if (!next) return failure_of(next);
        member = std::move(*next);
      }
    }
    return {};
  }

  Result<void> operator()(const Remove& change) {
    if (!encounter_.member(change.member)) return gone();
    for (Line& line : encounter_.lines)
      std::erase_if(line.members, [&](const Member& member) { return member.id == change.member; });
    drop_empty_lines();
    return {};
  }

  Result<void> operator()(const Mark& change) {
    Member* member = encounter_.member(change.member);
    if (!member) return gone();
    member->kept = change.kept.value_or(member->kept);
    member->out = change.out.value_or(member->out);
    member->shown = change.shown.value_or(member->shown);
    return {};
  }

  Result<void> operator()(const Save& change) {
    Member* member = encounter_.member(change.member);
    if (!member) return gone();
    auto after = game_.open(change.file, {});
    if (!after) return failure_of(after);
    Json file = (*after)->file();
    const auto before = game_.open(encounter_.file_of(*member), {});
    if (!before || creation_of((*before)->file()) != creation_of(file)) member->kept = true;
    encounter_.set_file(*member, std::move(file));
    return {};
  }

  Result<void> operator()(HealAll /*change*/) {
    for (Line& line : encounter_.lines) {
      for (Member& member : line.members) heal(member);
    }
    return {};
  }

 private:
  static tl::unexpected<Failure> gone() { return refused("", "That NPC is no longer in the encounter."); }

  Line& line_named(const std::string& id) {
    std::vector<Line>& lines = encounter_.lines;
    if (const auto found = std::ranges::find(lines, id, &Line::id); found != lines.end()) return *found;
    Amount stream = 0;
    for (const Line& line : lines) stream = std::max(stream, line.stream + 1);
    return lines.emplace_back(Line{.id = id, .stream = stream});
  }

  void drop_empty_lines() {
    std::erase_if(encounter_.lines, [](const Line& line) { return line.count() == 0; });
  }

  static void remove_least_missed(Line& line) {
    const auto worth = [](const Member& member) { return std::pair(member.kept, member.is_touched()); };
    const auto last = std::ranges::min_element(line.members.rbegin(), line.members.rend(), {}, worth);
    line.members.erase(std::prev(last.base()));
  }

  /// The id follows from the draw, so two tabs that make the same one have made one NPC.
  Result<Member> draw(const NpcMaker& maker, const Line& line, Amount number, Amount rerolls) {
    Result<Npc> npc = maker.make({number, line.stream, rerolls});
    if (!npc) return failure_of(npc);
    Member member{.number = number, .rerolls = rerolls, .role = npc->role->name};
    encounter_.set_file(member, choices_json(npc->choices, maker.rules()));
    NewIds ids(fingerprint(Json::Array{line.id, number, rerolls, member.rules, member.character}));
    member.id = ids.next([&](const std::string& id) { return encounter_.member(id) != nullptr; });
    return member;
  }

  /// Draws the members that a line lacks, as far as the rules allow.
  void fill(Line& line) {
    if (line.missing == 0) return;
    const Result<NpcMaker> maker = encounter_.maker_for(game_, line);
    for (; maker && line.missing > 0; --line.missing) {
      Result<Member> member = draw(*maker, line, next_number(line), 0);
      if (!member) return;
      line.members.push_back(std::move(*member));
    }
  }

  void redraw(Line& line) {
    const Result<NpcMaker> maker = encounter_.maker_for(game_, line);
    for (Member& old : std::exchange(line.members, {})) {
      if (old.kept) {
        line.members.push_back(std::move(old));
      } else if (auto next =
                     maker.and_then([&](const auto& made) { return draw(made, line, old.number, 0); })) {
        line.members.push_back(std::move(*next));
      } else {
        ++line.missing;
      }
    }
    fill(line);
  }

  void heal(Member& member) {
    member.out = false;
    if (!member.character.find("condition") && !member.character.find("history")) return;
    const auto opened = game_.open(encounter_.file_of(member), {});
    if (!opened) return;
    // The game opened it, so it is the game's own.
    const auto& character = static_cast<const SwordsCharacter&>(**opened);
    Choices choices = character.build().choices;
    if (!choices.condition && !character.play().befallen) return;
    Condition healed = character.play().condition;
    healed.wounds.clear();
    healed.fatigue = healed.health_lost = 0;
    healed.prone = false;
    choices.condition = std::make_shared<const Condition>(as_written(character.play(), std::move(healed)));
    encounter_.set_file(member, character.with(std::move(choices))->file());
  }

  SwordsGame& game_;
  Encounter& encounter_;
};

}  // namespace

Result<Encounter> changed(SwordsGame& game, Encounter encounter, const Change& change) {
  if (Result<void> done = std::visit(Changer(game, encounter), change); !done) return failure_of(done);
  return encounter;
}

std::string why_missing(SwordsGame& game, const Encounter& encounter, const Line& line) {
  const Result<Npc> next = encounter.maker_for(game, line).and_then([&](const NpcMaker& maker) {
    return maker.make({next_number(line), line.stream});
  });
  return next ? "Some could not be drawn. Set How many again to draw them." : plain_text(next.error());
}

}  // namespace muster::swords::encounter
