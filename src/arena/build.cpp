#include "arena/build.hpp"

#include <algorithm>
#include <numeric>

namespace muster::arena {

Build::Build(const Rulebook& rulebook, Choices made, HouseRules house_rules)
    : rules(rulebook), choices(std::move(made)), house(std::move(house_rules)) {
  if (choices.gender) gender = static_cast<Gender>(choices.gender.id->index);
  dice = choices.dice ? static_cast<Dice>(choices.dice.id->index) : house.dice.value_or(Dice::documented);
  // Saved with the character, so that it has the same roll under any rules.
  if (!choices.dice.unknown && choices.race && !choices.recorded)
    choices.dice.id = rules.dice.id_of(rules.row(dice));
  if (choices.recorded) dice = Dice::original;
  if (choices.vocation) vocation = &rules.classes[*choices.vocation];
  if (choices.race) race = &rules.races[*choices.race];
  if (!vocation || !race) return;
  roll = choices.recorded ? Roll{.attributes = choices.recorded->attributes,
                                 .bonus_points = choices.recorded->bonus_points}
                          : roller().roll(state_of_roll(choices.rerolls));
}

const Recorded* Build::saved() const {
  return choices.recorded && choices.recorded->source == Recorded::Source::save ? &*choices.recorded
                                                                                : nullptr;
}

Roller Build::roller() const { return {race->base(gender), vocation->health_die, dice}; }

std::uint32_t Build::state_of_roll(int reroll) const {
  const RollLog& log = choices.rolls;
  FoundRoll start{.state = choices.state};
  for (const FoundRoll& found : log.found) {
    if (found.reroll <= reroll && found.reroll >= start.reroll) start = found;
  }
  const Class& rolled_as = log.rolled_as ? rules.classes[*log.rolled_as] : *vocation;
  return Roller(race->base(gender), rolled_as.health_die, dice).skip(start.state, reroll - start.reroll);
}

bool Build::has_searched() const {
  return std::ranges::any_of(choices.rolls.found,
                             [&](const FoundRoll& found) { return found.reroll <= choices.rerolls; });
}

Attributes Build::attributes() const {
  Attributes values = roll->attributes;
  for (std::size_t at = 0; at < attribute_count; ++at)
    values[at] = std::clamp(values[at] + choices.bonus[at], 0, attribute_cap);
  return values;
}

Derived Build::derived() const {
  Derived values = derive(attributes(), *vocation);
  if (saved()) values.spell_points = saved()->spell_points;
  return values;
}

std::optional<int> Build::shown_health() const {
  return choices.recorded ? choices.recorded->health : health_while_creating(*roll, dice);
}

std::optional<int> Build::health() const {
  if (!choices.recorded) return final_health(*roll, attributes()[endurance], dice);
  if (saved() || !shown_health()) return shown_health();
  return *shown_health() + health_bonus(attributes()[endurance]);
}

std::optional<Amount> Build::gold() const { return choices.recorded ? choices.recorded->gold : roll->gold; }

std::optional<int> Build::home_city() const {
  if (choices.recorded) return choices.recorded->home_city;
  if (!race) return std::nullopt;
  return static_cast<int>(choices.race.id->index) * cities_per_province +
         home_city_index(*race, choices.state, dice);
}

std::vector<int> Build::spells() const {
  if (saved()) return saved()->spells;
  std::vector<int> numbers;
  for (const Spell& spell : rules.spells) {
    if (vocation->casts_spells()) numbers.push_back(spell.number);
  }
  return numbers;
}

int Build::points_spent() const { return std::accumulate(choices.bonus.begin(), choices.bonus.end(), 0); }

int Build::face() const { return std::clamp(choices.portrait, 0, faces_per_portrait_set - 1); }

}  // namespace muster::arena
