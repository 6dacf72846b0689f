#include "swords/exchange/packet_search.hpp"

#include "swords/sections/skill_levels.hpp"

// A copy that grants a level past the cap, or one that the character lacks, is never the cheapest way. So
// this is a packing problem: fit copies into the levels that there are. Branch and bound solves it.
namespace muster::swords {
namespace {

constexpr Amount step_limit = 200'000;

/// A packet with its picks from lists made. Subjects are picked last, from what the other grants leave.
struct Variant {
  const Packet* packet = nullptr;
  /// For each grant: the character's skill, or none for a subject.
  std::vector<std::optional<std::size_t>> skills;
  /// The levels that one copy takes from each of Search::room_.
  std::vector<std::pair<std::size_t, Amount>> needs;
  Amount levels = 0;

  void need(std::size_t place, Amount amount) {
    for (auto& [known, so_far] : needs) {
      if (known != place) continue;
      so_far += amount;
      return;
    }
    needs.emplace_back(place, amount);
  }
};

class Search {
 public:
  Search(const Tables& tables, const std::vector<BoughtSkill>& skills)
      : tables_(tables), skills_(skills), room_(skills.size() + tables.skills.size()) {
    for (std::size_t at = 0; at < skills.size(); ++at) {
      room_[at] = std::min(skills[at].levels, tables.numbers.packet_level_cap);
      room_[pool(skills[at].name.skill)] += room_[at];
    }
    for (const Packet& packet : tables.packets) add_variants({&packet});
    copies_.resize(variants_.size());
    best_ = copies_;
    search(0, 0);
  }

  bool exhaustive() const { return steps_ < step_limit; }

  std::vector<PacketCopy> best_copies() {
    for (std::size_t at = 0; at < variants_.size(); ++at) take(variants_[at], best_[at]);
    std::vector<PacketCopy> copies;
    for (std::size_t at = 0; at < variants_.size(); ++at) {
      for (Amount count = 0; count < best_[at]; ++count) copies.push_back(copy_of(variants_[at]));
    }
    return copies;
  }

 private:
  /// The place in `room_` of all of a skill's subjects together.
  std::size_t pool(Id<Skill> skill) const { return skills_.size() + skill.index; }

  Amount saving(const Variant& variant) const { return variant.levels - tables_.numbers.packet_cost; }

  void add_variants(const Variant& partial) {
    if (partial.skills.size() == partial.packet->grants.size()) {
      if (saving(partial) > 0 && fits(partial) > 0) variants_.push_back(partial);
      return;
    }
    const Grant& grant = partial.packet->grants[partial.skills.size()];
    const auto extend = [&](std::optional<std::size_t> skill, Id<Skill> family) {
      Variant longer = partial;
      longer.skills.push_back(skill);
      longer.levels += grant.levels;
      longer.need(pool(family), grant.levels);
      if (skill) longer.need(*skill, grant.levels);
      add_variants(longer);
    };
    // Only single levels are sure to fit into whichever subjects are left.
    if (grant.skills.empty() && grant.levels == 1) extend(std::nullopt, grant.subject_of);
    for (const SkillName& offered : grant.skills) {
      for (std::size_t at = 0; at < skills_.size(); ++at) {
        if (skills_[at].name.key == offered.key) extend(at, offered.skill);
      }
    }
  }

  Amount fits(const Variant& variant) const {
    Amount copies = limits::quantity;
    for (const auto& [place, levels] : variant.needs) copies = std::min(copies, room_[place] / levels);
    return copies;
  }

  void take(const Variant& variant, Amount copies) {
    for (const auto& [place, levels] : variant.needs) room_[place] -= levels * copies;
  }

  /// The most that the variants from `first` on could save, going by the levels that they can still reach.
  Amount most_saved(std::size_t first) {
    reached_.assign(room_.size(), 0);
    Amount saved = 0;
    Amount levels = 1;
    for (std::size_t at = first; at < variants_.size(); ++at) {
      const Variant& variant = variants_[at];
      const Amount copies = fits(variant);
      for (const auto& [place, each] : variant.needs) reached_[place] += each * copies;
      if (saving(variant) * levels <= saved * variant.levels) continue;
      saved = saving(variant);
      levels = variant.levels;
    }
    Amount reachable = 0;
    for (std::size_t at = skills_.size(); at < room_.size(); ++at)
      reachable += std::min(room_[at], reached_[at]);
    return reachable * saved / levels;
  }

  void search(std::size_t at, Amount saved) {
    if (saved > best_saved_) {
      best_saved_ = saved;
      best_ = copies_;
    }
    if (at == variants_.size() || ++steps_ >= step_limit || saved + most_saved(at) <= best_saved_) return;
    const Variant& variant = variants_[at];
    for (Amount copies = fits(variant); copies >= 0; --copies) {
      copies_[at] = copies;
      take(variant, copies);
      search(at + 1, saved + copies * saving(variant));
      take(variant, -copies);
    }
  }

  std::size_t take_subject(Id<Skill> family) {
    std::size_t at = 0;
    while (skills_[at].name.skill != family || room_[at] == 0) ++at;
    --room_[at];
    return at;
  }

  PacketCopy copy_of(const Variant& variant) {
    PacketCopy copy{.packet = {tables_.packets.id_of(*variant.packet)}};
    auto skill = variant.skills.begin();
    for (const Grant& grant : variant.packet->grants) {
      const std::optional<std::size_t> chosen = *skill++;
      if (!grant.open()) continue;
      const SkillName& name = skills_[chosen ? *chosen : take_subject(grant.subject_of)].name;
      copy.picks.push_back({name.label, name});
    }
    return copy;
  }

  const Tables& tables_;
  const std::vector<BoughtSkill>& skills_;
  /// The levels that packets may still grant: for each of the character's skills, then for each pool.
  std::vector<Amount> room_;
  std::vector<Amount> reached_;
  std::vector<Variant> variants_;
  std::vector<Amount> copies_;
  std::vector<Amount> best_;
  Amount best_saved_ = 0;
  Amount steps_ = 0;
};

}  // namespace

bool infer_packets(const Tables& tables, Choices& choices) {
  Search search(tables, choices.bought_skills);
  choices.packets = search.best_copies();
  const SkillLevels levels(tables, choices);
  for (BoughtSkill& skill : choices.bought_skills) skill.levels -= levels.from_packets(levels.of(skill.name));
  std::erase_if(choices.bought_skills, [](const BoughtSkill& skill) { return skill.levels == 0; });
  return search.exhaustive();
}

}  // namespace muster::swords
