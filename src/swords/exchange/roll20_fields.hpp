#pragma once

#include <algorithm>

#include "core/json.hpp"
#include "core/message.hpp"

namespace muster::swords {

/// Roll20 acts on "[[1d6]]", "@{x}" and their like wherever a field reaches the chat. A zero-width space
/// between the two signs leaves them as they look, and makes them text.
std::string as_roll20_text(std::string_view text);

/// The fields of Roll20's sheet, as they are filled in.
class Roll20Fields {
 public:
  void set(std::string_view name, std::string_view text) { put(say("char_{}", name), text); }
  void set_player(std::string_view name) { put("player_name", name); }

  /// Spread over the sheet's four lines.
  void set_description(std::string_view text);

  /// Adds a row to a repeating section. `names` has a word for each cell, which follows `prefix`.
  void add_row(std::string_view section, std::string_view prefix, std::string_view names,
               std::initializer_list<std::string_view> cells) {
    // Roll20's row ids have 20 characters and no underscore, and the rows are shown in the order of their
    // ids.
    const std::string row = say("repeating_{}_-Muster{}", section, 1'000'000'000'000 + rows_++);
    for (const std::string_view cell : cells) {
      const std::string_view name = names.substr(0, names.find(' '));
      put(say("{}_{}{}", row, prefix, name), cell);
      names.remove_prefix(std::min(names.size(), name.size() + 1));
    }
  }

  void add_entry(std::string_view section, std::string_view prefix, std::string_view name,
                 std::string_view text) {
    add_row(section, prefix, "name desc", {name, text});
  }

  /// For what the sheet has no field for.
  void add_to_journal(std::string_view name, std::string_view text) {
    if (!text.empty()) add_entry("journal", "journal_", name, text);
  }

  Json take() { return std::move(json_); }

 private:
  void put(std::string_view field, std::string_view text) { json_.add_if_any(field, as_roll20_text(text)); }

  Json json_ = Json::object();
  Amount rows_ = 0;
};

}  // namespace muster::swords
