#pragma once

#include "swords/sections/build.hpp"

namespace muster::swords {

/// Choices that the assistant is working on, added up again only when they have changed.
class Draft {
 public:
  Draft(const Rulebook& rulebook, Choices choices);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const Rulebook& rules;
  const Tables& tables;

  const Choices& choices() const { return choices_; }
  /// For one change: whatever is done after the next `build()` needs another call.
  Choices& change();
  /// Always the same object, but what it holds lasts only until the first call after a change.
  const Build& build();

  /// The value of a boon's or bane's field.
  Amount value_of(const Perk& perk);
  void set(const Perk& perk, Amount value);

  Choices take() && { return std::move(choices_); }

 private:
  Choices choices_;
  std::optional<Build> build_;
  bool stale_ = true;
};

/// The school with the lowest cost, then fee, that takes the character. Null when none does.
const School* cheapest_school(const Build& build);

/// Whether the character's own school would turn them away with this bane.
bool school_forbids(const Build& build, const Perk& bane);

template <class List, class Value>
bool contains(const List& list, const Value& value) {
  return std::ranges::find(list, value) != list.end();
}

}  // namespace muster::swords
