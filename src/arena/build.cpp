#include "arena/build.hpp"

#include <algorithm>
#include <numeric>

namespace muster::arena {

Build::Build(const Rulebook& rulebook, Choices made, HouseRules house_rules)
    : rules(rulebook), choices(std::move(made)), house(std::move(house_rules)) {
  if (choices.gender) gender = static_cast<Gender>(choices.gender.id->index);
  dice = choices.dice ? static_cast<Dice>(choices.dice.id->index) : house.dice.value_or(Dice::documented);
  // Saved with the character, so that it has the same roll under any rules.
  if (!choices.dice.unknown && choices.race) choices.dice.id = rules.dice.id_of(rules.row(dice));
  if (choices.vocation) vocation = &rules.classes[*choices.vocation];
  if (choices.race) race = &rules.races[*choices.race];
  if (vocation && race) roll = roller().replay(choices.state, choices.rerolls);
}

Roller Build::roller() const { return {race->base(gender), vocation->health_die, dice}; }

Attributes Build::attributes() const {
  Attributes values = roll->attributes;
  for (std::size_t at = 0; at < attribute_count; ++at)
    values[at] = std::clamp(values[at] + choices.bonus[at], 0, attribute_cap);
  return values;
}

int Build::health() const { return final_health(*roll, attributes()[endurance], dice); }

int Build::points_spent() const { return std::accumulate(choices.bonus.begin(), choices.bonus.end(), 0); }

int Build::face() const { return std::clamp(choices.portrait, 0, faces_per_portrait_set - 1); }

}  // namespace muster::arena
