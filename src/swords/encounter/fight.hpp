#pragma once

#include "swords/combat/aim.hpp"
#include "swords/encounter/encounter.hpp"

// An encounter's members and a party, in a fight. No source gives initiative, so the order of turns is only a
// proposal, and the GM can pick anyone.
namespace muster::swords::encounter {

/// One of the party, as the GM has them.
struct Ally {
  std::string key;
  std::string player;
  Json file;
};

/// Someone in the fight.
struct Combatant {
  std::string key;
  std::string name;
  /// The player's name, or the foe's role.
  std::string about;
  /// Null for one of the party.
  const Member* member = nullptr;
  std::unique_ptr<SwordsCharacter> character;
  std::unique_ptr<const Sheet> sheet;
  Fighter fighter;

  Amount spent = 0;
  bool has_attacked = false;
  std::string faces;
  /// From this round's wounds.
  std::string stun;

  bool is_out() const { return member && member->out; }
  /// With the best of what is in hand.
  Amount pool() const;
  Amount dice_left() const { return std::max<Amount>(0, pool() - spent); }
};

/// It borrows the encounter. Whoever cannot be read is left out, and named in `unreadable`.
class Fight {
 public:
  /// `rules` are the campaign's, which the party is judged under, or null.
  Fight(SwordsGame& game, const Encounter& of, std::span<const Ally> party, const Json& rules);

  Result<const Combatant*> find(std::string_view key) const;

  /// Whoever has just been attacked, or else the first who has not attacked this round. Null once nobody is
  /// left.
  const Combatant* next_to_act() const;
  /// Whom they face, or else the opponent whom fewest face.
  const Combatant* target_for(const Combatant& attacker) const;

  /// With this round's spent dice, and the distance between the two unless `aim` has one.
  Result<Aimed> aim(const Combatant& attacker, const Combatant& target, Aim aim) const;
  /// Where a hit or the GM left it, and at first that of the longer weapon in hand.
  std::optional<Amount> distance_between(const Combatant& one, const Combatant& other) const;

  const Encounter& encounter;
  /// The party first.
  std::vector<Combatant> all;
  std::vector<std::string> unreadable;
  Amount round = 1;

 private:
  void add(SwordsGame& game, std::string key, std::string about, const Member* member, const Json& file,
           const Json& rules);
  void replay(const Event& event);

  std::map<std::pair<std::string, std::string>, Amount> distances_;
  std::string last_attacked_;
};

}  // namespace muster::swords::encounter
