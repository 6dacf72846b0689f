#include "swords/sections/skill_levels.hpp"

namespace muster::swords {

SkillLevels::SkillLevels(const Tables& tables, const std::vector<BoughtSkill>& bought) : tables_(&tables) {
  levels_.reserve(tables.listed_skills.size() + bought.size());
  for (const SkillName& name : tables.listed_skills) levels_.push_back({&name});
  for (const BoughtSkill& skill : bought) slot(skill.name).bought += skill.levels;
}

SkillLevels::SkillLevels(const Tables& tables, const Choices& choices)
    : SkillLevels(tables, choices.bought_skills) {
  for (const PacketCopy& copy : choices.packets) add(copy);
}

Amount SkillLevels::add(const PacketCopy& copy) {
  if (!copy.packet) return 0;
  Amount wasted = 0;
  auto pick = copy.picks.begin();
  for (const Grant& grant : tables_->packets[*copy.packet].grants) {
    const SkillName* name = grant.open() ? nullptr : grant.skills.data();
    if (grant.open() && pick != copy.picks.end()) {
      if (pick->skill) name = &*pick->skill;
      ++pick;
    }
    if (!name) continue;
    SkillLevel& skill = slot(*name);
    const Amount before = from_packets(skill);
    skill.granted += grant.levels;
    wasted += grant.levels - (from_packets(skill) - before);
  }
  return wasted;
}

SkillLevel SkillLevels::of(const SkillName& name) const {
  if (name.listed) return levels_[*name.listed];
  const auto found = own_subjects_.find(name.key);
  return found == own_subjects_.end() ? SkillLevel{&name} : levels_[found->second];
}

SkillLevel& SkillLevels::slot(const SkillName& name) {
  if (name.listed) return levels_[*name.listed];
  const auto [place, is_new] = own_subjects_.emplace(name.key, levels_.size());
  if (is_new) levels_.push_back({&name});
  return levels_[place->second];
}

}  // namespace muster::swords
