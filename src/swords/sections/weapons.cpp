#include "swords/sections/weapons.hpp"

namespace muster::swords {

Item wielded(const Stats& stats, const Effects& effects, const Item& item) {
  const Amount extra_damage = effects.bonus(Figure::damage, item);
  const auto strike = [&](std::optional<Attack>& attack, Amount own = 0) {
    if (!attack) return;
    const Amount bonus = extra_damage + own + (attack->flat ? 0 : stats[derived::damage_bonus]);
    attack->damage.amount += bonus;
    if (attack->alternative) attack->alternative->amount += bonus;
    attack->flat = true;
  };
  const auto take_up = [&](Grip& grip) {
    strike(grip.swing);
    strike(grip.thrust, effects.bonus(Figure::thrust, item));
    if (grip.defence_tn) *grip.defence_tn += effects.bonus(Figure::defence, item);
  };
  Item used = item;
  take_up(used);
  if (used.block_tn) *used.block_tn += effects.bonus(Figure::defence, item);
  if (used.one_handed) take_up(*used.one_handed);
  strike(used.shot);
  strike(used.bash);
  if (used.range) *used.range += effects.bonus(Figure::range, item);
  return used;
}

}  // namespace muster::swords
