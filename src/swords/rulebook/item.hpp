#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/money.hpp"
#include "core/table.hpp"

namespace muster::swords {

struct Proficiency;
struct HitLocation;

enum class ItemKind { gear, melee, missile, ammunition, armour, shield, part };
inline constexpr std::array<std::string_view, 7> item_kind_names{"gear",   "melee",  "missile", "ammunition",
                                                                 "armour", "shield", "part"};

enum class DamageType { cutting, piercing, bludgeoning };
inline constexpr std::array<std::string_view, 3> damage_type_names{"cutting", "piercing", "bludgeoning"};

/// Armour value against each DamageType.
using ArmourValues = std::array<Amount, 3>;

/// Weights are whole thousandths, so that they add up the same on every platform.
inline constexpr Amount weight_unit = 1000;

struct Damage {
  Amount amount = 0;
  DamageType type = DamageType::cutting;
};

struct Attack {
  Amount target_number = 0;
  Damage damage;
  std::optional<Damage> alternative;
  /// The damage stands alone, as a bow's does, and is not added to the attacker's.
  bool flat = false;
};

/// As in the catalogue, only what is thrown or slung adds the attacker's strength to a shot.
constexpr bool adds_strength(std::string_view proficiency) {
  return proficiency == "throwing" || proficiency == "sling";
}

/// A melee weapon's numbers when it is held one way.
struct Grip {
  std::string reach;
  std::optional<Attack> swing;
  std::optional<Attack> thrust;
  std::optional<Amount> defence_tn;
  Amount guard = 0;
  std::vector<std::string> qualities;
};

struct Coverage {
  Id<HitLocation> location;
  /// Such as "weak_spot".
  std::vector<std::string> flags;
};

enum class BodySide { left, right };
inline constexpr std::array<std::string_view, 2> body_side_names{"left", "right"};

/// The attacks that armour tells apart. A downward or upward swing is one at the head, and a missile is any
/// but a firearm's, which counts as a thrust.
enum class Blow { swing, thrust, downward_swing, upward_swing, missile };
inline constexpr std::array<std::string_view, 5> blow_names{"swing", "thrust", "downward-swing",
                                                            "upward-swing", "missile"};

/// How a piece of armour differs from its plain values. A condition that is left empty always holds.
struct ArmourRule {
  std::optional<Blow> against;
  std::vector<Id<HitLocation>> at;
  /// The ids or names of other pieces, any one of which must be worn there too.
  std::vector<std::string> with;

  Amount percent = 100;
  Amount add = 0;
  Amount layer = 0;
};

/// A row of the catalogue, or a player's own item. Each kind uses only some of the numbers.
struct Item : Named, Grip {
  ItemKind kind = ItemKind::gear;
  /// Empty where the sources lack it.
  std::optional<Money> price;
  std::optional<Amount> weight;
  std::string note;

  std::vector<Id<Proficiency>> proficiencies;
  std::optional<Amount> hands;
  std::optional<Grip> one_handed;

  std::optional<Attack> shot;
  std::optional<Amount> range;
  std::optional<Amount> required_strength;
  std::optional<Amount> span;
  std::optional<Amount> load;
  std::optional<Amount> stuck_chance;
  /// How many pieces of ammunition the price buys.
  std::optional<Amount> bundle;

  std::string slot;
  ArmourValues armour_values{};
  std::vector<Coverage> coverage;
  Amount perception_penalty = 0;
  std::vector<ArmourRule> special;
  /// Set for one of a pair, which covers that side alone.
  std::optional<BodySide> side;

  /// The weight that a mount or a cart takes.
  std::optional<Amount> carries;

  std::string size;
  std::optional<Amount> shield_value;
  std::optional<Amount> block_tn;
  std::optional<Amount> durability;
  std::optional<Attack> bash;

  bool is_weapon() const { return kind == ItemKind::melee || kind == ItemKind::missile; }
};

}  // namespace muster::swords
