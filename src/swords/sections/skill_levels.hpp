#pragma once

#include <map>

#include "swords/choices/choices.hpp"

namespace muster::swords {

struct SkillLevel {
  const SkillName* name = nullptr;
  /// All that packets grant, before they are stopped at the cap.
  Amount granted = 0;
  Amount bought = 0;
};

/// Every listed skill and each of the player's own subjects, with where its levels come from.
class SkillLevels {
 public:
  /// With the bought levels, and no packets yet.
  SkillLevels(const Tables& tables, const std::vector<BoughtSkill>& bought);
  SkillLevels(const Tables& tables, const Choices& choices);

  /// Returns how many of the copy's levels fell past the cap.
  Amount add(const PacketCopy& copy);

  auto begin() const { return levels_.begin(); }
  auto end() const { return levels_.end(); }
  std::size_t size() const { return levels_.size(); }

  /// All zeros for a subject that the character lacks.
  SkillLevel of(const SkillName& name) const;
  /// The spec's currentSkillLevelsEarnedThroughPackets.
  Amount from_packets(const SkillLevel& skill) const {
    return std::min(skill.granted, tables_->numbers.packet_level_cap);
  }
  Amount level(const SkillLevel& skill) const { return from_packets(skill) + skill.bought; }

 private:
  SkillLevel& slot(const SkillName& name);

  const Tables* tables_;
  std::vector<SkillLevel> levels_;
  std::map<std::string_view, std::size_t> own_subjects_;
};

}  // namespace muster::swords
