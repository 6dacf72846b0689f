#pragma once

#include <memory>
#include <string_view>

#include "core/document.hpp"
#include "core/edit.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"
#include "core/report.hpp"
#include "core/result.hpp"

namespace muster {

/// A player's choices together with the rules that judge them. It never changes: an edit gives a new file.
class Character {
 public:
  virtual ~Character() = default;

  /// The choices as they are saved, with whatever was not understood kept in.
  virtual Json file() const = 0;
  virtual Report report() const = 0;
  /// Borrows from this character.
  virtual Fields fields() const = 0;

  /// The finished character as data: the form's `sheet`.
  virtual Json sheet() const = 0;
  /// The finished character as a page.
  virtual Document sheet_document() const = 0;
  /// What a screen needs beyond the fields, such as what each entry of a list costs.
  virtual Json details() const = 0;

  /// The character after one edit. Refuses, with the reason, what the form forbids, unless `force` is set.
  virtual Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const = 0;
};

/// One game's rules. In each call, `rules` is a house-rules file to use instead of the character's own, or
/// null. A game may keep tables that it has read, so it is for one thread at a time.
class Game {
 public:
  virtual ~Game() = default;

  /// The value of `game` in its files.
  virtual std::string_view id() const = 0;
  virtual std::string_view name() const = 0;

  virtual Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) = 0;

  /// What there is to choose from, as data: an object with a member for each table.
  virtual Result<Json> tables(const Json& rules) = 0;

  /// One of those tables as a page.
  virtual Result<Document> table_document(std::string_view table, const Json& rules) = 0;
};

}  // namespace muster
