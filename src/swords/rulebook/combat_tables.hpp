#pragma once

#include "swords/rulebook/tables.hpp"

// The tables that only play uses.
namespace muster::swords {

struct FatigueLevel : Named {
  /// It starts when fatigue is this much more than Health.
  Amount past_health = 0;
  Amount combat_pool = 0;
  Amount mobility = 0;
  Amount skill_penalty = 0;
};

struct TargetZone : Named {
  Blow blow = Blow::swing;
  /// Where each face of the die lands.
  std::vector<Id<HitLocation>> d10;
  /// The faces of a missile's first die that lead here.
  std::vector<Amount> missile_rolls;
};

struct CombatManoeuvre : Named {
  enum class Kind { attack, defence, simultaneous, grip, other };
  /// Which of a weapon's or shield's target numbers it is rolled at.
  enum class Uses { none, swing, thrust, swing_or_thrust, defence, missile, block, bash };
  enum class Need { weapon, swing, thrust, defence, missile, shield };

  Kind kind = Kind::other;
  bool advanced = false;
  /// As "X+1", where X is the dice rolled. Like the other texts, it is empty where the sources lack it.
  std::string cost;
  std::optional<Amount> target_number;
  Uses uses = Uses::none;
  /// Added to the target number.
  Amount harder = 0;
  /// Of an unarmed blow, on top of the damage bonus.
  std::optional<Amount> damage;
  /// One thing must meet them all, and have the `quality`.
  std::vector<Need> needs;
  std::string quality;
  std::string when;
  std::string effect;
  std::string superior;
};
inline constexpr std::array<std::string_view, 5> manoeuvre_kind_names{"attack", "defence", "simultaneous",
                                                                      "grip", "other"};

enum class Delivery { swing, thrust, missile };
inline constexpr std::array<std::string_view, 3> delivery_names{"swing", "thrust", "missile"};

/// Each figure counts once for each of the quality's number, so twice for "Crushing 2".
struct Quality : Named {
  std::string effect;
  /// The only kind of attack that the figures are for, if there is one.
  std::optional<Delivery> attack;
  Amount damage = 0;
  Amount ap = 0;
  Amount dice = 0;

  bool has_figures() const { return damage != 0 || ap != 0 || dice != 0; }
};

struct CombatTables {
  Table<Quality> qualities{"quality"};
  Table<FatigueLevel> fatigue_levels{"level of fatigue"};
  Table<TargetZone> target_zones{"target zone"};
  Table<CombatManoeuvre> manoeuvres{"manoeuvre"};
};

}  // namespace muster::swords
