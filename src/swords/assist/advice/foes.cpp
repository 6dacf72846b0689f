#include "swords/assist/advice/foes.hpp"

#include "core/text.hpp"
#include "swords/assist/advice/rested.hpp"
#include "swords/assist/finish/npc.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 4> typical_roles{"levy", "brigand", "soldier", "knight"};
constexpr Amount npcs_compared = 9;

bool holds_a_melee_weapon(const Fighter& fighter) {
  return std::ranges::any_of(fighter.weapons,
                             [](const Weapon& weapon) { return weapon.ready && weapon.reach; });
}

/// A die of the pool is worth about as much as a point of armour all over.
Amount might_of(const Fighter& fighter) {
  Amount might = 0;
  for (const Shell& shell : fighter.body) might += fighter.pool + shell[0][0].value(0);
  return might;
}

std::string about_text(const Sheet& sheet, const Fighter& fighter) {
  std::vector<std::string> parts;
  for (const Weapon& weapon : fighter.weapons) {
    if (weapon.ready) parts.push_back(weapon.name);
  }
  parts.push_back(say("pool {}", fighter.pool));
  for (const Worn& piece : worn_by(sheet.build)) parts.emplace_back(piece.name);
  return join(parts);
}

}  // namespace

Foe foe_from(const Sheet& sheet) {
  Fighter fighter(sheet);
  std::string about = about_text(sheet, fighter);
  return {"", fighter.name.empty() ? "the other" : fighter.name, std::move(about), std::move(fighter)};
}

Result<Foe> typical_foe(const Rulebook& rules, const PowerLevel& level, std::string_view role) {
  Result<Choices> blank = read_choices(Json::object(), rules);
  if (!blank) return failure_of(blank);
  const auto human = std::ranges::find(rules.tables->races, true, &Race::human);
  Result<NpcMaker> maker = NpcMaker::open(
      Build(rules, *blank),
      {"typical", std::string(role), human == rules.tables->races.end() ? "" : human->id, level.id});
  if (!maker) return failure_of(maker);
  std::vector<Foe> drawn;
  for (Amount number = 0; number < npcs_compared; ++number) {
    Result<Npc> npc = maker->make(number);
    if (!npc) return failure_of(npc);
    Foe& foe = drawn.emplace_back(foe_from(Rested(maker->rules(), std::move(npc->choices)).sheet));
    foe.role = npc->role->id;
    foe.fighter.name = npc->role->name;
    const std::string name = fold(npc->role->name);
    foe.called = (name.find_first_of("aeiou") == 0 ? "an " : "a ") + name;
  }
  if (std::ranges::any_of(drawn, holds_a_melee_weapon, &Foe::fighter))
    std::erase_if(drawn, [](const Foe& foe) { return !holds_a_melee_weapon(foe.fighter); });
  std::vector<std::pair<Amount, std::size_t>> ranks;
  ranks.reserve(drawn.size());
  for (const Foe& foe : drawn) ranks.emplace_back(might_of(foe.fighter), ranks.size());
  std::ranges::sort(ranks);
  return std::move(drawn[ranks[ranks.size() / 2].second]);
}

std::vector<Foe> typical_foes(const Rulebook& rules, const PowerLevel& level) {
  std::vector<Foe> foes;
  for (const std::string_view role : typical_roles) {
    if (Result<Foe> foe = typical_foe(rules, level, role)) foes.push_back(std::move(*foe));
  }
  return foes;
}

const Foe& usual_foe(std::span<const Foe> foes) {
  const auto soldier = std::ranges::find(foes, "soldier", &Foe::role);
  return soldier == foes.end() ? foes.back() : *soldier;
}

const std::vector<Foe>& FoeCache::of(const Build& build) {
  if (tables_ != build.rules.tables || options_ != build.rules.options || level_ != &build.power_level) {
    foes_ = typical_foes(build.rules, build.power_level);
    tables_ = build.rules.tables;
    options_ = build.rules.options;
    level_ = &build.power_level;
  }
  return foes_;
}

}  // namespace muster::swords
