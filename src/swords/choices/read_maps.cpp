#include <set>

#include "swords/choices/read_entries.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {

void read_bought_skills(Choices& choices, const Reader& object, const Tables& tables) {
  std::set<std::string> seen;
  for (const auto& [key, value] : object.members()) {
    auto name = parse_skill_name(tables, key, false);
    if (!name) {
      Unknown unknown = parse_skill_name(tables, key, value.findings().may_suggest()).error();
      choices.strays.push_back({"bought_skills", std::move(unknown), value.json()});
    } else if (!seen.insert(name->key).second) {
      value.fail("is given twice.");
    } else if (const Amount levels = value.quantity(); levels > 0) {
      choices.bought_skills.push_back({std::move(*name), levels});
    }
  }
}

Story read_story(Reader object, std::span<const std::string_view> keys) {
  Story story;
  if (!object.present()) return story;
  for (const std::string_view key : keys) story.texts.push_back(object[key].text());
  story.unknown_keys = object.unknown_members();
  return story;
}

}  // namespace muster::swords
