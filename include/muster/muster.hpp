#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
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

/// One way in which two characters, or two sets of house rules, differ.
struct Difference {
  /// Such as "attributes.str". It does not depend on what the rules call the thing.
  std::string id;
  std::string label;
  /// True for what follows from the choices, such as a derived value.
  bool is_effect = false;
  /// As a table would show them, and empty on the side that lacks it.
  std::string before;
  std::string after;
  /// "Raise Strength from 4 to 5". The wording is not stable.
  std::string text;
};

/// How a Song of Swords character stands in play, after wounds, fatigue and load.
struct Condition {
  std::int64_t total_pain = 0;
  std::int64_t felt_pain = 0;
  std::int64_t total_bleed = 0;
  std::int64_t fatigue_level = 0;
  std::int64_t mobility = 0;
  std::int64_t combat_pool = 0;
  std::int64_t combat_pool_after_pain = 0;
};

/// Arena's attributes by id: str, int, wil, agi, spd, end, per and luc.
using ArenaAttributes = std::map<std::string, std::int64_t>;

/// What Arena's dice gave, before the bonus points are spent.
struct ArenaRoll {
  ArenaAttributes attributes;
  std::int64_t health = 0;
  std::int64_t bonus_points = 0;
};

struct Proposal;

enum class SheetFormat { text, markdown, html, json };

/// As for `muster blow`. What is left out is each side's best choice, with half its pool.
struct BlowRequest {
  std::string weapon;
  std::string zone;
  /// A weapon or shield of the defender's, or "void".
  std::string defence;
  std::optional<std::int64_t> dice;
  std::optional<std::int64_t> defence_dice;
};

struct BlowOdds {
  double hit = 0;
  double wound = 0;
  /// Of a wound of exactly level 1 to 5.
  std::vector<double> levels;
  /// With what was left out filled in.
  BlowRequest blow;
  /// The qualities and talents that have no known figures.
  std::vector<std::string> not_counted;
};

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

  /// What turns this character into `later`, which is of the same game: choices first, then their effects.
  Result<std::vector<Difference>> differences(const Character& later) const;

  /// With the fewest PCP, and the lowest power level, that pay for the choices.
  Result<Proposal> plan() const;
  /// Up to three legal versions, the one that gives up least first. None for a legal character.
  Result<std::vector<Proposal>> repairs() const;
  /// With what is left spent. A blank `role` is the one that the choices look most like.
  Result<Proposal> finish(std::string_view seed = {}, std::string_view role = {}) const;

  /// Adds arc points to the history of a Song of Swords character.
  Result<Character> award(std::int64_t arc, std::string_view note = {}) const;
  /// Spends arc points on one step of a field. `arc` is the price, where the rules know none.
  Result<Character> advance(std::string_view field, std::optional<std::int64_t> arc = {}) const;
  /// Empty for Arena. Edits such as "condition.fatigue=3" change it.
  std::optional<Condition> condition() const;
  /// The exact odds of one blow at another Song of Swords character.
  Result<BlowOdds> blow(const Character& defender, const BlowRequest& request = {}) const;
  /// In the armour that best protects against the typical foes, for the purse and with no further
  /// encumbrance.
  Result<Proposal> kit() const;

  /// Empty unless this is an Arena character with a class, a race and a roll. "rerolls+=1" rolls again.
  std::optional<ArenaRoll> arena_roll() const;

 private:
  friend class Engine;
  struct State;
  explicit Character(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

/// A character that the assistant offers in place of another.
struct Proposal {
  Character character;
  std::vector<Difference> differences;
  /// For a repair, about how many points' worth of choices it gives up.
  std::int64_t points = 0;
};

/// As for `muster npc`. What is blank is left to chance, or for the power level to the rules.
struct NpcRequest {
  std::string seed;
  std::string role;
  std::string race;
  std::string power_level;
  /// The text of a house-rules file, which the NPC then carries.
  std::string house_rules;
};

/// As for `muster arena roll`, by ids or names. What is blank is picked from the seed.
struct ArenaRequest {
  std::string seed;
  std::string name;
  std::string character_class;
  std::string race;
  std::string gender;
  /// "documented", the default, or "original".
  std::string dice;
  /// What the attributes must reach, with the bonus points.
  ArenaAttributes at_least;
};

struct Chance {
  double probability = 0;
  /// Exact and in lowest terms, as "1/625". Its numbers can pass 64 bits.
  std::string fraction;
  /// The dice that it is for: "documented", or "original" for the real game's.
  std::string dice;
  /// Where no dice were named, the same chance for each of the two.
  std::vector<Chance> by_dice;
};

/// A pool of d10 in Song of Swords. Each die that reaches the target number is a success.
struct DiceTest {
  std::int64_t pool = 1;
  std::int64_t target_number = 7;
  std::int64_t need = 1;
};

struct DiceRoll {
  std::vector<std::int64_t> rolled;
  std::int64_t successes = 0;
  /// The chance, before the roll, of at least `need` successes.
  double probability = 0;
};

/// Holds the games' rules. An engine, its copies and their characters are for one thread at a time. Separate
/// engines share nothing.
class Engine {
 public:
  Engine();

  /// Reads the text of a character file; `{"game": "swords"}` is a new one. `house_rules`, the text of a
  /// house-rules file, replaces the character's own. A character that breaks the rules still opens.
  Result<Character> open(std::string_view file, std::string_view house_rules = {}) const;

  /// What differs between the texts of two house-rules files.
  Result<std::vector<Difference>> rule_differences(std::string_view before, std::string_view after) const;

  /// A whole, legal Song of Swords character. Each `number`, from 0, gives another of that seed.
  Result<Character> npc(const NpcRequest& request, std::int64_t number = 0) const;

  /// The same seed gives the same dice.
  Result<DiceRoll> roll_dice(const DiceTest& test, std::string_view seed) const;

  /// A finished Arena character, rerolled until it meets the targets. Refused when they are out of reach.
  Result<Character> roll_arena(const ArenaRequest& request) const;
  /// The chance that one roll can meet the targets. It needs a race, and the gender is male unless given.
  Result<Chance> arena_chance(const ArenaRequest& request) const;
  /// The chance of each total of Arena's roll(n), for n from 1 to 100. With no dice named, the totals are
  /// those that the documented dice can throw.
  Result<std::map<std::int64_t, Chance>> arena_odds(std::int64_t n, std::string_view dice = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace muster::v1
