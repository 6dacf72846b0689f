#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/differences.hpp"
#include "core/document.hpp"
#include "core/edit.hpp"
#include "core/fields.hpp"
#include "core/handles.hpp"
#include "core/json.hpp"
#include "core/report.hpp"
#include "core/result.hpp"

namespace muster {

struct Anatomy;
struct Merged;
class Assistant;
class Reader;
class Referee;
struct CharacterRow;
namespace party {
struct Scene;
}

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
  /// The finished character as a row of a spreadsheet.
  virtual CharacterRow row() const = 0;
  /// What a screen needs beyond the fields, such as what each entry of a list costs.
  virtual Json details() const = 0;

  /// The character after one edit. Refuses, with the reason, what the form forbids, unless `force` is set.
  virtual Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const = 0;

  /// Its choices and their effects on the sheet, to compare with another's.
  virtual Ledger ledger() const = 0;

  /// Which parts of its file are separate things, for merging.
  virtual Anatomy anatomy() const = 0;

  // The parts that a game may leave out.

  /// `sheet`, without what `listing` gives.
  virtual Json brief_sheet() const { return sheet(); }
  /// A long list that few screens show, such as the armour at each hit location. Null for an unknown name.
  virtual Json listing(std::string_view /*name*/) const { return {}; }
  /// Never null, and borrows this character.
  virtual std::unique_ptr<Assistant> assistant() const;
  /// Empty unless `format` is one of its game's `export_formats`.
  virtual std::optional<std::string> exported(std::string_view /*format*/) const { return std::nullopt; }
  /// Markup for Document::picture_html from a PNG's data URL. Empty where the sheet has no picture.
  virtual std::string picture_html(std::string_view /*png_url*/) const { return {}; }
};

/// A character from another program's save.
struct Imported {
  std::unique_ptr<Character> character;
  /// What the save did not say and had to be worked out, and what Muster has no place for, in sentences.
  std::vector<std::string> inferred;
  std::vector<std::string> left_out;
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

  /// Opens another version of a character that was opened under the same `rules`. A game may do that sooner.
  virtual Result<std::unique_ptr<Character>> open_version(const Character& /*known*/, const Json& file,
                                                          const Json& rules) {
    return open(file, rules);
  }

  /// What there is to choose from, as data: an object with a member for each table.
  virtual Result<Json> tables(const Json& rules) = 0;
  /// The same, for a caller that needs only this table. A game may leave out others to save time.
  virtual Result<Json> tables_with(std::string_view /*table*/, const Json& rules) { return tables(rules); }

  /// One of those tables as a page.
  virtual Result<Document> table_document(std::string_view table, const Json& rules) = 0;

  /// What differs between two house-rules files. Unless a game says more, it is how they change a new
  /// character.
  virtual Result<Differences> rule_differences(const Json& before, const Json& after);

  /// Three versions of a character, of which `base` may be null: see merge.hpp.
  Result<Merged> merge(const Json& base, const Json& ours, const Json& theirs, const Json& rules);

  /// The rules of a GM's table.
  virtual std::unique_ptr<Referee> referee() = 0;

  // The parts that a game may leave out.

  /// Whether the bytes look like a save that `import` reads.
  virtual bool recognises_save(std::string_view /*bytes*/) const { return false; }
  virtual Result<Imported> import(std::string_view bytes);
  virtual std::span<const std::string_view> export_formats() const { return {}; }

  /// What a GM's encounter means for the seats of a table.
  virtual Result<party::Scene> scene_of(const Json& encounter);

  /// Answers a request at the door that only this game knows (operation.hpp). Empty for any other.
  virtual std::optional<Result<Json>> answer(std::string_view operation, Reader& request);

  /// By id or name, in any letter case.
  bool is_called(std::string_view typed) const;

  /// Its characters that the door holds open.
  Handles& handles() { return handles_; }

 private:
  Handles handles_;
};

/// Fails for characters of two games.
Result<void> check_comparable(const Character& one, const Character& other);

/// What differs between two characters of one game, under whatever rules each has.
Differences differences(const Character& before, const Character& after);

/// Adds whether the character is legal, and what is left of each budget.
void list_verdict(const Report& report, Ledger& ledger);

/// Reads a file that is going to be saved again. JSON cannot hold its comments, so they move to the key
/// `comments`, which every game keeps.
Result<Json> parse_keeping_comments(std::string_view bytes);

/// Makes the edits in order, all or none.
Result<std::unique_ptr<Character>> apply_edits(std::unique_ptr<Character> character,
                                               std::span<const Edit> edits, bool force);

/// The text to save. Fails rather than give a file that is too large to open again.
Result<std::string> file_text(const Character& character);
Result<std::string> file_text(Json file);

/// The report with every field and the sheet.
Json form_json(const Character& character);

}  // namespace muster
