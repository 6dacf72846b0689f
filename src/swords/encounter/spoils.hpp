#pragma once

#include "swords/encounter/fight.hpp"

// After a fight. What is handed out leaves the fallen's own journals, so what is left needs no second count.
namespace muster::swords::encounter {

/// All of one thing that those who are out have.
struct Spoil {
  struct Source {
    const Combatant* owner = nullptr;
    const ListedThing* thing = nullptr;
  };

  std::string key;
  std::string name;
  Amount count = 0;
  std::optional<Money> price;
  std::vector<Source> sources;
};

struct Spoils {
  explicit Spoils(const Fight& fight);

  std::vector<Spoil> things;
  Money purse;
};

struct Sharing {
  struct Share {
    std::string spoil;
    std::string to;
    Amount count = 1;
  };

  std::vector<Share> things;
  /// Those among whom the purses are split. Odd coppers go to the first.
  std::vector<std::string> purse_to;
  /// For each of the party.
  Amount arc = 0;
  bool rest = false;
  std::string date;
};

/// One event for all of it, which refuses what a character's rules would.
Result<Event> sharing_event(const Fight& fight, const Sharing& sharing);

}  // namespace muster::swords::encounter
