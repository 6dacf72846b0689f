#include "core/field_table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace muster {

bool FieldSpec::is_players_own(const Json& value) const {
  if (!came_later) return false;
  const auto is_text = [](const Json& part) { return part.as_string() != nullptr; };
  if (const Json::Array* list = value.as_array())
    return !list->empty() && std::ranges::all_of(*list, is_text);
  if (const Json::Object* object = value.as_object(); object && shape == Shape::list)
    return !object->empty() && std::ranges::all_of(*object, is_text, &Json::Member::value);
  return is_text(value);
}

void keep_players_own(std::string_view key, const Reader& value, Json& others) {
  value.findings().warning(value.path(),
                           say("{} holds words of your own, which Muster keeps. Once it needs that key "
                               "itself, they move to \"own_{}\".",
                               in_quotes(key), key));
  others.add(key, value.json());
}

void add_unknown_keys(Json& file, const Json& others) {
  if (!others.as_object()) return;
  // Only the keys before the first of the others can be in the way.
  const std::ptrdiff_t known = std::ssize(*file.as_object());
  for (const auto& [key, value] : *others.as_object()) {
    std::string name = key;
    const auto first = file.as_object()->begin();
    if (std::ranges::find(first, first + known, key, &Json::Member::key) != first + known) {
      while (name == key || others.find(name)) name.insert(0, "own_");
    }
    file.add(name, value);
  }
}

Json if_any(Json value) {
  Json holder = Json::object();
  holder.add_if_any("", std::move(value));
  return std::move(holder.slot(""));
}

Line text_line(std::string id, std::string label, std::string text) {
  std::string phrase = "the " + fold(label);
  return {std::move(id), std::move(label), std::move(phrase), Measure::text, 1, std::move(text)};
}

Line option_line(std::string id, std::string label, const std::optional<Unknown>& unknown, const Named* row) {
  Line line = text_line(std::move(id), std::move(label),
                        unknown ? in_quotes(unknown->typed)
                        : row   ? row->name
                                : "");
  line.measure = Measure::option;
  if (row && !unknown) line.key = row->id;
  return line;
}

void list_unknown_keys(const Json& keys, Ledger& ledger) {
  ledger.choices("Other");
  if (!keys.as_object()) return;
  for (const auto& [key, value] : *keys.as_object())
    ledger.add(text_line("other." + key, title_of(key), plain_words(value)));
}

}  // namespace muster
