#pragma once

#include <span>
#include <string>
#include <vector>

#include "swords/rulebook/shape.hpp"

namespace muster::swords {

/// One way in which two sets of rules differ.
struct RuleChange {
  enum class Kind { added, removed, changed };

  Kind kind = Kind::changed;
  /// Null for the edition, a pack or an option.
  const TableShape* table = nullptr;
  /// Of the row or the option.
  std::string id;
  std::string name;
  /// A clause without its capital or full stop: "a Halberd costs 3 sp".
  std::string text;
};

/// Each row that differs between two sources of tables.
std::vector<RuleChange> table_changes(const Json& before, const Json& after);

/// The clauses, with one for a whole run where a table has more than `most` changes of one kind.
std::vector<std::string> in_brief(std::span<const RuleChange> changes, std::size_t most);

/// With a capital and a full stop.
std::string as_sentence(std::string clause);

}  // namespace muster::swords
