#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"

namespace muster {

struct Clash;

enum class FileKind { character, rules, either };
enum class MergeKind { character, rules, data };

/// Every game, found by what a file says. For one thread at a time.
class Engine {
 public:
  Engine();

  std::span<const std::unique_ptr<Game>> games() const { return games_; }

  /// By id or name, in any letter case.
  Result<Game*> game(std::string_view typed) const;

  /// For what only one game can do. `Own` is the class of one of the games.
  template <class Own>
  Own& game() const {
    return static_cast<Own&>(**game(Own::game_id));
  }

  /// The game that a character file is for.
  Result<Game*> game_of(const Json& file) const;

  /// `rules` replaces the character's own, unless it is null.
  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules = {}) const;

  /// The same, for a character that may be saved. One with no id gets the one that its content works out to.
  Result<std::unique_ptr<Character>> open_to_keep(const Json& file, const Json& rules = {}) const;

  /// See core/merge.hpp. `rules` replaces the own rules of characters.
  Result<Merged> merge(MergeKind kind, const Json& base, const Json& ours, const Json& theirs,
                       const Json& rules = {}) const;
  Result<Json> take_theirs(MergeKind kind, const Json& now, const Clash& clash, const Json& rules = {}) const;

  /// A house-rules file is for the first game, unless it names another `game`.
  Result<Game*> game_of_rules(const Json& rules) const;

  /// Checks a house-rules file on its own.
  Result<void> check_rules(const Json& rules) const;

  /// What differs between two house-rules files, which must be for one game.
  Result<Differences> rule_differences(const Json& before, const Json& after) const;

  /// Whether a file is meant as a character or as house rules, by which of the two knows more of its keys.
  FileKind kind_of(const Json& file) const;

 private:
  std::vector<std::unique_ptr<Game>> games_;
};

/// The id of one of a game's tables, from what a user typed.
Result<std::string> find_table(const Json& tables, std::string_view typed);

}  // namespace muster
