#pragma once

#include "swords/rulebook/tables.hpp"

// The assistant's tastes: what suits a soldier or a scholar, and what to call one. None of it is a rule.
namespace muster::swords {

/// Things that are bought together or not at all, such as a bow and its arrows.
using Kit = std::vector<Id<Item>>;

/// What something is useless without: one item of each group, the most usual first.
using Supplies = std::vector<std::vector<Id<Item>>>;

/// What armour a role buys beyond its list of gear: none, nothing Hard, nothing that dulls the senses, or
/// any.
enum class Manner { listed, soft, open, any };
inline constexpr std::array<std::string_view, 4> manner_names{"listed", "soft", "open", "any"};

struct Role : Named {
  /// The most that a weak foe spends, whatever the power level gives.
  struct Limits {
    Amount pcp = limits::quantity;
    Amount attribute_points = limits::quantity;
    Amount school_level = limits::quantity;
  };

  /// Shares, where a row that is not named has `usual_share`.
  std::vector<Rated<Category>> pcp;
  std::vector<Rated<Attribute>> attributes;
  static constexpr Amount usual_share = 4;

  std::vector<Id<SocialClass>> classes;
  std::vector<Id<Perk>> sure_boons;
  std::vector<Id<Perk>> boons;
  /// At most one from each group.
  std::vector<std::vector<Id<Perk>>> banes;
  /// The most typical first.
  std::vector<Id<Packet>> packets;
  std::vector<SkillName> skills;

  std::vector<Id<School>> schools;
  /// Beyond those of its weapons.
  std::vector<Id<Proficiency>> proficiencies;
  std::vector<Id<Talent>> talents;
  std::vector<Id<Manoeuvre>> manoeuvres;
  /// At most one kit from each group, the most needed group first. A kit of `weapons` starts with its weapon.
  std::vector<std::vector<Kit>> weapons;
  std::vector<std::vector<Kit>> gear;
  /// The highest level of encumbrance that it puts up with.
  Amount encumbrance = 0;
  Manner armour = Manner::listed;
  Limits most;
  /// Whether it has limits. Such a role is never picked unless it is asked for.
  bool weak = false;
};

/// What one bane makes absurd.
struct Clash {
  std::vector<const Perk*> perks;
  std::vector<SkillName> skills;
  std::vector<Id<Proficiency>> proficiencies;
  std::vector<Id<Talent>> talents;
  bool one_handed = false;
};

/// What NPCs of one race are like.
struct People {
  /// How often the race comes up when none is asked for.
  Amount frequency = 1;
  /// It wears nothing with a higher value against cutting.
  Amount best_armour = limits::quantity;
  std::vector<std::string> given_names;
  std::vector<std::string> family_names;
};

struct Casting {
  /// Texts for the detail of a boon or bane, the choice of a talent, or the name of an asset.
  struct Details {
    const Named* of = nullptr;
    std::vector<std::string> texts;
  };

  Table<Role> roles{"role"};
  /// One for each race.
  std::vector<People> peoples;
  std::vector<Details> details;
  /// One for each bane.
  std::vector<Clash> clashes;
  /// One for each row of their tables. A weapon needs its own and those of its proficiencies.
  std::vector<Supplies> proficiency_needs;
  std::vector<Supplies> item_needs;
  std::vector<Supplies> talent_needs;
};

}  // namespace muster::swords
