#include "swords/combat/fighter.hpp"

#include "core/text.hpp"
#include "swords/rulebook/casting.hpp"

namespace muster::swords {
namespace {

constexpr Amount void_target_number = 8;

/// Adds the figures of "AP Swing 2" or "Hook" to the strikes. False where the tables have none.
bool count_quality(const Tables& tables, std::string_view text, std::vector<Strike>& strikes) {
  const std::size_t digits = std::min(text.find_first_of("0123456789"), text.size());
  const Table<Quality>& qualities = tables.combat->qualities;
  const auto id = qualities.find(text.substr(0, digits));
  if (!id || !qualities[*id].has_figures()) return false;
  const Quality& quality = qualities[*id];
  const std::string_view number = text.substr(digits, text.find_first_not_of("0123456789", digits) - digits);
  const auto times =
      static_cast<Amount>(std::min<double>(parse_decimal(number).value_or(1), limits::quantity));
  for (Strike& strike : strikes) {
    if (quality.attack.value_or(strike.delivery) != strike.delivery) continue;
    strike.damage.amount += times * quality.damage;
    strike.ap += times * quality.ap;
    strike.extra_dice += times * quality.dice;
  }
  return true;
}

/// The first stack that has any left, of what the weapon shoots.
const ListedThing* ammunition_for(const Sheet& sheet, const Item& weapon) {
  const Casting& casting = *sheet.build.tables.casting;
  for (const ListedThing& thing : sheet.things) {
    if (!thing.stack->ammunition || !thing.possession->listed) continue;
    for (const Id<Proficiency> id : weapon.proficiencies) {
      for (const std::vector<Id<Item>>& group : casting.proficiency_needs[id.index]) {
        if (std::ranges::count(group, *thing.possession->listed) > 0) return &thing;
      }
    }
  }
  return nullptr;
}

std::vector<Strike> strikes_of(const Tables& tables, const Item& item) {
  std::vector<Strike> strikes;
  const auto add = [&](std::string_view name, Delivery delivery, const std::optional<Attack>& attack) {
    if (!attack) return;
    Strike strike{std::string(name), delivery, attack->target_number, attack->damage};
    strike.is_bash = &attack == &item.bash;
    strike.is_firearm = std::ranges::any_of(
        item.proficiencies, [&](Id<Proficiency> id) { return tables.proficiencies[id].id == "firearm"; });
    strikes.push_back(strike);
    if (!attack->alternative) return;
    strike.damage = *attack->alternative;
    strikes.push_back(std::move(strike));
  };
  add("Swing", Delivery::swing, item.swing);
  add("Thrust", Delivery::thrust, item.thrust);
  add("Bash", Delivery::swing, item.bash);
  if (item.shot) add(is_thrown(tables, item) ? "Throw" : "Shoot", Delivery::missile, item.shot);
  return strikes;
}

Means means_of(const Sheet& sheet, const Arm& arm) {
  return {arm.stack ? arm.stack->id : arm.item.id, std::string(arm.name), arm.item.id, pool_with(sheet, arm)};
}

std::vector<std::string> uncounted_talents(const Build& build) {
  std::vector<std::string> names;
  for (const Learned<Talent>& learned : build.choices.talents) {
    const Talent* talent = learned.id ? &build.tables.talents[*learned.id] : nullptr;
    const auto always_holds = [](const Effect& effect) { return effect.when.empty(); };
    const std::string& name = talent ? talent->name : learned.text;
    if ((!talent || std::ranges::none_of(talent->effects, always_holds)) &&
        std::ranges::count(names, name) == 0)
      names.push_back(name);
  }
  return names;
}

}  // namespace

bool Strike::can_aim_at(const TargetZone& zone) const {
  const bool is_thrust = zone.blow == Blow::thrust || zone.blow == Blow::missile;
  return !zone.d10.empty() && is_thrust == (delivery != Delivery::swing);
}

Blow Strike::blow_at(const TargetZone& zone) const {
  if (delivery == Delivery::swing) return zone.blow;
  return delivery == Delivery::missile && !is_firearm ? Blow::missile : Blow::thrust;
}

bool Means::is_called(std::string_view typed) const {
  const std::string wanted = fold(typed);
  return wanted == key || wanted == catalogue_id || wanted == fold(name);
}

void add_armour(Shell& shell, const Armour& armour, Id<HitLocation> location) {
  const bool is_even = !armour.has_sides(location) && shell[0] == shell[1];
  for (std::size_t blow = 0; blow < blow_names.size(); ++blow) {
    armour.add_to(shell[0][blow], location, BodySide::left, static_cast<Blow>(blow));
    if (!is_even) armour.add_to(shell[1][blow], location, BodySide::right, static_cast<Blow>(blow));
  }
  if (is_even) shell[1] = shell[0];
}

Weapon weapon_of(const Sheet& sheet, const Arm& arm) {
  const Tables& tables = sheet.build.tables;
  Weapon weapon{means_of(sheet, arm), strikes_of(tables, arm.item), missile_dice_with(sheet, arm)};
  const Amount step = std::ranges::find(reach_names, arm.item.reach) - reach_names.begin();
  if (step < std::ssize(reach_names))
    weapon.reach =
        std::clamp<Amount>(step + sheet.standing.stats[derived::reach], 0, std::ssize(reach_names) - 1);
  const auto count_qualities = [&](const Item& item) {
    for (const std::string& quality : item.qualities) {
      if (!count_quality(tables, quality, weapon.strikes)) weapon.uncounted.push_back(quality);
    }
  };
  count_qualities(arm.item);
  if (const ListedThing* loaded =
          arm.item.kind == ItemKind::missile ? ammunition_for(sheet, arm.item) : nullptr) {
    count_qualities(*loaded->item);
    weapon.uncounted.push_back(say("any other figures of {}", loaded->name));
  }
  return weapon;
}

std::optional<Defence> defence_of(const Sheet& sheet, const Arm& arm) {
  if (arm.item.block_tn) return Defence{means_of(sheet, arm), "Block", *arm.item.block_tn};
  if (arm.item.defence_tn) return Defence{means_of(sheet, arm), "Parry", *arm.item.defence_tn};
  return std::nullopt;
}

bool has_a_free_hand(std::span<const Arm> arms) {
  Amount hands = 0;
  for (const Arm& arm : arms) {
    if (arm.in_hand())
      hands += arm.one_handed ? 1 : arm.item.hands.value_or(arm.item.kind == ItemKind::missile ? 2 : 1);
  }
  return hands < 2;
}

Fighter::Fighter(const Sheet& sheet)
    : name(sheet.build.choices.name),
      tables(sheet.build.rules.tables),
      options(sheet.build.rules.options),
      pool(sheet.standing.cp_after_pain),
      toughness(sheet.standing.stats[derived::toughness]),
      body(tables->hit_locations.size()),
      uncounted(uncounted_talents(sheet.build)) {
  const std::vector<Arm> arms = arms_within_reach(sheet);
  const bool holds_a_weapon =
      std::ranges::any_of(arms, [](const Arm& arm) { return arm.in_hand() && arm.item.is_weapon(); });
  for (const Arm& arm : arms) {
    const bool ready = arm.in_hand() || (arm.item.is_weapon() ? !holds_a_weapon : has_a_free_hand(arms));
    weapons.push_back(weapon_of(sheet, arm));
    weapons.back().ready = ready;
    if (std::optional<Defence> defence = defence_of(sheet, arm)) {
      defence->ready = ready;
      defences.push_back(std::move(*defence));
    }
  }
  defences.push_back(
      {{"void", "Void", "void", pool}, "Void", void_target_number + sheet.effects.bonus(Figure::defence)});
  for (std::size_t at = 0; at < body.size(); ++at) add_armour(body[at], sheet.armour, {at});
}

}  // namespace muster::swords
