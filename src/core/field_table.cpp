#include "core/field_table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace muster {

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
