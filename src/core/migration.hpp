#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

// What each game's `migrations.cpp` is made of. Nothing after that step knows of an earlier format.
namespace muster {

/// A file on its way to today's format. It is copied only if something in it has to change.
class Migrating {
 public:
  explicit Migrating(const Json& file);

  /// A file that names no format may have been written for the first.
  bool is_before(Amount format) const { return format_ < format; }

  const Json& file() const { return changed_ ? *changed_ : *original_; }
  Json& change();

  /// For a key that Muster took after files had been stored: moves what a player kept there to "own_KEY".
  void free_key(std::string_view key, bool (*is_players_own)(const Json&));

  /// Says what was moved, in place of the warning that its new key is unknown.
  void explain(std::vector<Problem>& warnings) const;

 private:
  std::vector<Problem> notes_;
  const Json* original_;
  std::optional<Json> changed_;
  Amount format_ = 1;
};

/// Text, or a list of texts.
bool is_words(const Json& value);
/// The same, or an object of texts.
bool is_words_or_named_words(const Json& value);
/// Anything but a short text.
bool is_no_id(const Json& value);

/// Renames a member to "own_KEY", and gives that name.
std::string move_aside(Json& object, std::string_view key);

}  // namespace muster
