#include "swords/choices/rule_notes.hpp"

#include "core/text.hpp"

namespace muster::swords {

std::vector<RuleNote> read_rule_notes(const Reader& notes) {
  std::vector<RuleNote> read;
  for (const auto& [name, value] : notes.members()) {
    if (std::string text = value.text(); !trim(text).empty())
      read.push_back({std::string(name), std::move(text)});
  }
  return read;
}

Json rule_notes_json(const std::vector<RuleNote>& notes) {
  Json json;
  for (const RuleNote& note : notes) json.add(note.name, note.text);
  return json;
}

}  // namespace muster::swords
