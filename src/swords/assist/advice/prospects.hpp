#pragma once

#include "swords/assist/advice/matchup.hpp"
#include "swords/assist/advice/rested.hpp"

// What one more of something would do: the engine's own figures with the change made, beside those without.
namespace muster::swords {

struct Prospect {
  /// As the form and an advance name it: "attributes.str", "talents.accuracy".
  std::string field;
  std::string name;
  /// "+1 Carry".
  std::vector<std::string> changes;
  /// Against the foe, with the change.
  double to_wound = 0;
  double to_be_wounded = 0;
  /// "Wound a soldier: 41% → 45%", where the chance moves.
  std::vector<std::string> odds;
  /// For an attribute: the figures that it goes into, and those in which it loses half a point to rounding.
  std::vector<std::string> serves;
  std::vector<std::string> rounded;
  /// What two more points would change, for when one changes nothing.
  std::vector<std::string> changes_with_two;
  /// Whether its last point adds to none of them.
  bool is_idle = false;

  /// Short enough for a row of a phone's form.
  std::string line() const;
};

enum class ProspectGroup { attributes, boons, banes, talents, school_level };
inline constexpr std::array<std::string_view, 5> prospect_group_names{"attributes", "boons", "banes",
                                                                      "talents", "school_level"};

/// Of boons, banes and talents, only those that change a figure. `foe` may be null. Skill points come only at
/// creation.
std::vector<Prospect> prospects_of(const Rested& now, const Foe* foe, ProspectGroup group, bool at_creation);

}  // namespace muster::swords
