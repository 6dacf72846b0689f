#pragma once

#include "swords/sections/section.hpp"

// The spec's MaxQtyUntilEntirelyUseless: how many more copies of a packet the policy allows.
namespace muster::swords {

struct PacketRoom {
  Amount copies = 0;
  /// The skill that sets the limit, where a single one does.
  const SkillName* limited_by = nullptr;
};

PacketRoom packet_room(const Rulebook& rules, const SkillLevels& skills, const Packet& packet);

/// A skill's level as the policy sees it: from packets, and under the combined clamp bought levels too.
/// The spec's currentPacketClampedSkillLevel.
Amount policy_level(const Rulebook& rules, const SkillLevel& skill);

/// The skill that the next copy would best pick for this grant. Null where that is a new subject.
const SkillName* favourable_skill(const Rulebook& rules, const SkillLevels& skills, const Grant& grant);

/// Why the policy allows no more than `room`.
Message policy_reason(const Rulebook& rules, const Packet& packet, PacketRoom room);

}  // namespace muster::swords
