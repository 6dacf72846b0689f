#pragma once

#include "swords/choices/choices.hpp"

namespace muster::swords {

/// What an advance raises, or what is bought off or ends.
struct Target {
  enum class Kind {
    attribute,
    skill,
    art,
    school,
    school_level,
    proficiency,
    talent,
    superior_manoeuvre,
    mastery_manoeuvre,
    boon,
    bane
  };

  Kind kind = Kind::school_level;
  /// In the kind's table. Empty for a skill, a school level, and a talent or manoeuvre in the player's words.
  std::optional<std::size_t> row;
  std::shared_ptr<const SkillName> skill;
  std::string words;
  /// The detail of a boon or bane, or what a talent asks the player to name.
  std::string detail;
  /// Of a boon or bane that is priced each.
  Amount rank = 1;
  /// Why it names nothing, if so.
  std::string unknown;
  /// Whether that is a ban.
  bool is_banned = false;
};

/// `field` is one of the report's, and `value` the option that a choice field takes.
Target find_target(const Tables& tables, std::string_view field, std::string_view value, bool suggest);
/// The field that a target is found by, and that prices are listed under.
std::string field_of(const Tables& tables, const Target& target);
/// Null where it names no row of a table.
const Named* row_of(const Tables& tables, const Target& target);
std::string_view name_of(const Tables& tables, const Target& target);

}  // namespace muster::swords
