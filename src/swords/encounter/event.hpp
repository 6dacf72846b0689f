#pragma once

#include <map>

#include "core/referee.hpp"

// A fight is a list of events, from which the round, the spent dice and who faces whom are worked out. So two
// devices merge it by ids, and taking one back leaves nothing behind.
namespace muster::swords::encounter {

/// Older events go, long after what they gave has arrived.
inline constexpr std::size_t events_kept = 300;

/// An entry for someone's journal.
struct Gift {
  /// A member's id, or the key of one of the party.
  std::string to;
  Json entry;
};

struct Event {
  enum class Kind { blow, round, dice, deed, end };

  std::string id;
  Kind kind = Kind::deed;
  /// Who strikes, or whose dice are taken off.
  std::string who;
  std::string target;
  /// What it takes from each one's pool.
  Amount dice = 0;
  Amount defence_dice = 0;
  /// Between the two afterwards, as a place in `reach_names`.
  std::optional<Amount> distance;
  /// What the target's wound stuns by, in words.
  std::string stun;
  /// For the GM, and for players from whom a foe's figures are hidden. Blank is for nobody but the GM.
  std::string text;
  std::string told;
  std::vector<Gift> gifts;
  bool undone = false;
};

Event read_event(Reader& entry);
Json event_json(const Event& event);

/// Its id follows from the event's, so it counts once however often it is handed over.
Award award_of(const Event& event, std::size_t gift);
std::vector<Award> gifts_to(std::string_view who, std::span<const Event> events);

/// Those since the last fight ended, with any that are undone.
std::span<const Event> present_fight(std::span<const Event> log);
/// In the present round, by whose they are.
std::map<std::string_view, Amount> dice_spent(std::span<const Event> log);

}  // namespace muster::swords::encounter
