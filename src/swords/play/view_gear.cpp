#include "core/text.hpp"
#include "swords/play/standing.hpp"
#include "swords/play/views.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

/// What the character can do with one stack.
struct Arm {
  const Stack* stack = nullptr;
  std::string_view name;
  /// In its present grip, with the damage bonus.
  Item item;
  bool proficient = true;
  bool one_handed = false;
  /// What talents add to the combat pool and the missile pool with it.
  Amount melee_dice = 0;
  Amount missile_dice = 0;

  bool in_hand() const { return stack->in_hand(); }
};

std::optional<Arm> arm_of(const Play& play, const Standing& standing, const Effects& effects,
                          std::size_t at) {
  const Build& build = play.now();
  const PossessionFigures thing = figures_of(build.tables, build.choices.inventory[at]);
  if (!thing.item || thing.quantity == 0 ||
      (!thing.item->is_weapon() && thing.item->kind != ItemKind::shield))
    return std::nullopt;
  Arm arm{&play.outfit.stacks[at], thing.name, wielded(standing.stats, effects, *thing.item),
          !thing.item->is_weapon() || is_proficient(build, *thing.item)};
  // A talent may name it as the player does.
  Item called = *thing.item;
  called.name = thing.name;
  const auto dice = [&](Id<Derived> pool) {
    return std::max(effects.dice_with(pool, *thing.item), effects.dice_with(pool, called));
  };
  arm.melee_dice = dice(derived::combat_pool);
  arm.missile_dice = dice(derived::missile_pool);
  // A spear needs no telling to go into one hand when a shield takes the other.
  const bool shares_hands = arm.in_hand() && std::ranges::count_if(play.outfit.stacks, &Stack::in_hand) > 1;
  if (arm.item.one_handed && (arm.stack->place == Whereabouts::one_handed || shares_hands)) {
    arm.one_handed = true;
    Grip grip = *arm.item.one_handed;
    static_cast<Grip&>(arm.item) = std::move(grip);
  }
  return arm;
}

std::string harm_text(const Attack& attack) {
  const auto words = [](Damage damage) {
    return say("{} {}", damage.amount, damage_type_names[static_cast<std::size_t>(damage.type)]);
  };
  return words(attack.damage) + (attack.alternative ? " or " + words(*attack.alternative) : "");
}

Amount pool_with(const Play& play, const Standing& standing, const Arm& arm) {
  const Amount level = arm.proficient || !play.now().school ? 0 : play.choices().school_level;
  const Amount full = standing.stats[derived::combat_pool] + arm.melee_dice;
  return std::max<Amount>(
      0, pool_after_pain(standing, pool_before_pain(standing, play.condition.prone, full)) - level);
}

Json melee_roll(std::string_view name, Amount target_number, Amount pool) {
  return Json()
      .add("name", name)
      .add("tn", target_number)
      .add("dice", ceil_div(pool, 2))
      .add("pool", pool)
      .add("why", say("Half of your pool of {}, which must last two moves.", pool));
}

bool is_thrown(const Tables& tables, const Item& weapon) {
  const auto throwing = tables.proficiencies.find("throwing");
  return weapon.kind != ItemKind::missile ||
         (throwing && std::ranges::count(weapon.proficiencies, *throwing) > 0);
}

Json rolls_json(const Play& play, const Standing& standing, const Arm& arm) {
  const Item& item = arm.item;
  const Amount pool = pool_with(play, standing, arm);
  Json rolls = Json::array();
  const auto attack = [&](std::string_view name, const std::optional<Attack>& blow, std::string_view zones) {
    if (blow)
      rolls.push(
          melee_roll(name, blow->target_number, pool).add("damage", harm_text(*blow)).add("zones", zones));
  };
  attack("Swing", item.swing, "swing");
  attack("Thrust", item.thrust, "thrust");
  attack("Bash", item.bash, "swing");
  if (item.defence_tn) rolls.push(melee_roll("Parry", *item.defence_tn, pool).add("guard", item.guard));
  if (item.block_tn) rolls.push(melee_roll("Block", *item.block_tn, pool));
  if (item.shot) {
    const Amount level = arm.proficient ? play.choices().school_level : 0;
    const bool thrown = is_thrown(play.created().tables, item);
    rolls.push(Json()
                   .add("name", thrown ? "Throw" : "Shoot")
                   .add("spends", thrown ? "itself" : "ammunition")
                   .add("tn", item.shot->target_number)
                   .add("dice",
                        std::max<Amount>(0, level + standing.stats[derived::missile_pool] + arm.missile_dice))
                   .add("why",
                        "Muster does not know the missile pool, and offers your school level. Set the dice "
                        "as your book says.")
                   .add("damage", harm_text(*item.shot))
                   .add("zones", "missile"));
  }
  return rolls;
}

Json places_json(const PossessionFigures& thing, const Stack& stack, bool has_mount) {
  const bool armour = thing.item && thing.item->kind == ItemKind::armour;
  Json places = Json::array();
  for (const Whereabouts place :
       {Whereabouts::held, Whereabouts::one_handed, Whereabouts::worn, Whereabouts::carried,
        Whereabouts::loaded, Whereabouts::dropped, Whereabouts::stored}) {
    const bool suits = place == Whereabouts::one_handed ? thing.item && thing.item->one_handed
                       : place == Whereabouts::worn     ? armour
                       : place == Whereabouts::held     ? !armour
                                                        : place != Whereabouts::loaded || has_mount;
    if (suits || place == stack.place || place == stack.usual_place)
      places.push(place_names[static_cast<std::size_t>(place)]);
  }
  return places;
}

bool meets(const Item& item, CombatManoeuvre::Need need) {
  using Need = CombatManoeuvre::Need;
  switch (need) {
    case Need::weapon:
      return item.is_weapon();
    case Need::swing:
      return item.swing.has_value();
    case Need::thrust:
      return item.thrust.has_value();
    case Need::defence:
      return item.defence_tn.has_value();
    case Need::missile:
      return item.kind == ItemKind::missile;
    case Need::shield:
      return item.kind == ItemKind::shield;
  }
  return false;
}

bool serves(const Item& item, const CombatManoeuvre& manoeuvre) {
  const auto is_the_quality = [&](const std::string& quality) {
    return fold(quality).starts_with(fold(manoeuvre.quality));
  };
  return std::ranges::all_of(manoeuvre.needs, [&](auto need) { return meets(item, need); }) &&
         (manoeuvre.quality.empty() || std::ranges::any_of(item.qualities, is_the_quality));
}

std::optional<Amount> target_number_of(const Item& item, CombatManoeuvre::Uses uses) {
  using Uses = CombatManoeuvre::Uses;
  const auto of = [](const std::optional<Attack>& attack) {
    return attack ? std::optional(attack->target_number) : std::nullopt;
  };
  switch (uses) {
    case Uses::none:
      return std::nullopt;
    case Uses::swing:
      return of(item.swing);
    case Uses::thrust:
      return of(item.thrust);
    case Uses::swing_or_thrust:
      return of(item.swing ? item.swing : item.thrust);
    case Uses::defence:
      return item.defence_tn;
    case Uses::missile:
      return of(item.shot);
    case Uses::block:
      return item.block_tn;
    case Uses::bash:
      return of(item.bash);
  }
  return std::nullopt;
}

Json manoeuvre_json(const Play& play, const Standing& standing, const Effects& effects,
                    const std::vector<Arm>& arms, const CombatManoeuvre& manoeuvre) {
  const Tables& tables = play.created().tables;
  const bool needs_arms = !manoeuvre.needs.empty() || !manoeuvre.quality.empty();
  const auto arm =
      !needs_arms ? arms.end()
                  : std::ranges::find_if(arms, [&](const Arm& held) { return serves(held.item, manoeuvre); });
  const bool superior =
      std::ranges::any_of(play.choices().superior_manoeuvres, [&](const Learned<Manoeuvre>& learned) {
        return learned.id ? tables.manoeuvres[*learned.id].id == manoeuvre.id
                          : fold(learned.text) == fold(manoeuvre.name);
      });
  Json json = Json()
                  .add("name", manoeuvre.name)
                  .add("kind", manoeuvre_kind_names[static_cast<std::size_t>(manoeuvre.kind)]);
  json.add("possible", !needs_arms || arm != arms.end())
      .add_if_any("advanced", manoeuvre.advanced)
      .add_if_any("cost", manoeuvre.cost);
  json.add_if_any("when", manoeuvre.when)
      .add_if_any("effect", manoeuvre.effect)
      .add_if_any("learned", superior ? "superior" : "");
  if (superior) json.add_if_any("superior", manoeuvre.superior);
  if (arm != arms.end()) json.add("with", arm->name);
  const auto target_number = arm != arms.end() && !manoeuvre.target_number
                                 ? target_number_of(arm->item, manoeuvre.uses)
                                 : manoeuvre.target_number;
  if (!target_number) return json;
  Json roll = melee_roll(manoeuvre.name, *target_number + manoeuvre.harder,
                         arm != arms.end() ? pool_with(play, standing, *arm) : standing.cp_after_pain);
  if (manoeuvre.damage) {
    Item blow;
    blow.name = manoeuvre.name;
    const Amount bonus = standing.stats[derived::damage_bonus] + effects.bonus(Figure::damage, blow);
    roll.add("damage", say("{} unarmed", bonus + *manoeuvre.damage));
  }
  return std::move(json).add("roll", std::move(roll));
}

}  // namespace

Json gear_json(const Play& play) {
  const Build& build = play.now();
  const Standing standing = standing_of(play);
  const Effects effects(build);
  Json stacks = Json::array();
  std::map<std::pair<std::uint64_t, Whereabouts>, std::size_t> lying;
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Stack& stack = play.outfit.stacks[at];
    if (!stack.is_there() || (stack.count == 0 && stack.origin != at)) continue;
    const Possession& possession = build.choices.inventory[at];
    const PossessionFigures thing = figures_of(build.tables, possession);
    Json json = Json().add("key", stack.id).add("name", thing.name).add("count", stack.count);
    json.add("kind",
             item_kind_names[static_cast<std::size_t>(thing.item ? thing.item->kind : ItemKind::gear)])
        .add("place", place_names[static_cast<std::size_t>(stack.place)])
        .add("places", places_json(thing, stack, standing.load.capacity > 0))
        .add("item", Json()
                         .add_if_any("id", build.tables.items.saved(possession.listed))
                         .add_all(possession.other_keys));
    const auto [first, is_first] = lying.try_emplace({stack.likeness, stack.place}, at);
    if (!is_first && stack.count > 0) json.add("joins", play.outfit.stacks[first->second].id);
    const Json* note = possession.other_keys.find("note");
    if (note && play.outfit.called(thing.name).size() > 1) json.add("note", *note);
    if (possession.side) json.add("side", body_side_names[static_cast<std::size_t>(*possession.side)]);
    if (thing.price) json.add("price", to_text(*thing.price));
    if (stack.bundle > 1) json.add("bundle", stack.bundle);
    if (thing.weight) json.add("weight", weight_number(*thing.weight));
    if (const auto arm = arm_of(play, standing, effects, at)) {
      json.add("proficient", arm->proficient)
          .add_if_any("reach", arm->item.reach)
          .add("rolls", rolls_json(play, standing, *arm));
      json.add_if_any("notes", join(arm->item.qualities));
      if (arm->one_handed) json.slot("place") = "one-handed";
      if (arm->item.range) json.add("range", *arm->item.range);
    } else if (thing.item) {
      json.add_if_any("notes", item_notes(*thing.item));
    }
    stacks.push(std::move(json));
  }
  Report burden;
  check_burden(build, burden);
  return Json()
      .add("stacks", std::move(stacks))
      .add("weight", weight_number(standing.load.weight))
      .add("carry", standing.load.carry)
      .add("load", standing.load.encumbrance->name)
      .add("warnings", json_list(burden.warnings, [](const Issue& issue) { return issue.message; }));
}

Json manoeuvres_json(const Play& play) {
  const Standing standing = standing_of(play);
  const Effects effects(play.now());
  std::vector<Arm> arms;
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    if (play.outfit.stacks[at].place == Whereabouts::stored ||
        play.outfit.stacks[at].place == Whereabouts::dropped)
      continue;
    if (auto arm = arm_of(play, standing, effects, at)) arms.push_back(std::move(*arm));
  }
  // What is in hand is tried first.
  std::vector<Arm> ready;
  for (const bool in_hand : {true, false})
    std::ranges::copy_if(arms, std::back_inserter(ready),
                         [&](const Arm& arm) { return arm.in_hand() == in_hand; });

  const Tables& tables = play.created().tables;
  const Table<CombatManoeuvre>& known = tables.combat->manoeuvres;
  Json list = json_list(known, [&](const CombatManoeuvre& manoeuvre) {
    return manoeuvre_json(play, standing, effects, ready, manoeuvre);
  });
  const auto add_by_name = [&](std::string_view name, std::string_view learned) {
    list.push(Json().add("name", name).add("kind", "other").add("possible", true).add("learned", learned));
  };
  for (const Learned<Manoeuvre>& learned : play.choices().superior_manoeuvres) {
    if (!known.find(learned.id ? tables.manoeuvres[*learned.id].id : learned.text))
      add_by_name(learned.id ? tables.manoeuvres[*learned.id].name : learned.text, "superior");
  }
  for (const Learned<Manoeuvre>& learned : play.choices().mastery_manoeuvres)
    add_by_name(learned.text, "mastery");
  return list;
}

}  // namespace muster::swords
