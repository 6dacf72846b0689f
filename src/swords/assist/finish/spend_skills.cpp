// Packets and single levels.
#include "core/text.hpp"
#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/spending.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/packets.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_packets = 100;

/// The role's own skill where the grant offers one with room, and otherwise the lowest on offer. `copy` has
/// the picks made so far.
Pick best_pick(Spending& spending, const Grant& grant, const PacketCopy& copy) {
  const Build& build = spending.draft.build();
  const SkillName* best = nullptr;
  Amount lowest = 0;
  const auto consider = [&](const SkillName& name, bool suits) {
    const Amount level = policy_level(build.rules, build.skills.of(name));
    const bool repeats = std::ranges::any_of(
        copy.picks, [&](const Pick& pick) { return pick.skill && pick.skill->key == name.key; });
    const bool wastes = level + grant.levels > build.tables.numbers.packet_level_cap;
    const Amount objection = (is_absurd(build, name) ? 16 : 0) + (wastes ? 8 : 0) + (repeats ? 4 : 0) +
                             (suits ? 0 : 2) + spending.random.between(0, 1);
    if (best && objection >= lowest) return;
    best = &name;
    lowest = objection;
  };
  const std::vector<SkillName>& liked = spending.role.skills;
  for (const SkillName& name : grant.skills)
    consider(name, std::ranges::count(liked, name.key, &SkillName::key) > 0);
  if (grant.skills.empty()) {
    for (const std::vector<SkillName>* names : {&liked, &build.tables.listed_skills}) {
      for (const SkillName& name : *names) {
        if (name.skill == grant.subject_of) consider(name, names == &liked);
      }
    }
  }
  return best ? Pick{best->label, *best} : read_pick(build.tables, grant, "General");
}

PacketCopy with_picks(Spending& spending, PacketCopy copy) {
  std::size_t at = 0;
  for (const Grant& grant : spending.tables.packets[*copy.packet].grants) {
    if (!grant.open()) continue;
    if (at == copy.picks.size()) copy.picks.emplace_back();
    if (trim(copy.picks[at].typed).empty()) copy.picks[at] = best_pick(spending, grant, copy);
    ++at;
  }
  return copy;
}

/// Leaves about a fifth of the points for single levels.
void buy_packets(Spending& spending) {
  const std::vector<Id<Packet>>& packets = spending.role.packets;
  std::vector<Amount> shares = spending.falling_shares(packets.size());
  std::vector<Amount> copies(packets.size());
  const Amount kept = spending.draft.build().budgets.skills.left() / 5;
  while (const std::optional<std::size_t> next = furthest_behind(shares, copies)) {
    const Build& build = spending.draft.build();
    if (build.budgets.skills.left() - build.tables.numbers.packet_cost < std::max<Amount>(0, kept) ||
        build.choices.packets.size() >= most_packets)
      return;
    PacketCopy copy = with_picks(spending, {.packet = {packets[*next]}});
    const Packet& packet = build.tables.packets[packets[*next]];
    const auto is_silly = [&](const Grant& grant) {
      return !grant.open() && is_absurd(build, grant.skills.front());
    };
    if (packet_room(build.rules, build.skills, packet).copies == 0 ||
        std::ranges::any_of(packet.grants, is_silly) || SkillLevels(build.skills).add(copy) > 0) {
      shares[*next] = closed;
    } else {
      spending.draft.change().packets.push_back(std::move(copy));
      ++copies[*next];
    }
  }
}

/// The role's skills, and with a smaller share those that the character has begun.
void buy_levels(Spending& spending) {
  const Build& build = spending.draft.build();
  std::vector<SkillName> skills = spending.role.skills;
  for (const SkillLevel& skill : build.skills) {
    const bool is_open = build.skills.level(skill) > 0 || spending.role.skills.empty();
    if (is_open && std::ranges::count(spending.role.skills, skill.name->key, &SkillName::key) == 0)
      skills.push_back(*skill.name);
  }
  std::vector<Amount> shares = spending.falling_shares(spending.role.skills.size());
  while (shares.size() < skills.size()) shares.push_back(spending.varied(2));
  for (std::size_t at = 0; at < skills.size(); ++at) {
    if (is_absurd(build, skills[at])) shares[at] = closed;
  }
  std::vector<Amount> levels;
  levels.reserve(skills.size());
  for (const SkillName& name : skills) levels.push_back(build.skills.level(build.skills.of(name)));
  const std::vector<Amount> before = levels;
  for (Amount left = build.budgets.skills.left(); left > 0;) {
    const std::optional<std::size_t> next = furthest_behind(shares, levels);
    if (!next) break;
    // House rules can give millions of points.
    const Amount step = std::min(ceil_div(left, 100), limits::quantity - levels[*next]);
    if (step <= 0) shares[*next] = closed;
    levels[*next] += std::max<Amount>(0, step);
    left -= std::max<Amount>(0, step);
  }
  for (std::size_t at = 0; at < skills.size(); ++at) {
    if (levels[at] == before[at]) continue;
    const Build& now = spending.draft.build();
    const Amount level = now.skills.level(now.skills.of(skills[at])) + levels[at] - before[at];
    set_skill_level(spending.draft.change(), now, skills[at], level);
  }
}

}  // namespace

void make_missing_picks(Spending& spending) {
  // All are judged by the levels before any, so that a long list is added up only once.
  std::vector<PacketCopy> copies = spending.draft.choices().packets;
  if (copies.empty()) return;
  for (PacketCopy& copy : copies) {
    if (copy.packet) copy = with_picks(spending, std::move(copy));
  }
  spending.draft.change().packets = std::move(copies);
}

void spend_skill_points(Spending& spending) {
  make_missing_picks(spending);
  buy_packets(spending);
  buy_levels(spending);
}

/// The arts that are begun come first.
void spend_art_points(Spending& spending) {
  const std::vector<std::size_t> order = spending.shuffled(spending.tables.arts.size());
  for (const bool begun : {true, false}) {
    for (const std::size_t at : order) {
      if ((spending.draft.choices().arts[at] > 0) != begun) continue;
      const NumberField field = art_field(spending.draft.build(), spending.tables.arts[{at}]);
      if (field.max > field.value) spending.draft.change().arts[at] = field.max;
    }
  }
}

}  // namespace muster::swords
