#pragma once

#include <memory>

#include "swords/rulebook/tables.hpp"

namespace muster::swords {

enum class ExcessBanes { subtract, ignore };
enum class SkillIntelligence { bought, modified };
enum class PacketPolicy { lenient, pennywise, choosy };
enum class PacketClamp { packets, combined };
enum class OwnItems { allowed, forbidden };
enum class BlowTie { misses, hits };
enum class MeleeAp { hard, always, never };
inline constexpr std::array<std::string_view, 3> packet_policy_names{"lenient", "pennywise", "choosy"};

/// The points on which the spec offers a choice, or the editions differ.
struct Options {
  Id<ProficiencyCost> proficiency_cost;
  ExcessBanes excess_banes = ExcessBanes::subtract;
  Amount skill_points_per_int = 0;
  SkillIntelligence skill_int = SkillIntelligence::bought;
  PacketPolicy packet_policy = PacketPolicy::lenient;
  PacketClamp packet_clamp = PacketClamp::packets;
  OwnItems own_items = OwnItems::allowed;
  /// These three are Muster's assumptions about a blow.
  BlowTie blow_tie = BlowTie::misses;
  Amount damage_per_wound_level = 1;
  MeleeAp melee_ap = MeleeAp::hard;

  friend bool operator==(const Options&, const Options&) = default;
};

/// Tables that ship with Muster but are not the book's, and that house rules may turn on.
struct Pack {
  std::string id;
  std::string name;
  /// What it is and how far to trust it.
  std::string about;

  friend bool operator==(const Pack&, const Pack&) = default;
};

/// An edition with its house rules. Cheap to copy.
struct Rulebook {
  std::shared_ptr<const Tables> tables;
  Options options;
  /// Set where the house rules leave no choice of power level.
  std::optional<Id<PowerLevel>> fixed_power_level;
  /// Whether these rules were given in place of the character's own.
  bool imposed = false;

  std::string edition;
  std::string edition_name;
  /// What the house rules call themselves.
  std::string name;
  std::vector<Pack> packs;
  /// All that differs from the edition as printed, as clauses: "Goblins are not allowed".
  std::vector<std::string> changes;
  /// The keys of the options that differ from the edition's, and of the tables that are patched.
  std::vector<std::string> changed_options;
  std::vector<std::string> changed_tables;
  /// Keys that Muster does not know.
  std::vector<Problem> warnings;
};

/// Reads the options that are present over those already in `options`.
void read_options(Options& options, Reader entry, const Tables& tables);
Json options_json(const Options& options, const Tables& tables);

/// Which rules these are and how they differ from the edition, for a report.
Json rules_json(const Rulebook& rules);
std::string rules_text(const Rulebook& rules);

}  // namespace muster::swords
