#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/result.hpp"

namespace muster {

struct Budget {
  std::string_view id;
  std::string_view name;
  Amount total = 0;
  Amount spent = 0;
  bool is_money = false;

  Amount left() const { return total - spent; }

  /// An amount of this budget as people read it: "3", or "1 gp 6 sp".
  std::string show(Amount amount) const;
};

/// An error or a warning.
struct Issue {
  std::string_view section;
  std::string_view code;
  std::string message;
  std::string field;
  std::optional<Amount> left;

  friend bool operator==(const Issue&, const Issue&) = default;
};

/// The verdict on a character.
struct Report {
  std::string_view game;
  std::string name;
  /// The rules that were used, for programs and in words.
  Json rules;
  std::string rules_text;
  std::vector<Budget> budgets;
  std::vector<Issue> errors;
  std::vector<Issue> warnings;
  /// What is yet to be chosen or spent, as against wrong. Some of it is also among the errors and warnings.
  std::vector<Issue> to_do;

  bool valid() const { return errors.empty(); }
  bool finished() const { return valid() && to_do.empty(); }
  const Budget* budget(std::string_view id) const;

  void error(std::string_view section, std::string_view code, std::string field, std::string message);
  void warning(std::string_view section, std::string_view code, std::string field, std::string message);
  void overspent(std::string_view section, Amount left, std::string message);
  void unspent(std::string_view section, Amount left, std::string message);
  void unknown_keys(const std::vector<Problem>& problems);
  /// Copies to `to_do` the errors and warnings that are only about something left undone.
  void list_undone();
};

Json to_json(const Report& report);

}  // namespace muster
