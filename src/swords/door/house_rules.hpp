#pragma once

#include "swords/door/operations.hpp"
#include "swords/workshop/draft.hpp"

// What the operations of the house-rules editor share.
namespace muster::swords {

Result<HouseRules> house_rules_argument(Library& library, const Reader& argument);

/// Runs `Work` on the request's `rules`.
template <Result<Json> (*Work)(Library&, const HouseRules&, Reader&)>
Result<Json> with_rules(SwordsGame& game, Reader& request) {
  Result<HouseRules> rules = house_rules_argument(game.library(), request["rules"]);
  if (!rules) return failure_of(rules);
  return Work(game.library(), *rules, request);
}

/// The file as `rules`, with what it changes and what there is to choose from.
Json overview_json(Library& library, const HouseRules& rules);

/// The failure with each problem's place in a GM's words.
tl::unexpected<Failure> in_words(Failure failure, const HouseRules& rules);

}  // namespace muster::swords
