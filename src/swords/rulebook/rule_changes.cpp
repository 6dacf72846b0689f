#include "swords/rulebook/rule_changes.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/columns.hpp"

namespace muster::swords {
namespace {

/// Longer cells are not quoted in a sentence.
constexpr std::size_t quotable_length = 60;

struct Subject {
  std::string words;
  bool plural = false;

  std::string_view is() const { return plural ? "are" : "is"; }
  std::string_view has() const { return plural ? "have" : "has"; }
  std::string_view costs() const { return plural ? "cost" : "costs"; }
  std::string_view weighs() const { return plural ? "weigh" : "weighs"; }
};

Subject item_subject(const std::string& name) {
  const std::string word = fold(name.substr(0, name.find_first_of("(,")));
  if (word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us")) return {name, true};
  const std::string_view letter = std::string_view(word).substr(0, word.starts_with('\xC3') ? 2 : 1);
  const bool is_vowel =
      std::string_view("aeiouàáâäåæèéêëìíîïòóôöøùúûü").find(letter) != std::string_view::npos;
  return {say("{} {}", is_vowel ? "an" : "a", name)};
}

/// A label in the middle of a sentence: "Points by PCP" becomes "points by PCP".
std::string in_a_sentence(std::string label) {
  const bool is_initials = label.size() > 1 && label[1] >= 'A' && label[1] <= 'Z';
  return is_initials ? label : label.replace(0, 1, fold(label.substr(0, 1)));
}

/// Whether a label says what a row has, as "Tier" does and "For a human" does not.
bool is_a_noun(std::string_view label) {
  constexpr std::array<std::string_view, 13> others{"For",    "Not",    "Most",  "Rolled", "In",
                                                    "Off",    "Past",   "Paid",  "Asks",   "Gives",
                                                    "Covers", "Buying", "Raises"};
  return label.find(':') == std::string_view::npos &&
         std::ranges::count(others, label.substr(0, label.find(' '))) == 0;
}

/// "tier 2", "20 creation points", or `"For a human" 2`.
std::string with_label(const TableColumn& column, const std::string& text) {
  if (column.key() == "modifiers") return text;
  if (column.label.starts_with("Most ")) return say("at most {}{}", text, column.label.substr(4));
  if (!is_a_noun(column.label)) return say("{} set to {}", in_quotes(column.label), text);
  const bool counts = column.shape->type == Shape::Type::integer && column.label.ends_with('s') &&
                      text != "1" && !column.label.ends_with("ss") && !column.label.ends_with("us");
  return counts ? say("{} {}", text, in_a_sentence(column.label))
                : say("{} {}", in_a_sentence(column.label), text);
}

/// Only where two long lists of numbers differ: "2 instead of 1 at levels 2 to 4". Empty for any other cells.
std::string list_change(const TableColumn& column, const std::string& was, const std::string& now) {
  constexpr std::size_t longest_quoted = 4;
  constexpr std::size_t runs_told = 3;
  if (column.shape->type != Shape::Type::list || column.shape->element().type != Shape::Type::integer)
    return "";
  const std::vector<std::string_view> before = split_at(was, ",");
  const std::vector<std::string_view> after = split_at(now, ",");
  if (after.size() <= longest_quoted || before.empty()) return "";
  const auto pair_at = [&](std::size_t at) {
    return std::pair(at < before.size() ? before[at] : "", after[at]);
  };
  const bool by_pcp = column.key() == "by_pcp";
  std::vector<std::string> runs;
  Amount untold = 0;
  for (std::size_t first = 0, end = 0; first < after.size(); first = end) {
    while (end < after.size() && pair_at(end) == pair_at(first)) ++end;
    const auto [old_number, new_number] = pair_at(first);
    if (old_number == new_number) continue;
    if (runs.size() == runs_told) {
      untold += static_cast<Amount>(end - first);
      continue;
    }
    const std::string places = end - first == 1 ? say("{}", end) : say("{} to {}", first + 1, end);
    runs.push_back(
        say("{}{}{} {}", new_number, old_number.empty() ? "" : " instead of ", old_number,
            by_pcp ? say("for {} PCP", places) : say("at level{} {}", end - first == 1 ? "" : "s", places)));
  }
  if (untold > 0) runs.push_back(say("and different at {}", Count{untold, "more step"}));
  if (after.size() < before.size()) runs.push_back(say("given only up to {}", after.size()));
  return join(runs);
}

/// Compares one table.
class TableComparison {
 public:
  TableComparison(const TableShape& table, const Json& before, const Json& after)
      : table_(table), columns_(columns_of(table)), before_(before), after_(after) {}

  void add_to(std::vector<RuleChange>& changes, const Json& old_rows, const Json& new_rows) const {
    if (!table_.has_rows()) {
      for (std::string& clause : cell_changes(old_rows, new_rows, {}))
        changes.push_back({.table = &table_, .name = std::string(table_.label), .text = std::move(clause)});
      return;
    }
    std::map<std::string_view, const Json*> unmatched;
    for (const auto& [id, row] : *new_rows.as_object()) unmatched.emplace(id, &row);
    std::vector<RuleChange> altered;
    for (const auto& [id, row] : *old_rows.as_object()) {
      const auto match = unmatched.extract(id);
      if (!match)
        changes.push_back(removed(id, row));
      else if (*match.mapped() != row)
        altered.push_back(changed(id, row, *match.mapped()));
    }
    for (RuleChange& change : altered) {
      if (!change.text.empty()) changes.push_back(std::move(change));
    }
    for (const auto& [id, row] : *new_rows.as_object()) {
      if (unmatched.contains(id)) changes.push_back(added(id, row));
    }
  }

 private:
  Subject subject(const std::string& name) const {
    return table_.key == "items" ? item_subject(name) : Subject{say("the {} {}", table_.noun, name)};
  }

  /// The ranks of a boon cost "2 or 5".
  static std::string price_text(const TableColumn& column, const Json& row, const Json& source) {
    const std::string text = cell_text(column, row, source);
    const std::vector<std::string_view> parts = split_at(text, ",");
    return either(std::vector<std::string>(parts.begin(), parts.end()));
  }

  const TableColumn* price_column() const {
    const auto found = std::ranges::find_if(
        columns_, [](const TableColumn& column) { return column.shape->notation == Shape::Notation::price; });
    return found == columns_.end() ? nullptr : &*found;
  }

  /// The figures that a new row cannot do without, and its modifiers.
  std::string figures_of(const Json& row) const {
    std::vector<std::string> parts;
    for (const TableColumn& column :
         std::span(columns_).subspan(std::min(columns_.size(), table_.naming_keys + 1))) {
      const std::string text = cell_text(column, row, after_);
      if ((column.shape->needed || column.key() == "modifiers") && !text.empty() &&
          text.size() <= quotable_length)
        parts.push_back(with_label(column, text));
    }
    return join(parts);
  }

  RuleChange removed(const std::string& id, const Json& row) const {
    const std::string name = row_name(table_, id, row, before_);
    Subject what = subject(name);
    if (const Json* plural = row.find("plural"); plural && plural->as_string())
      what = {*plural->as_string(), true};
    return {RuleChange::Kind::removed, &table_, id, name, say("{} {} not allowed", what.words, what.is())};
  }

  RuleChange added(const std::string& id, const Json& row) const {
    const std::string name = row_name(table_, id, row, after_);
    const Subject what = subject(name);
    const std::string price = price_column() ? price_text(*price_column(), row, after_) : "";
    const std::string figures = figures_of(row);
    std::string text = !price.empty() ? say("the new {} {} costs {}", table_.noun, name, price)
                                      : say("{} {} new{}{}", what.words, what.is(),
                                            figures.empty() ? "" : ", with ", figures);
    return {RuleChange::Kind::added, &table_, id, name, std::move(text)};
  }

  RuleChange changed(const std::string& id, const Json& old_row, const Json& new_row) const {
    const std::string name = row_name(table_, id, old_row, before_);
    return {RuleChange::Kind::changed, &table_, id, name, join(cell_changes(old_row, new_row, name), "; ")};
  }

  std::vector<std::string> cell_changes(const Json& old_row, const Json& new_row,
                                        const std::string& name) const {
    const Subject what = subject(name);
    std::vector<std::string> clauses;
    for (const TableColumn& column : columns_) {
      const bool is_price = column.shape->notation == Shape::Notation::price;
      const auto write = is_price ? price_text : cell_text;
      const std::string was = write(column, old_row, before_);
      const std::string now = write(column, new_row, after_);
      // A link reads otherwise when the row that it leads to was renamed or removed, which is told there.
      if (!column.is_shown() || was == now || write(column, old_row, after_) == now) continue;
      if (is_price && !now.empty()) {
        clauses.push_back(
            say("{} {} {}{}{}", what.words, what.costs(), now, was.empty() ? "" : ", not ", was));
      } else if (column.key() == "name") {
        clauses.push_back(say("{} {} called {}", what.words, what.is(), now));
      } else {
        clauses.push_back(table_.has_rows() ? row_change(what, column, was, now)
                                            : number_change(column, was, now));
      }
    }
    return clauses;
  }

  static std::string instead_of(const std::string& was) {
    return was.empty() || was.size() > quotable_length ? "" : " instead of " + was;
  }

  static std::string row_change(const Subject& what, const TableColumn& column, const std::string& was,
                                const std::string& now) {
    const std::string noun = is_a_noun(column.label) ? in_a_sentence(column.label) : in_quotes(column.label);
    if (column.shape->type == Shape::Type::flag)
      return say("{} {} {}marked {}", what.words, what.is(), now.empty() ? "no longer " : "",
                 in_quotes(column.label));
    if (now.empty()) return say("{} {} no {}", what.words, what.has(), noun);
    if (const std::string steps = list_change(column, was, now); !steps.empty())
      return say("{} {} {} of {}", what.words, what.has(), noun, steps);
    if (now.size() > quotable_length || column.shape->type == Shape::Type::text)
      return say("{} {} {} {}", what.words, what.has(), noun.ends_with('s') ? "different" : "a different",
                 noun);
    if (column.key() == "weight") return say("{} {} {}{}", what.words, what.weighs(), now, instead_of(was));
    return say("{} {} {}{}", what.words, what.has(), with_label(column, now), instead_of(was));
  }

  /// In a table without rows.
  std::string number_change(const TableColumn& column, const std::string& was, const std::string& now) const {
    const std::string steps = list_change(column, was, now);
    const bool plural = column.shape->type == Shape::Type::list && column.label.ends_with('s');
    return say("{}the {} {} {}", table_.key == "numbers" ? "" : "in a school, ", in_a_sentence(column.label),
               plural ? "are" : "is", !steps.empty() ? steps : (now.empty() ? "0" : now) + instead_of(was));
  }

  const TableShape& table_;
  std::vector<TableColumn> columns_;
  const Json& before_;
  const Json& after_;
};

}  // namespace

std::vector<RuleChange> table_changes(const Json& before, const Json& after) {
  std::vector<RuleChange> changes;
  for (const TableShape* table : table_shapes()) {
    const Json& old_rows = *before.find(table->key);
    const Json& new_rows = *after.find(table->key);
    if (old_rows != new_rows) TableComparison(*table, before, after).add_to(changes, old_rows, new_rows);
  }
  return changes;
}

std::vector<std::string> in_brief(std::span<const RuleChange> changes, std::size_t most) {
  constexpr std::array<std::string_view, 3> verbs{"new", "not allowed", "changed"};
  constexpr std::size_t named = 3;
  std::vector<std::string> clauses;
  while (!changes.empty()) {
    const RuleChange& first = changes.front();
    std::size_t run = 1;
    while (run < changes.size() && changes[run].table == first.table && changes[run].kind == first.kind)
      ++run;
    if (run > std::max(most, named) && first.table && first.table->has_rows()) {
      std::vector<std::string> names;
      for (const RuleChange& change : changes.first(named)) names.push_back(change.name);
      clauses.push_back(say("{} {} are {}: {} and {} more", run, fold(first.table->label),
                            verbs[static_cast<std::size_t>(first.kind)], join(names), run - named));
    } else {
      for (const RuleChange& change : changes.first(run)) clauses.push_back(change.text);
    }
    changes = changes.subspan(run);
  }
  return clauses;
}

std::string as_sentence(std::string clause) {
  clause.replace(0, 1, title_of(clause.substr(0, 1)));
  return clause.ends_with('.') ? clause : clause + '.';
}

}  // namespace muster::swords
