#pragma once

#include "swords/assist/finish/npc.hpp"
#include "swords/encounter/event.hpp"
#include "swords/game.hpp"

// A GM's group of NPCs. It holds each one's whole file, so that an update of Muster changes nobody.
namespace muster::swords::encounter {

inline constexpr Amount format = 2;
inline constexpr Amount most_members = 500;

struct Member {
  std::string id;
  /// With its line's `stream`, which of the seed's NPCs it was drawn as.
  Amount number = 0;
  Amount rerolls = 0;
  /// The name of the role that it was drawn for.
  std::string role;
  /// Nothing draws it again.
  bool kept = false;
  /// Out of the fight.
  bool out = false;
  /// Whether the players see its figures.
  bool shown = false;
  /// The key of its rules in `Encounter::carried_rules`.
  std::string rules;
  /// Its file, less those rules. One that is damaged stays as it was found.
  Json character;

  /// Whether drawing another in its place would lose anything that the GM did.
  bool is_touched() const { return kept || out || character.find("condition") || character.find("history"); }
  friend bool operator==(const Member&, const Member&) = default;
};

/// What NPCs are drawn as. A blank is left to chance, or for the power level to the rules.
struct Kind {
  std::string role;
  std::string power_level;
  std::string race;
};

/// So many NPCs of one kind.
struct Line {
  std::string id;
  /// Which of the seed's lines it draws from. It stays when an earlier line is removed.
  Amount stream = 0;
  Kind kind;
  std::vector<Member> members;
  /// How many more were asked for than the rules allow.
  Amount missing = 0;

  Amount count() const { return std::ssize(members) + missing; }
};

struct Encounter {
  std::string id;
  std::string name;
  std::string seed;
  /// Those that members are drawn under.
  Json rules;
  std::vector<Line> lines;
  /// What has happened in its fights, in order.
  std::vector<Event> log;
  /// The rules that members carry, each once: house rules may be far larger than a character.
  Json carried_rules = Json::object();

  Amount count() const;
  /// Null when it is gone.
  Member* member(std::string_view member_id);
  const Member* member(std::string_view member_id) const;
  /// The member's whole file.
  Json file_of(const Member& member) const;
  void set_file(Member& member, Json file);
  /// Brings the members' journals into line with what these events gave them.
  void hand_over(std::span<const Event> events);
  /// What draws the members of a line, or why it can have none.
  Result<NpcMaker> maker_for(SwordsGame& game, const Line& line) const;
};

/// Members in an earlier format of character come out in today's.
Result<Encounter> read(SwordsGame& game, const Json& file);
Json to_json(const Encounter& encounter);

}  // namespace muster::swords::encounter
