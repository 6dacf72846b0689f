#include "swords/encounter/fight.hpp"

namespace muster::swords::encounter {
namespace {

std::pair<std::string, std::string> pair_of(const std::string& one, const std::string& other) {
  return std::minmax(one, other);
}

bool are_opponents(const Combatant& one, const Combatant& other) {
  return (one.member == nullptr) != (other.member == nullptr);
}

}  // namespace

Amount Combatant::pool() const {
  Amount most = fighter.pool;
  for (const Weapon& weapon : fighter.weapons) most = std::max(most, weapon.ready ? weapon.pool : 0);
  return most;
}

Fight::Fight(SwordsGame& game, const Encounter& of, std::span<const Ally> party, const Json& rules)
    : encounter(of) {
  for (const Ally& ally : party) add(game, ally.key, ally.player, nullptr, ally.file, rules);
  for (const Line& line : encounter.lines) {
    for (const Member& member : line.members)
      add(game, member.id, member.role, &member, encounter.file_of(member), {});
  }
  for (const Event& event : present_fight(encounter.log)) {
    if (!event.undone) replay(event);
  }
  std::map<std::string_view, Amount> spent = dice_spent(encounter.log);
  for (Combatant& one : all) one.spent = spent[one.key];
}

void Fight::add(SwordsGame& game, std::string key, std::string about, const Member* member, const Json& file,
                const Json& rules) {
  auto opened = file.as_object() ? game.open(file, rules) : muster::unreadable("", "");
  if (!opened) return unreadable.push_back(std::move(about));
  // The game opened it, so it is the game's own.
  std::unique_ptr<SwordsCharacter> character(static_cast<SwordsCharacter*>(opened->release()));
  auto sheet = std::make_unique<const Sheet>(character->play());
  Fighter fighter(*sheet);
  if (fighter.name.empty()) fighter.name = about.empty() ? "Unnamed" : about;
  all.push_back({std::move(key), fighter.name, std::move(about), member, std::move(character),
                 std::move(sheet), std::move(fighter)});
}

void Fight::replay(const Event& event) {
  if (event.kind == Event::Kind::round) {
    ++round;
    last_attacked_.clear();
  }
  if (event.kind == Event::Kind::blow) last_attacked_ = event.target;
  if (event.distance) distances_[pair_of(event.who, event.target)] = *event.distance;
  for (Combatant& one : all) {
    if (event.kind == Event::Kind::round) {
      one.has_attacked = false;
      one.stun.clear();
    } else if (one.key == event.who) {
      if (event.kind != Event::Kind::blow) continue;
      one.has_attacked = true;
      one.faces = event.target;
    } else if (one.key == event.target) {
      if (!event.stun.empty()) one.stun += (one.stun.empty() ? "" : " and ") + event.stun;
      if (const auto faced = find(one.faces); !event.who.empty() && (!faced || (*faced)->is_out()))
        one.faces = event.who;
    }
  }
}

Result<const Combatant*> Fight::find(std::string_view key) const {
  const auto found = std::ranges::find(all, key, &Combatant::key);
  if (found == all.end()) return refused("", "That fighter is no longer in the fight.");
  return &*found;
}

const Combatant* Fight::next_to_act() const {
  const auto can_act = [&](const Combatant& one) {
    return !one.is_out() && !one.has_attacked && one.dice_left() > 0 && !one.fighter.weapons.empty() &&
           target_for(one);
  };
  if (const auto attacked = find(last_attacked_); attacked && can_act(**attacked)) return *attacked;
  const auto next = std::ranges::find_if(all, can_act);
  return next == all.end() ? nullptr : &*next;
}

const Combatant* Fight::target_for(const Combatant& attacker) const {
  if (const auto faced = find(attacker.faces); faced && !(*faced)->is_out()) return *faced;
  const Combatant* best = nullptr;
  // Someone with no dice at all is left for last.
  const auto busyness = [&](const Combatant& one) {
    return std::pair(one.pool() == 0, std::ranges::count(all, one.key, &Combatant::faces));
  };
  for (const Combatant& one : all) {
    if (are_opponents(attacker, one) && !one.is_out() && (!best || busyness(one) < busyness(*best)))
      best = &one;
  }
  return best;
}

std::optional<Amount> Fight::distance_between(const Combatant& one, const Combatant& other) const {
  if (const auto known = distances_.find(pair_of(one.key, other.key)); known != distances_.end())
    return known->second;
  std::optional<Amount> longest;
  for (const Combatant* side : {&one, &other}) {
    for (const Weapon& weapon : side->fighter.weapons) {
      if (weapon.ready) longest = std::max(longest, weapon.reach);
    }
  }
  return longest;
}

Result<Aimed> Fight::aim(const Combatant& attacker, const Combatant& target, Aim aim) const {
  if (&attacker == &target) return refused("target", "Choose someone else to strike at.");
  aim.as_held = true;
  aim.spent = attacker.spent;
  aim.defender_spent = target.spent;
  if (!aim.distance) aim.distance = distance_between(attacker, target);
  return aim_blow(attacker.fighter, target.fighter, aim);
}

}  // namespace muster::swords::encounter
