#include "swords/rulebook/skill_names.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {

SkillName skill_name(const Tables& tables, Id<Skill> skill, std::string_view subject) {
  const Skill& row = tables.skills[skill];
  const std::string label = subject.empty() ? row.name : say("{} ({})", row.name, subject);
  // A subject is saved under the skill's id, which other rules know too, whatever these call it.
  const std::string stem = fold(row.name) == row.id           ? row.name
                           : fold(title_of(row.id)) == row.id ? title_of(row.id)
                                                              : row.id;
  SkillName name{.skill = skill,
                 .label = label,
                 .id = subject.empty() ? row.id : say("{} ({})", stem, subject),
                 .key = fold(label)};
  const auto listed = std::ranges::find(tables.listed_skills, name.key, &SkillName::key);
  return listed == tables.listed_skills.end() ? name : *listed;
}

tl::expected<SkillName, Unknown> parse_skill_name(const Tables& tables, std::string_view typed,
                                                  bool suggest) {
  const auto unknown = [&](std::string message) {
    return tl::unexpected(Unknown{std::string(typed), std::move(message)});
  };
  std::string_view name = trim(typed);
  std::string_view subject;
  if (const std::size_t open = name.find('(');
      !tables.skills.find(name) && name.ends_with(')') && open < name.size()) {
    subject = trim(name.substr(open + 1, name.size() - open - 2));
    name = name.substr(0, open);
  }
  const std::optional<Id<Skill>> skill = tables.skills.find(name);
  if (!skill) {
    Unknown why = tables.skills.unknown(trim(name), suggest);
    why.typed = typed;
    return tl::unexpected(std::move(why));
  }
  const Skill& row = tables.skills[*skill];
  if (row.has_subjects && subject.empty())
    return unknown(say(R"x({} needs a subject, written as "{} (Subject)".)x", row.name, row.name));
  if (!row.has_subjects && !subject.empty()) return unknown(say("{} has no subjects.", row.name));
  if (count_characters(row.name) + count_characters(subject) + 3 > limits::name_characters)
    return unknown(say("A skill with its subject has at most {} characters.", limits::name_characters));
  return skill_name(tables, *skill, subject);
}

}  // namespace muster::swords
