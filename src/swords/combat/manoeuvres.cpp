#include "swords/combat/manoeuvres.hpp"

#include "core/text.hpp"
#include "swords/combat/arms.hpp"

namespace muster::swords {
namespace {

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

bool is_superior_in(const Build& build, const CombatManoeuvre& manoeuvre) {
  return std::ranges::any_of(build.choices.superior_manoeuvres, [&](const Learned<Manoeuvre>& learned) {
    return learned.id ? build.tables.manoeuvres[*learned.id].id == manoeuvre.id
                      : fold(learned.text) == fold(manoeuvre.name);
  });
}

ReadyManoeuvre readied(const Sheet& sheet, const std::vector<Arm>& arms, const CombatManoeuvre& manoeuvre) {
  ReadyManoeuvre ready{manoeuvre.name, &manoeuvre};
  if (is_superior_in(sheet.build, manoeuvre)) ready.learned = ReadyManoeuvre::Learning::superior;
  std::optional<Amount> target_number = manoeuvre.target_number;
  Amount pool = sheet.standing.cp_after_pain;
  if (!manoeuvre.needs.empty() || !manoeuvre.quality.empty()) {
    const auto arm =
        std::ranges::find_if(arms, [&](const Arm& held) { return serves(held.item, manoeuvre); });
    ready.possible = arm != arms.end();
    if (ready.possible) {
      ready.with = arm->name;
      pool = pool_with(sheet, *arm);
      if (!target_number) target_number = target_number_of(arm->item, manoeuvre.uses);
    }
  }
  if (!target_number) return ready;
  ready.roll = melee_roll(manoeuvre.name, *target_number + manoeuvre.harder, pool);
  if (manoeuvre.damage) {
    Item blow;
    blow.name = manoeuvre.name;
    const Amount bonus =
        sheet.standing.stats[derived::damage_bonus] + sheet.effects.bonus(Figure::damage, blow);
    ready.roll->damage = say("{} unarmed", bonus + *manoeuvre.damage);
  }
  return ready;
}

}  // namespace

std::vector<ReadyManoeuvre> manoeuvres_of(const Sheet& sheet) {
  using Learning = ReadyManoeuvre::Learning;
  const Tables& tables = sheet.build.tables;
  const Table<CombatManoeuvre>& known = tables.combat->manoeuvres;
  const std::vector<Arm> arms = arms_within_reach(sheet);
  std::vector<ReadyManoeuvre> list;
  for (const CombatManoeuvre& manoeuvre : known) list.push_back(readied(sheet, arms, manoeuvre));
  for (const Learned<Manoeuvre>& learned : sheet.build.choices.superior_manoeuvres) {
    if (!known.find(learned.id ? tables.manoeuvres[*learned.id].id : learned.text))
      list.push_back(
          {learned.id ? tables.manoeuvres[*learned.id].name : learned.text, nullptr, Learning::superior});
  }
  for (const Learned<Manoeuvre>& learned : sheet.build.choices.mastery_manoeuvres)
    list.push_back({learned.text, nullptr, Learning::mastery});
  return list;
}

}  // namespace muster::swords
