#pragma once

#include "swords/rulebook/tables.hpp"

namespace muster::swords {

/// `subject` is empty for a plain skill.
SkillName skill_name(const Tables& tables, Id<Skill> skill, std::string_view subject = {});

/// Reads "riding" or "Knowledge (Law)", or says why it names no skill that can have a level.
tl::expected<SkillName, Unknown> parse_skill_name(const Tables& tables, std::string_view typed,
                                                  bool suggest = true);

}  // namespace muster::swords
