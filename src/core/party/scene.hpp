#pragma once

#include "core/party/seat.hpp"

namespace muster::party {

/// All of a GM's encounter that may reach a seat.
struct Scene {
  struct Roll {
    std::string id;
    std::string text;
  };
  struct Gift {
    /// As `key_of` names a seat.
    std::string to;
    Award award;
  };

  /// The fight as the players see it, or null while none is on.
  Json shown;
  std::vector<Roll> rolls;
  std::vector<Gift> gifts;
};

/// With the player's name, since a restored server may deal the number to someone else.
inline std::string key_of(Amount seat, std::string_view player) {
  return std::to_string(seat) + ':' + std::string(player);
}

}  // namespace muster::party
