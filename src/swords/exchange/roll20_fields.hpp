#pragma once

#include <algorithm>

#include "core/json.hpp"
#include "core/message.hpp"

namespace muster::swords {

/// The fields of Roll20's sheet, as they are filled in.
class Roll20Fields {
 public:
  void set(std::string_view name, std::string_view text) { json_.add_if_any(say("char_{}", name), text); }
  void set_player(std::string_view name) { json_.add_if_any("player_name", name); }

  /// Adds a row to a repeating section. `names` has a word for each cell, which follows `prefix`.
  void add_row(std::string_view section, std::string_view prefix, std::string_view names,
               std::initializer_list<std::string_view> cells) {
    // Roll20's row ids have 20 characters and no underscore, and the rows are shown in the order of their
    // ids.
    const std::string row = say("repeating_{}_-Muster{}", section, 1'000'000'000'000 + rows_++);
    for (const std::string_view cell : cells) {
      const std::string_view name = names.substr(0, names.find(' '));
      json_.add_if_any(say("{}_{}{}", row, prefix, name), cell);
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
  Json json_ = Json::object();
  Amount rows_ = 0;
};

}  // namespace muster::swords
