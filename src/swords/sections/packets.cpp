#include "swords/sections/packets.hpp"

namespace muster::swords {
namespace {

/// How many more copies one grant would allow, were it the packet's only one.
Amount grant_room(const Rulebook& rules, const Grant& grant, Amount level, bool has_picks) {
  const Amount cap = rules.tables->numbers.packet_level_cap;
  const PacketPolicy policy = rules.options.packet_policy;
  if (!has_picks) {
    const Amount levels_left = cap - std::min(level, cap);
    return policy == PacketPolicy::choosy ? levels_left / grant.levels : ceil_div(levels_left, grant.levels);
  }
  // Picks are made anew for each copy, so only the next one can be judged.
  if (policy == PacketPolicy::lenient) return level < cap ? 1 : 0;
  const Amount tolerated_waste = policy == PacketPolicy::pennywise ? 1 : 0;
  return level + grant.levels - cap <= tolerated_waste ? 1 : 0;
}

}  // namespace

Amount policy_level(const Rulebook& rules, const SkillLevel& skill) {
  return skill.granted + (rules.options.packet_clamp == PacketClamp::combined ? skill.bought : 0);
}

const SkillName* favourable_skill(const Rulebook& rules, const SkillLevels& skills, const Grant& grant) {
  if (grant.skills.empty()) return nullptr;
  return &*std::ranges::min_element(
      grant.skills, {}, [&](const SkillName& name) { return policy_level(rules, skills.of(name)); });
}

PacketRoom packet_room(const Rulebook& rules, const SkillLevels& skills, const Packet& packet) {
  const bool lenient = rules.options.packet_policy == PacketPolicy::lenient;
  const bool has_picks = packet.picks() > 0;
  PacketRoom room{lenient ? 0 : limits::quantity};
  for (const Grant& grant : packet.grants) {
    const SkillName* name = favourable_skill(rules, skills, grant);
    const Amount copies =
        grant_room(rules, grant, name ? policy_level(rules, skills.of(*name)) : 0, has_picks);
    if (lenient)
      room.copies = std::max(room.copies, copies);
    else if (copies < room.copies)
      room = {copies, name};
  }
  return room;
}

Message policy_reason(const Rulebook& rules, const Packet& packet, PacketRoom room) {
  const Amount cap = rules.tables->numbers.packet_level_cap;
  if (room.copies > 0 && packet.picks() > 0)
    return Message("Each copy of {} has its own picks, so add them one at a time.", packet.name);
  if (!room.limited_by)
    return Message(
        "Packets raise a skill only to {}, so one more {} would add nothing. Buy further levels singly.", cap,
        packet.name);
  return Message(
      "Packets raise a skill only to {}, so one more {} would waste levels of {}, which the {} policy "
      "forbids. Buy further levels singly.",
      cap, packet.name, room.limited_by->label,
      packet_policy_names[static_cast<std::size_t>(rules.options.packet_policy)]);
}

}  // namespace muster::swords
