#pragma once

#include "core/anatomy.hpp"
#include "swords/play/outfit.hpp"
#include "swords/rulebook/play_tables.hpp"

// A character file's `condition`: how things stand.
namespace muster::swords {

/// What a wound does. Stun and pain may each be `total_harm`.
struct Harm {
  Amount stun = 0;
  Amount pain = 0;
  Amount bleed = 0;

  friend bool operator==(Harm, Harm) = default;
};
inline constexpr Amount total_harm = -1;

enum class WoundType { cutting, piercing, bludgeoning, unarmed, falling, burn, electrical, cold };

struct Wound {
  /// Empty for figures that are only remembered.
  std::string id;
  Ref<HitLocation> location;
  std::optional<BodySide> side;
  Amount level = 1;
  WoundType type = WoundType::cutting;
  Harm harm;
  bool staunched = false;
  bool treated = false;
  std::string note;
  Json unknown_keys;

  std::string_view type_name() const { return harm_words[static_cast<std::size_t>(type)]; }
  bool bleeds() const { return !staunched && !treated; }
  /// Whether the book would give both the same figures.
  bool is_like(const Wound& other) const {
    return location.id == other.location.id && level == other.level && type == other.type;
  }
  bool is_reopened_by(const Wound& other) const { return is_like(other) && side == other.side; }
  /// It keeps the worse of each figure, and bleeds again.
  void reopen(const Wound& by);
};

/// A stack that is not where it usually is.
struct Moved {
  /// Its id, or in a file that was written by hand, its name.
  std::string stack;
  Whereabouts place = Whereabouts::carried;
};

struct Condition {
  Amount fatigue = 0;
  Amount health_lost = 0;
  bool prone = false;
  Amount extra_grit = 0;
  std::vector<Wound> wounds;
  std::vector<Moved> carry;
  /// The figures that the player typed for each kind of wound, to propose next time.
  std::vector<Wound> known_wounds;
  /// The ids of the history's wounds and rests that no longer act by themselves: see befalling.hpp.
  std::vector<std::string> settled;
  Json unknown_keys;
};

/// Null where the file has none.
std::shared_ptr<const Condition> read_condition(Reader object, const Tables& tables);
Harm read_harm(Reader& entry);
Wound read_wound(Reader& entry, const Tables& tables);

/// Leaves out what is at its default, and is null where that is everything.
Json condition_json(const Condition& condition, const Tables& tables);
Json wound_json(const Wound& wound, const Tables& tables);
Json harm_json(Harm harm);

Anatomy condition_anatomy();

/// "Left thigh".
std::string place_text(const Tables& tables, const Wound& wound);
/// "Level 2 cutting: stun 1, pain 6, bleed 5, staunched".
std::string wound_text(const Wound& wound);

/// The figures for a wound like this one.
struct ProposedHarm {
  Harm harm;
  std::string note;
  /// Or else from the last time that the player typed them.
  bool from_rules = false;
};
std::optional<ProposedHarm> proposed_harm(const Tables& tables, const Condition& condition,
                                          const Wound& wound);

}  // namespace muster::swords
