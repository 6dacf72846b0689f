#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// Muster's public API. Later releases only add to it. All text is UTF-8, and nothing here reads a file, a
/// clock or the environment. Bad input gives an Error, never an exception.
namespace muster::v1 {

/// The library's release, such as "0.1.0".
std::string_view version();

struct Error {
  enum class Kind {
    unreadable,  ///< Not a valid file, field or value.
    too_large,   ///< Past the size limit.
    refused,     ///< Understood, but the game's rules say no.
  };

  Kind kind = Kind::unreadable;
  /// For people: each problem with its place, a line each.
  std::string message;
};

/// A value or an Error. Taking the one that is not there throws std::bad_variant_access.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : outcome_(std::move(value)) {}
  Result(Error error) : outcome_(std::move(error)) {}

  explicit operator bool() const { return outcome_.index() == 0; }
  const Value& operator*() const& { return std::get<Value>(outcome_); }
  Value operator*() && { return std::get<Value>(std::move(outcome_)); }
  const Value* operator->() const { return &std::get<Value>(outcome_); }
  const Error& error() const { return std::get<Error>(outcome_); }

 private:
  std::variant<Value, Error> outcome_;
};

/// Points to spend, or for the budget "money", copper.
struct Budget {
  std::string id;
  std::string name;
  std::int64_t total = 0;
  std::int64_t spent = 0;

  std::int64_t left() const { return total - spent; }
};

/// An error or a warning. `section` and `code` are stable, and the wording of `message` is not.
struct Issue {
  std::string section;
  std::string code;
  /// Empty unless it is about one field.
  std::string field;
  std::string message;
};

/// The verdict on a character, as `muster check` gives it.
struct Report {
  /// Which rules were used, in words.
  std::string rules;
  std::vector<Budget> budgets;
  std::vector<Issue> errors;
  std::vector<Issue> warnings;

  bool valid() const { return errors.empty(); }
};

struct NumberField {
  /// As Character::set takes it: "attributes.str".
  std::string name;
  std::int64_t value = 0;
  std::int64_t min = 0;
  std::int64_t max = 0;
  /// Why it stops at `max`.
  std::string reason;
};

struct Option {
  std::string id;
  bool enabled = true;
  /// Why it is not enabled.
  std::string reason;
};

struct ChoiceField {
  std::string name;
  /// The ids of the chosen options. Only a list, such as "class_boons", has more than one.
  std::vector<std::string> chosen;
  std::vector<Option> options;
};

/// What the player may do to each field right now, and why not.
struct Form {
  std::vector<NumberField> numbers;
  std::vector<ChoiceField> choices;
};

enum class SheetFormat { text, markdown, html, json };

/// A player's choices with the rules that judge them. It never changes: an edit gives another, so undo is
/// the one before. Cheap to copy, and it may outlive its Engine.
class Character {
 public:
  /// "swords" or "arena".
  std::string game() const;
  std::string name() const;
  Report report() const;
  Form form() const;
  std::string sheet(SheetFormat format = SheetFormat::text) const;

  /// The character file to save.
  Result<std::string> file() const;

  /// Sets a field of the form or a key of the file. Refuses, with the reason, what the form forbids.
  Result<Character> set(std::string_view field, std::int64_t value) const;
  /// The same, for an id, a name or any other text.
  Result<Character> set(std::string_view field, std::string_view value) const;

  /// Makes edits as `muster set` takes them, such as "class_boons+=literate": in order, all or none.
  Result<Character> edit(const std::vector<std::string>& edits) const;

 private:
  friend class Engine;
  struct State;
  explicit Character(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

/// Holds the games' rules. An engine, its copies and their characters are for one thread at a time. Separate
/// engines share nothing.
class Engine {
 public:
  Engine();

  /// Reads the text of a character file; `{"game": "swords"}` is a new one. `house_rules`, the text of a
  /// house-rules file, replaces the character's own. A character that breaks the rules still opens.
  Result<Character> open(std::string_view file, std::string_view house_rules = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace muster::v1
