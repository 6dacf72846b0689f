#include "arena/present/odds_json.hpp"

#include "core/message.hpp"

namespace muster::arena {

Json chance_json(const Chance& chance) {
  return Json()
      .add("probability", chance.probability())
      .add("fraction", chance.fraction())
      .add("text", chance.text());
}

std::string_view dice_text(Dice dice) {
  return dice == Dice::original ? "the original dice (the real game's)"
                                : "the documented dice (not the real game's)";
}

Json odds_by_dice(const Rulebook& rules, std::optional<Dice> named, const std::function<Json(Dice)>& odds) {
  const std::vector<Dice> all = dice_for_odds(named);
  Json json = odds(all.front()).add("dice", rules.row(all.front()).id);
  if (named) return json;
  Json by_dice;
  for (const Dice dice : all) by_dice.add(rules.row(dice).id, odds(dice));
  return json.add("by_dice", std::move(by_dice));
}

std::string target_odds_text(const Chance& chance, Dice dice) {
  const std::string with = say("With {}, ", dice_text(dice));
  if (chance.ways == 0) return with + "no roll can meet these targets.";
  if (chance.ways == chance.out_of) return with + "every roll can meet these targets.";
  if (chance.expected_rerolls() < 0.1)
    return with + say("the chance for each roll is {}, so a reroll is seldom needed.", chance.text());
  return with + say("the chance for each roll is {}, so expect {} rerolls.", chance.text(),
                    rounded_text(chance.expected_rerolls()));
}

Json target_odds_json(const Chance& chance, Dice dice) {
  return chance_json(chance)
      .add("expected_rerolls", chance.ways == 0 ? Json() : Json(chance.expected_rerolls()))
      .add("summary", target_odds_text(chance, dice));
}

std::string standing_text(const Standing& standing) {
  return say("This roll totals {} with its bonus points, which beats {} {} with {}", standing.total,
             standing.beats.text(), standing.beats.text().ends_with('%') ? "of rolls" : "rolls",
             dice_text(standing.dice));
}

std::string better_text(const Standing& standing) {
  const Chance better = standing.better();
  if (better.ways == 0) return "No roll is better.";
  return say("The chance that a reroll is better is {}, so expect {} rerolls to get one.", better.text(),
             rounded_text(better.expected_rerolls() + 1));
}

Json standing_json(const Standing& standing) {
  return Json()
      .add("total", standing.total)
      .add("beats", chance_json(standing.beats))
      .add("ties", chance_json(standing.ties))
      .add("better", chance_json(standing.better()))
      .add("text", standing_text(standing))
      .add("better_text", better_text(standing));
}

double mean_of(const Distribution& distribution) {
  Ways weighted = 0;
  for (std::size_t value = 0; value < distribution.ways.size(); ++value)
    weighted += distribution.ways[value] * value;
  return Chance{weighted, distribution.total()}.probability();
}

Json distribution_json(const Distribution& distribution) {
  Json outcomes = Json::object();
  Json probabilities = Json::object();
  for (std::size_t value = 0; value < distribution.ways.size(); ++value) {
    const Chance chance{distribution.ways[value], distribution.total()};
    if (chance.ways == 0) continue;
    outcomes.add(std::to_string(value), chance.fraction());
    probabilities.add(std::to_string(value), chance.probability());
  }
  return Json()
      .add("outcomes", std::move(outcomes))
      .add("probabilities", std::move(probabilities))
      .add("mean", mean_of(distribution));
}

}  // namespace muster::arena
