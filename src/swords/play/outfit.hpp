#pragma once

#include <unordered_map>

#include "swords/play/history.hpp"

namespace muster::swords {

/// Where something is now. What is dropped weighs nothing, like what is stored.
enum class Whereabouts { carried, worn, held, stored, loaded, dropped, one_handed };
inline constexpr std::array<std::string_view, 7> place_names{"carried", "worn",    "held",      "stored",
                                                             "loaded",  "dropped", "one-handed"};

/// What play knows of one entry of the inventory.
struct Stack {
  /// Lasts as long as the stack, and is never another's.
  std::string id;
  /// Of ammunition, in shots.
  Amount count = 0;
  /// How many of those make one of the entry's quantity.
  Amount bundle = 1;
  bool ammunition = false;
  Whereabouts place = Whereabouts::carried;
  /// Where it is unless the condition moves it.
  Whereabouts usual_place = Whereabouts::carried;
  /// The same for stacks of the very same thing.
  std::uint64_t likeness = 0;
  /// The first stack of those that it was split from, or itself.
  std::size_t origin = 0;
  /// The stack that it went into, which then answers to its id.
  std::optional<std::size_t> joined;

  bool in_hand() const {
    return count > 0 && (place == Whereabouts::held || place == Whereabouts::one_handed);
  }
  /// An empty quiver can be filled again. Anything else that is used up is gone.
  bool is_there() const { return !joined && (count > 0 || ammunition); }
};

/// A stack for each entry of the inventory, in its order. One that is gone stays, so that the journal can
/// name it.
class Outfit {
 public:
  Outfit(const Tables& tables, const std::vector<Possession>& inventory);

  /// Adds an empty stack for the inventory's next entry. It gets another id if that one is taken.
  std::size_t add(const Possession& possession, std::string id);

  std::optional<std::size_t> find(std::string_view id) const;

  /// The stacks that a player may mean by a name, a catalogue id, a stack's id, or "dagger 2" for the second
  /// of a kind. Those that are used up count only where there are no others.
  std::vector<std::size_t> called(std::string_view typed) const;

  /// A name that `called` takes for this stack alone.
  std::string sure_name(std::size_t stack, const Possession& possession) const;

  /// The stacks of the very same thing that are there.
  const std::vector<std::size_t>& like(std::uint64_t likeness);

  std::vector<Stack> stacks;

 private:
  using Index = std::unordered_map<std::string, std::vector<std::size_t>>;

  const Tables* tables_;
  std::unordered_map<std::string, std::size_t> by_id_;
  /// By what it is called, and by what it is: "sting" and "dagger".
  Index by_name_;
  Index by_kind_;
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> by_likeness_;
};

std::uint64_t likeness_of(const Possession& possession);

/// How many shots one of it buys: 1 for anything but ammunition.
Amount bundle_of(const Item* item);

}  // namespace muster::swords
