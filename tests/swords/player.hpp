#pragma once

#include <initializer_list>

#include "core/game.hpp"
#include "support/json_testing.hpp"

namespace muster::swords {

using Texts = std::vector<std::string>;

/// Shared by all tests, so that the tables are read once.
Game& test_game();

/// Makes a character through the edits that `muster set` takes, and reads its form.
class Player {
 public:
  explicit Player(const Json& file, const Json& rules = {});
  /// A human at the highest power level, after these edits.
  Player(std::initializer_list<std::string_view> edits);

  /// Throws if an edit is refused.
  void set(std::initializer_list<std::string_view> edits) { edit(edits, false); }
  void force(std::initializer_list<std::string_view> edits) { edit(edits, true); }
  /// Why the edit would fail, or "no failure".
  std::string refusal(std::string_view edit) const;

  const Character& character() const { return *character_; }
  Json field(std::string_view name) const;
  Amount min(std::string_view name) const;
  Amount max(std::string_view name) const;
  Texts enabled(std::string_view name) const;
  Budget budget(std::string_view id) const;
  Amount left(std::string_view id) const { return budget(id).left(); }
  /// One section's errors or warnings, each as its code and field.
  Texts errors(std::string_view section) const;
  Texts warnings(std::string_view section) const;
  testing::AssertionResult sheet_has(std::string_view expected) const;

 private:
  void edit(std::initializer_list<std::string_view> edits, bool force);

  std::unique_ptr<Character> character_;
};

}  // namespace muster::swords
