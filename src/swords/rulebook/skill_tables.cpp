#include "swords/rulebook/skill_names.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_grants = 50;

SkillName listed(Tables& tables, SkillName name) {
  if (!name.listed) {
    name.listed = tables.listed_skills.size();
    tables.listed_skills.push_back(name);
  }
  return name;
}

void add_skill(Grant& grant, const Reader& name, Tables& tables) {
  auto skill = parse_skill_name(tables, name.required().name(), name.findings().may_suggest());
  if (skill) grant.skills.push_back(listed(tables, std::move(*skill)));
  if (!skill) name.fail(skill.error().message);
}

Grant read_grant(Reader& entry, Tables& tables) {
  Grant grant{.levels = entry["levels"].integer(1, limits::quantity, 1)};
  const Reader skill = entry["skill"];
  const Reader one_of = entry["one_of"];
  const auto bare = tables.skills.find(skill.name());
  if (one_of.present()) {
    if (skill.present()) entry.fail(R"(has either "skill" or "one_of", not both.)");
    require_length(one_of, 1, "skill to pick from");
    for (const Reader& name : one_of.elements()) add_skill(grant, name, tables);
  } else if (bare && tables.skills[*bare].has_subjects) {
    grant.subject_of = *bare;
  } else {
    add_skill(grant, skill, tables);
  }
  entry.unknown_members();
  return grant;
}

void read_packet(Packet& packet, Reader& row, Tables& tables) {
  const Reader grants = row["grants"];
  require_length(grants, 1, "skill that it raises");
  for (Reader& entry : grants.elements()) {
    if (packet.grants.size() == most_grants)
      return grants.fail("has more than 50 grants, which is the limit.");
    Grant grant = read_grant(entry, tables);
    const auto same = std::ranges::find_if(packet.grants, [&](const Grant& other) {
      return !grant.open() && !other.open() && grant.skills.front().key == other.skills.front().key;
    });
    // The limits on copies reckon with all that one copy adds to a skill.
    if (same != packet.grants.end())
      same->levels += grant.levels;
    else
      packet.grants.push_back(std::move(grant));
  }
}

}  // namespace

void read_skill_tables(TableReading& reading) {
  Tables& tables = reading.tables;
  reading.read(tables.skills, "skills", [&](Skill& skill, Reader& row) {
    for (const Reader& name : row["attributes"].elements()) {
      if (const auto derived = tables.derived.find(name.name())) {
        skill.attributes.push_back(tables.derived[*derived].name);
      } else if (const auto attribute = reading.links.find(tables.attributes, name.name(), name)) {
        skill.attributes.push_back(tables.attributes[*attribute].name);
      }
    }
    skill.trained_only = row["trained_only"].flag();
    skill.has_subjects = row["has_subjects"].flag();
    if (!skill.has_subjects) listed(tables, skill_name(tables, tables.skills.id_of(skill)));
  });
  reading.read(tables.packets, "packets",
               [&](Packet& packet, Reader& row) { read_packet(packet, row, tables); });
}

}  // namespace muster::swords
