#include "swords/sections/skills.hpp"

#include "core/text.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/packets.hpp"

namespace muster::swords {
namespace {

std::string offer_text(const Tables& tables, const Grant& grant) {
  if (grant.skills.empty()) return say("a subject of {}", tables.skills[grant.subject_of].name);
  std::vector<std::string> labels;
  labels.reserve(grant.skills.size());
  for (const SkillName& skill : grant.skills) labels.push_back(skill.label);
  return either(labels);
}

void check_picks(const Tables& tables, const PacketCopy& copy, std::size_t index, Report& report) {
  const Packet& packet = tables.packets[*copy.packet];
  const auto error = [&](std::string_view code, std::string message) {
    report.error("skills", code, say("packets[{}].picks", index), std::move(message));
  };
  std::size_t at = 0;
  for (const Grant& grant : packet.grants) {
    if (!grant.open()) continue;
    const Pick* pick = at < copy.picks.size() ? &copy.picks[at] : nullptr;
    ++at;
    if (!pick || trim(pick->typed).empty()) {
      error("missing", say("The {} packet needs a pick: {}.", packet.name, offer_text(tables, grant)));
    } else if (!pick->skill) {
      if (const Unknown why = tables.skills.unknown(pick->typed.substr(0, pick->typed.find('(')), false);
          !why.banned.empty()) {
        error(why.code(), why.message);
        continue;
      }
      error("unknown_id", say("The {} packet does not offer {}. Pick {}.", packet.name,
                              in_quotes(pick->typed), offer_text(tables, grant)));
    }
  }
  if (copy.picks.size() > at)
    error("too_many", say("The {} packet has {}, and this copy lists {}.", packet.name,
                          Count{packet.picks(), "pick"}, copy.picks.size()));
}

void check_packets(const Build& build, Report& report) {
  const std::vector<PacketCopy>& copies = build.choices.packets;
  if (copies.empty()) return;
  SkillLevels so_far(build.tables, build.choices.bought_skills);
  for (std::size_t at = 0; at < copies.size(); ++at) {
    if (report_unknown(report, "skills", "packets", at, copies[at].packet)) continue;
    check_picks(build.tables, copies[at], at, report);
    const Packet& packet = build.tables.packets[*copies[at].packet];
    if (const PacketRoom room = packet_room(build.rules, so_far, packet); room.copies == 0) {
      report.warning("skills", "wasted", "packets." + packet.id,
                     say("A copy of {} wastes points: packets raise {} only to {}.", packet.name,
                         room.limited_by ? std::string_view(room.limited_by->label) : "its skills",
                         build.tables.numbers.packet_level_cap));
    }
    so_far.add(copies[at]);
  }
}

}  // namespace

Amount skill_points_from_intelligence(const Build& build) {
  const Options& options = build.rules.options;
  const Amount modifier = options.skill_int == SkillIntelligence::modified
                              ? racial_modifier(build.race, attribute::intelligence)
                              : 0;
  return std::max<Amount>(0, build.choices.attributes[attribute::intelligence.index] + modifier) *
         options.skill_points_per_int;
}

NumberField packet_field(const Build& build, const Packet& packet) {
  const Id<Packet> id = build.tables.packets.id_of(packet);
  const Amount copies =
      std::ranges::count_if(build.choices.packets, [&](const PacketCopy& copy) { return copy.packet == id; });
  const Amount cost = build.tables.numbers.packet_cost;
  const Amount left = build.budgets.skills.left();
  const PacketRoom room = packet_room(build.rules, build.skills, packet);
  // The spec's skillPacketsRemaining.
  const Amount affordable = floor_div(left, cost);
  const Amount list_room = static_cast<Amount>(limits::list_entries) - std::ssize(build.choices.packets);
  const auto field = [&](Amount more, const Message& reason) {
    return NumberField{{"packets", packet.id}, copies, 0, std::max<Amount>(0, copies + more), reason};
  };
  const Amount more = std::min({room.copies, affordable, list_room});
  // More points are no help where the policy allows no copy at all.
  if (more == affordable && room.copies > 0) {
    return field(
        more, Message("A packet costs {}, which is {} more than you have. Drop a packet or a level, or "
                      "add PCP to {}.",
                      Count{cost, "skill point"}, (more + 1) * cost - left, build.name_of(category::skills)));
  }
  if (more == list_room && more < room.copies)
    return field(more, Message("A list holds at most {} entries.", limits::list_entries));
  return field(more, policy_reason(build.rules, packet, room));
}

NumberField skill_field(const Build& build, const SkillName& name) {
  const SkillLevel skill = build.skills.of(name);
  const Amount level = build.skills.level(skill);
  const Amount min = build.skills.from_packets(skill);
  const Amount affordable = level + build.budgets.skills.left();
  return {.name = {"skills", name.id},
          .value = level,
          .min = min,
          .max = std::clamp(affordable, min, min + limits::quantity),
          .reason = affordable >= min + limits::quantity
                        ? Message("At most {} levels can be bought.", limits::quantity)
                        : Message("A level costs 1 skill point, and you have no more. Drop a packet or a "
                                  "level, raise Intelligence, or add PCP to {}.",
                                  build.name_of(category::skills)),
          .min_reason =
              min > 0 ? Message("Your packets give {} of {}.", Count{min, "level"}, name.label) : Message(),
          .earnable = policy_level(build.rules, skill) < build.tables.numbers.packet_level_cap};
}

void tally_skills(const Build& build, Budget& budget) {
  budget.total = build.points(category::skills) + skill_points_from_intelligence(build);
  for (const PacketCopy& copy : build.choices.packets)
    budget.spent += copy.packet ? build.tables.numbers.packet_cost : 0;
  for (const BoughtSkill& skill : build.choices.bought_skills) budget.spent += skill.levels;
}

void check_skills(const Build& build, Report& report) {
  check_packets(build, report);
  report_strays(build, report, "skills", "bought_skills");
  const Budget& budget = build.budgets.skills;
  if (budget.left() < 0) {
    report.overspent(
        "skills", budget.left(),
        say("Packets and skills cost {} and you have {}: {} too many. Drop some, raise Intelligence, or add "
            "PCP to {}.",
            Count{budget.spent, "point"}, budget.total, -budget.left(), build.name_of(category::skills)));
  }
  if (budget.left() > 0)
    report.unspent("skills", budget.left(),
                   say("You have {} left to spend.", Count{budget.left(), "skill point"}));
}

void add_skill_fields(const Build& build, Fields& fields) {
  for (const Packet& packet : build.tables.packets) fields.numbers.push_back(packet_field(build, packet));
  for (const SkillLevel& skill : build.skills) fields.numbers.push_back(skill_field(build, *skill.name));
}

}  // namespace muster::swords
