#pragma once

#include <map>

#include "swords/choices/choices.hpp"

namespace muster::swords {

/// Where something is now. What is dropped weighs nothing, like what is stored.
enum class Whereabouts { carried, worn, held, stored, loaded, dropped, one_handed };
inline constexpr std::array<std::string_view, 7> place_names{"carried", "worn",    "held",      "stored",
                                                             "loaded",  "dropped", "one-handed"};

/// What play knows of one entry of the inventory.
struct Stack {
  /// Names it in `lose` and in the condition: its id or name, with a number if another has that too.
  std::string key;
  /// Of ammunition, in shots.
  Amount count = 0;
  /// How many of those make one of the entry's quantity.
  Amount bundle = 1;
  bool ammunition = false;
  Whereabouts place = Whereabouts::carried;
  /// Where it is unless the condition moves it.
  Whereabouts usual_place = Whereabouts::carried;

  bool in_hand() const {
    return count > 0 && (place == Whereabouts::held || place == Whereabouts::one_handed);
  }
};

/// A stack for each entry of the inventory, in its order. One that is used up stays, so that keys hold.
class Outfit {
 public:
  Outfit(const Tables& tables, const std::vector<Possession>& inventory);

  /// Adds the stack of the inventory's next entry.
  void add(const Possession& possession);

  /// The stacks that go by this key, id or name. Where it is a key, that one is first.
  std::span<const std::size_t> called(std::string_view typed) const;

  std::vector<Stack> stacks;

 private:
  const Tables* tables_;
  std::map<std::string, std::vector<std::size_t>, std::less<>> by_name_;
};

/// How many shots one of it buys: 1 for anything but ammunition.
Amount bundle_of(const Item* item);

}  // namespace muster::swords
