#pragma once

#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

namespace muster {

/// One change to a character: to a field of the form, or to a key of its file.
struct Edit {
  enum class Action { set, append, remove };

  std::string field;
  Json value;
  Action action = Action::set;
  /// Random bits from the app, for the ids of what the edit adds.
  std::uint64_t entropy = 0;

  /// "boons" for "boons.brave" and for "boons[0].rank".
  std::string_view head() const;

  /// "brave" for "boons.brave"; empty unless a dot follows the head.
  std::string_view tail() const;
};

/// Reads FIELD=VALUE, FIELD+=VALUE or FIELD-=VALUE, where a value is a number, a name or JSON.
Result<Edit> parse_edit(std::string_view text);

/// Makes an edit to a file by its path, as in "biography.age" or "boons[0].detail". A list entry may also be
/// named by its id or name, as in "boons.oath.detail", unless that fits two that differ. Setting null removes
/// a key or an entry, except below `nulls_kept_under`, where a merge patch needs it stored. On a number, +=
/// and -= count up and down.
Result<void> edit_by_path(Json& file, const Edit& edit, std::string_view nulls_kept_under = {});

/// The path of a list's entry: by its id, unless a path cannot spell that.
std::string entry_path(std::string_view id, std::string_view list, std::size_t index);

}  // namespace muster
