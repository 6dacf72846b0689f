#include "core/migration.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace muster {

Migrating::Migrating(const Json& file) : original_(&file) {
  Findings unused;
  if (const Json* format = file.find("format"))
    format_ = Reader(*format, unused).integer(1, limits::quantity, 1);
}

Json& Migrating::change() {
  if (!changed_) changed_ = *original_;
  return *changed_;
}

void Migrating::free_key(std::string_view key, bool (*is_players_own)(const Json&)) {
  const Json* value = file().find(key);
  if (!value || !is_players_own(*value)) return;
  const std::string name = move_aside(change(), key);
  notes_.push_back({.path = name,
                    .message = say("Muster now uses the key {}, so what you kept there is under {}.",
                                   in_quotes(key), in_quotes(name)),
                    .code = "moved"});
}

void Migrating::explain(std::vector<Problem>& warnings) const {
  warnings.insert(warnings.end(), notes_.begin(), notes_.end());
}

bool is_words(const Json& value) {
  const Json::Array* list = value.as_array();
  if (!list) return value.as_string() != nullptr;
  return !list->empty() && std::ranges::all_of(*list, [](const Json& part) { return part.as_string(); });
}

bool is_words_or_named_words(const Json& value) {
  const Json::Object* members = value.as_object();
  if (!members) return is_words(value);
  return !members->empty() &&
         std::ranges::all_of(*members, [](const Json::Member& member) { return member.value.as_string(); });
}

bool is_no_id(const Json& value) {
  return !value.is_null() &&
         (!value.as_string() || count_characters(*value.as_string()) > limits::name_characters);
}

std::string move_aside(Json& object, std::string_view key) {
  std::string name(key);
  while (object.find(name)) name.insert(0, "own_");
  std::ranges::find(*object.as_object(), key, &Json::Member::key)->key = name;
  return name;
}

}  // namespace muster
