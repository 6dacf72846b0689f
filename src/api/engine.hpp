#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"

namespace muster {

/// Every game, found by what a file says. For one thread at a time.
class Engine {
 public:
  Engine();

  std::span<const std::unique_ptr<Game>> games() const { return games_; }

  /// By id or name, in any letter case.
  Result<Game*> game(std::string_view typed) const;

  /// `rules` replaces the character's own, unless it is null.
  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules = {}) const;

  /// Checks a house-rules file on its own. It is for Song of Swords unless it names another `game`.
  Result<void> check_rules(const Json& rules) const;

 private:
  std::vector<std::unique_ptr<Game>> games_;
};

/// Reads a file that is going to be saved again. JSON cannot hold its comments, so they move to the key
/// `comments`, which every game keeps.
Result<Json> parse_keeping_comments(std::string_view bytes);

/// Makes the edits in order, all or none.
Result<std::unique_ptr<Character>> apply_edits(std::unique_ptr<Character> character,
                                               std::span<const Edit> edits, bool force);

/// The text to save. Fails rather than give a file that is too large to open again.
Result<std::string> file_text(const Character& character);

/// The report with every field and the sheet.
Json form_json(const Character& character);
/// The same, with only some of its fields.
Json form_json(const Character& character, const Fields& fields);

/// The id of one of a game's tables, from what a user typed.
Result<std::string> find_table(const Json& tables, std::string_view typed);

}  // namespace muster
