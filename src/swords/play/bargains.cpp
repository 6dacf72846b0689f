#include "swords/play/bargains.hpp"

namespace muster::swords {

std::optional<Money> price_undercut(const Play& play, std::size_t entry) {
  const auto* gain = play.history[entry].as<Gain>();
  const Outcome& outcome = play.outcomes[entry];
  if (!gain || !gain->item->listed || outcome.money.copper >= 0) return std::nullopt;
  const Item& item = play.created().tables.items[*gain->item->listed];
  // Single shots may be bought at their share of a bundle.
  const Money asked{item.price.value_or(Money{}).copper * outcome.level / bundle_of(&item)};
  return -outcome.money.copper < asked.copper ? std::optional(asked) : std::nullopt;
}

}  // namespace muster::swords
