#pragma once

#include "swords/combat/arms.hpp"

// All that a blow needs to know of a character. It borrows nothing, so typical foes can be kept.
namespace muster::swords {

/// From the shortest.
inline constexpr std::array<std::string_view, 8> reach_names{"HA", "H", "S", "M", "L", "VL", "EL", "LL"};

struct Strike {
  /// "Swing", "Bash" or "Shoot".
  std::string name;
  Delivery delivery = Delivery::swing;
  Amount target_number = 0;
  Damage damage;
  Amount ap = 0;
  /// What qualities add to the dice that are rolled.
  Amount extra_dice = 0;
  /// Whether it is a shield's.
  bool is_bash = false;
  /// Armour meets it as a thrust.
  bool is_firearm = false;

  bool can_aim_at(const TargetZone& zone) const;
  /// The kind of attack that armour meets it as.
  Blow blow_at(const TargetZone& zone) const;
};

/// What a weapon and a defence share.
struct Means {
  /// Its stack's id, or "void".
  std::string key;
  std::string name;
  std::string catalogue_id;
  Amount pool = 0;
  /// Whether it can be used without putting something else down.
  bool ready = true;

  bool is_called(std::string_view typed) const;
};

struct Weapon : Means {
  std::vector<Strike> strikes;
  Amount missile_dice = 0;
  /// A place in `reach_names`, with the character's own reach.
  std::optional<Amount> reach;
  /// Its qualities that have no figures.
  std::vector<std::string> uncounted;
};

struct Defence : Means {
  /// "Parry", "Block" or "Void".
  std::string_view kind;
  Amount target_number = 0;
};

/// The armour on one hit location: by side, and then by Blow.
using Shell = std::array<std::array<Layers, blow_names.size()>, 2>;

void add_armour(Shell& shell, const Armour& armour, Id<HitLocation> location);

struct Fighter {
  explicit Fighter(const Sheet& sheet);

  std::string name;
  std::shared_ptr<const Tables> tables;
  Options options;
  /// With no weapon.
  Amount pool = 0;
  Amount toughness = 0;
  std::vector<Weapon> weapons;
  /// The last is the void.
  std::vector<Defence> defences;
  /// One for each hit location.
  std::vector<Shell> body;
  /// Its talents that have no figures, or that hold only at times.
  std::vector<std::string> uncounted;
};

Weapon weapon_of(const Sheet& sheet, const Arm& arm);
/// Empty for what can neither parry nor block.
std::optional<Defence> defence_of(const Sheet& sheet, const Arm& arm);

/// Whether what is in hand leaves room for a shield.
bool has_a_free_hand(std::span<const Arm> arms);

}  // namespace muster::swords
