#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

// What differs between two versions of something. Each version fills a Ledger, the two are matched by id, and
// words come only when the result is printed.
namespace muster {

/// How a line's value is read and worded.
enum class Measure {
  option,  ///< one of several, by name: "Change the race from Human to Dwarf"
  text,    ///< the player's own words, shown in quotes
  level,   ///< 0 when missing: "Raise Strength from 4 to 5"
  rank,    ///< "Add the boon Rich at rank 2"
  count,   ///< "Add Dagger ×3"
  points,  ///< from a pool named by `unit`: "Move 1 PCP from Skills to Attributes"
  money,   ///< in copper
  state,   ///< "Mark Dagger as held"
  deed,    ///< how often the verb in `unit` is done: "Liquidate a minor asset"
};

/// One thing that a version has.
struct Line {
  /// What the two versions are matched by, such as "inventory.dagger". Never a display name.
  std::string id;
  /// As in a table: "Brave".
  std::string label;
  /// As in a sentence, where that is not the label: "the boon Brave".
  std::string phrase;
  Measure measure = Measure::count;
  Amount amount = 1;
  /// For an option or a text: what is shown, and what is compared where that is something else.
  std::string text;
  std::string key;
  std::string_view unit;
  /// The id of the line that this is a detail of. It goes unsaid when that one is dropped whole.
  std::string part_of;
  /// For an effect, the id of another line that may say the same. It goes unsaid when that one does.
  std::string echoes;
  /// For an effect that comes and goes with a choice, and so is news only when both versions have it.
  bool only_if_in_both = false;

  // Set by the ledger.
  std::string_view group;
  std::size_t group_number = 0;
  bool is_effect = false;

  bool is_number() const {
    return measure != Measure::option && measure != Measure::text && measure != Measure::state;
  }
};

class Ledger {
 public:
  /// Starts a group of choices, or of their effects. Both versions must start the same groups in the same
  /// order, and `heading` must outlive the differences.
  void choices(std::string_view heading) { start(heading, false); }
  void effects(std::string_view heading) { start(heading, true); }
  std::string_view heading() const { return heading_; }

  /// A line whose id is there already is added to it. An option or text that is empty is left out.
  void add(Line line);

  const std::vector<Line>& lines() const { return lines_; }
  const Line* find(std::string_view id) const;

 private:
  void start(std::string_view heading, bool is_effect);

  std::vector<Line> lines_;
  std::map<std::string, std::size_t, std::less<>> places_;
  std::string_view heading_;
  std::size_t groups_ = 0;
  bool is_effect_ = false;
};

/// One line in both versions. At least one of them has it.
struct Difference {
  std::optional<Line> before;
  std::optional<Line> after;
  /// Its sentence, where the two values alone would not say it.
  std::string words;

  const Line& line() const { return after ? *after : *before; }
  bool changed() const;
};
using Differences = std::vector<Difference>;

/// Every line of either version, changed or not, group by group.
Differences side_by_side(const Ledger& before, const Ledger& after);

/// The lines that changed.
Differences differences(const Ledger& before, const Ledger& after);

/// "Raise Strength from 4 to 5" for a choice, and "Combat pool: 7 → 8" for an effect.
std::string sentence(const Difference& difference);

/// The choices alone. Points that leave one place for another are one sentence.
std::vector<std::string> choice_sentences(std::span<const Difference> differences);
std::vector<std::string> effect_sentences(std::span<const Difference> differences);

/// One side of a difference as a table shows it. Empty when that version lacks it.
std::string shown(const std::optional<Line>& line);

/// A list of {id, group, label, effect, changed, before, after, text}, and `by` for a number that changed.
Json to_json(const Differences& differences);

/// Any value of a file, as a person would say it: "tn 7, damage 1, type cutting".
std::string plain_words(const Json& value);

}  // namespace muster
