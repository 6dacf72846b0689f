#include "swords/combat/arms.hpp"

#include "core/text.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

std::string damage_words(const Attack& attack) {
  const auto words = [](Damage damage) {
    return say("{} {}", damage.amount, damage_type_names[static_cast<std::size_t>(damage.type)]);
  };
  return words(attack.damage) + (attack.alternative ? " or " + words(*attack.alternative) : "");
}

Roll missile_attack(const Sheet& sheet, const Arm& arm, const Attack& shot) {
  const bool thrown = is_thrown(sheet.build.tables, arm.item);
  return {.name = thrown ? "Throw" : "Shoot",
          .target_number = shot.target_number,
          .dice = missile_dice_with(sheet, arm),
          .why =
              "Muster does not know the missile pool, and offers your school level. Set the dice as your "
              "book says.",
          .damage = damage_words(shot),
          .zones = "missile",
          .spends = thrown ? "itself" : "ammunition"};
}

}  // namespace

bool is_thrown(const Tables& tables, const Item& weapon) {
  const auto throwing = tables.proficiencies.find("throwing");
  return weapon.kind != ItemKind::missile ||
         (throwing && std::ranges::count(weapon.proficiencies, *throwing) > 0);
}

Amount missile_dice_with(const Sheet& sheet, const Arm& arm) {
  const Amount level = arm.proficient ? sheet.build.choices.school_level : 0;
  return std::max<Amount>(0, level + sheet.standing.stats[derived::missile_pool] + arm.missile_dice);
}

Arm arm_with(const Sheet& sheet, const Item& item, std::string_view name) {
  Arm arm{nullptr, name, wielded(sheet.standing.stats, sheet.effects, item),
          !item.is_weapon() || is_proficient(sheet.build, item)};
  // A talent may name it as the player does.
  Item called;
  called.name = name;
  called.proficiencies = item.proficiencies;
  const auto dice = [&](Id<Derived> pool) {
    return std::max(sheet.effects.dice_with(pool, item), sheet.effects.dice_with(pool, called));
  };
  arm.melee_dice = dice(derived::combat_pool);
  arm.missile_dice = dice(derived::missile_pool);
  return arm;
}

std::optional<Arm> arm_of(const Sheet& sheet, std::size_t at) {
  const Build& build = sheet.build;
  const std::vector<Stack>& stacks = sheet.play.outfit.stacks;
  const PossessionFigures thing = figures_of(build.tables, build.choices.inventory[at]);
  if (!thing.item || thing.quantity == 0 ||
      (!thing.item->is_weapon() && thing.item->kind != ItemKind::shield))
    return std::nullopt;
  Arm arm = arm_with(sheet, *thing.item, thing.name);
  arm.stack = &stacks[at];
  if (!arm.item.one_handed) return arm;
  // A spear needs no telling to go into one hand when a shield takes the other.
  const bool shares_hands = arm.in_hand() && std::ranges::count_if(stacks, &Stack::in_hand) > 1;
  if (build.choices.inventory[at].one_handed || shares_hands) {
    arm.one_handed = true;
    Grip grip = *arm.item.one_handed;
    static_cast<Grip&>(arm.item) = std::move(grip);
  }
  return arm;
}

std::vector<Arm> arms_within_reach(const Sheet& sheet) {
  const std::vector<Stack>& stacks = sheet.play.outfit.stacks;
  std::vector<Arm> arms;
  for (const bool in_hand : {true, false}) {
    for (std::size_t at = 0; at < stacks.size(); ++at) {
      const Stack& stack = stacks[at];
      if (stack.in_hand() != in_hand || stack.place == Whereabouts::stored ||
          stack.place == Whereabouts::dropped)
        continue;
      if (auto arm = arm_of(sheet, at)) arms.push_back(std::move(*arm));
    }
  }
  return arms;
}

Amount pool_with(const Sheet& sheet, const Arm& arm) {
  const Amount level = arm.proficient || !sheet.build.school ? 0 : sheet.build.choices.school_level;
  const Standing& standing = sheet.standing;
  const Amount full = standing.stats[derived::combat_pool] + arm.melee_dice;
  const Amount left = pool_after_pain(standing, pool_before_pain(standing, sheet.play.condition.prone, full));
  return std::max<Amount>(0, left - level);
}

Roll melee_roll(std::string_view name, Amount target_number, Amount pool) {
  return {std::string(name), target_number, half_of(pool), pool,
          say("Your pool for this is {}. Half is proposed, since it must last two moves.", pool)};
}

std::vector<Roll> rolls_of(const Sheet& sheet, const Arm& arm) {
  const Item& item = arm.item;
  const Amount pool = pool_with(sheet, arm);
  std::vector<Roll> rolls;
  const auto attack = [&](std::string_view name, const std::optional<Attack>& blow, std::string_view zones) {
    if (!blow) return;
    Roll& roll = rolls.emplace_back(melee_roll(name, blow->target_number, pool));
    roll.damage = damage_words(*blow);
    roll.zones = zones;
  };
  attack("Swing", item.swing, "swing");
  attack("Thrust", item.thrust, "thrust");
  attack("Bash", item.bash, "swing");
  if (item.defence_tn) rolls.emplace_back(melee_roll("Parry", *item.defence_tn, pool)).guard = item.guard;
  if (item.block_tn) rolls.push_back(melee_roll("Block", *item.block_tn, pool));
  if (item.shot) rolls.push_back(missile_attack(sheet, arm, *item.shot));
  return rolls;
}

}  // namespace muster::swords
