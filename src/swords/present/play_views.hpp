#pragma once

#include "swords/combat/arms.hpp"
#include "swords/play/steps.hpp"

// What the play screen and `muster play` list beyond the sheet and the dice. Each borrows from the play.
namespace muster::swords {

struct GearLine {
  const Stack* stack = nullptr;
  const Possession* possession = nullptr;
  PossessionFigures thing;
  /// Where it is, with the grip that the other hand leaves it, and where it can go.
  Whereabouts place = Whereabouts::carried;
  std::vector<Whereabouts> places;
  /// An earlier stack of the same thing in the same place, or null.
  const Stack* joins = nullptr;
  /// The player's own, where another stack has the same name.
  std::string_view note;
  std::optional<Arm> arm;
  std::vector<Roll> rolls;
};

std::vector<GearLine> gear_lines(const Sheet& sheet);
std::vector<std::string> gear_warnings(const Sheet& sheet);

/// A next step that arc points could buy.
struct Offer {
  struct Question {
    std::string label;
    std::vector<std::string> options;
  };

  std::string name;
  Amount level = 0;
  // What the history would get, short of what the player adds to it.
  Deed deed = Deed::advance;
  std::string field;
  std::string detail;

  std::optional<Amount> price;
  /// Where the rules know none: the id under which a price from the book is kept.
  std::string book;
  /// How much of the price saved proficiency points could pay, and what would still be missing.
  Amount points = 0;
  Amount lacking = 0;
  /// Where the rules give no price.
  std::optional<Remembered> last;
  /// Why it cannot be taken.
  std::string reason;
  /// What the player names, to go where `field` has "{}".
  std::string_view names;
  std::string note;
  std::vector<std::string> ranks;
  std::optional<Question> asks;
};

struct OfferGroup {
  std::string_view id;
  std::vector<Offer> offers;
};

std::vector<OfferGroup> offer_groups(const Play& play);

/// One entry, or the shots that were spent one by one on a day.
struct JournalLine {
  /// The positions in the history of its first and last entries.
  std::size_t first = 0;
  std::size_t last = 0;
  /// The level reached, or the count of things.
  Amount level = 0;
  std::string text;
  std::string cost;
  /// Null unless it breaks a rule.
  const Fault* fault = nullptr;
  /// The keys that a correction offers, besides the date and the note.
  std::vector<std::string> keys;
};

/// The last `count` lines, latest first, and back to the first entry that breaks a rule.
std::vector<JournalLine> journal_lines(const Play& play, std::size_t count);

}  // namespace muster::swords
