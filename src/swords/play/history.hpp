#pragma once

#include <variant>

#include "swords/play/target.hpp"

// A character file's `history`: what happened after creation, in order.
namespace muster::swords {

/// Below 0 for a penalty.
struct ArcAward {
  Amount arc = 0;
};

/// Below 0 for money spent.
struct Payment {
  Money amount;
};

enum class Deed { advance, buy_off, end };
inline constexpr std::array<std::string_view, 3> deed_names{"advance", "buy_off", "end"};

/// A change to the character itself.
struct Progress {
  Deed deed = Deed::advance;
  Target target;
  /// What was paid, unless that is left to the rules.
  std::optional<Amount> arc;
  /// Proficiency points saved at creation, paid in place of arc points.
  Amount points = 0;
  /// For joining a school, unless that is left to the rules.
  std::optional<Money> fee;
};

// Every count of ammunition is in shots.

struct Gain {
  std::shared_ptr<const Possession> item;
  /// The id of the stack that it starts or joins. Without one, it joins its like.
  std::string stack;
  /// Without one, it goes by the item's quantity.
  std::optional<Amount> count;
  /// Without one, the shop's price.
  std::optional<Money> paid;
};

/// Which gear an entry takes: stacks by their ids, or else whatever fits the player's words.
struct StackName {
  std::vector<std::string> ids;
  std::string name;
  std::string note;
  std::string side;
  std::optional<Amount> quantity;
};

struct Loss {
  StackName from;
  std::optional<Amount> count;
  Money received;
};

/// Some of a stack is set apart, or with no count, all of it joins another.
struct Regrouping {
  StackName from;
  std::optional<Amount> count;
  std::string into;
};

struct Wound;

/// What another hand does to the condition, as a GM's does. It is an entry, so that it counts once on any
/// device.
struct Befalling {
  /// Null for healing or a rest.
  std::shared_ptr<const Wound> wound;
  /// The id of the wound that it ends. A new wound ends the one that it reopens.
  std::string heals;
  bool rests = false;
};

/// What many old entries came to.
struct Folded {
  struct Gear {
    std::string stack;
    /// Null for a stack from creation.
    std::shared_ptr<const Possession> item;
    Amount change = 0;
  };

  Amount entries = 0;
  Amount arc = 0;
  Money money;
  std::vector<Gear> gear;
  /// The ids of the GM's gifts among them, which must not be given again.
  std::vector<std::string> gifts;
};

/// Visit it with an overload for each kind, so that a new kind does not compile until all have one.
using Happening = std::variant<ArcAward, Payment, Progress, Gain, Loss, Regrouping, Befalling, Folded>;

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

struct Entry {
  /// As it is in the file, with its `id`, `date` and `note`.
  Json written;
  Happening what;
  bool is_from_gm = false;
  /// Whether reading it gave no warning.
  bool is_plain = true;
  /// About how much of the file it takes.
  std::size_t bytes = 0;

  std::string_view id() const;

  /// Null for another kind.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
};

struct History {
  std::vector<Entry> entries;
};

/// Null where the file has no entries. What is unchanged from a `known` version under the same tables is not
/// read again.
std::shared_ptr<const History> read_history(const Reader& list, const Tables& tables, const History* known);
/// `id` is for an entry that has none.
Entry read_entry(Reader& entry, const Tables& tables, std::string id);
Json history_json(const History& history);

/// The entry's `date` or `note`.
std::string_view remark(const Entry& entry, std::string_view key);

}  // namespace muster::swords
