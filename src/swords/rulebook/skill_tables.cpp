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

void add_skill(Grant& grant, const Reader& name, TableReading& reading) {
  auto skill = parse_skill_name(reading.tables, name.required().name(), name.findings().may_suggest());
  if (skill) grant.skills.push_back(listed(reading.tables, std::move(*skill)));
  if (!skill) reading.links.report(name, skill.error());
}

/// Empty where the one skill that it gives is banned.
std::optional<Grant> read_grant(Reader& entry, TableReading& reading) {
  const Tables& tables = reading.tables;
  Grant grant{.levels = entry["levels"].integer(1, limits::quantity, 1)};
  const Reader skill = entry["skill"];
  const Reader one_of = entry["one_of"];
  entry.unknown_members();
  if (const auto bare = tables.skills.find(skill.name());
      !one_of.present() && bare && tables.skills[*bare].has_subjects) {
    grant.subject_of = *bare;
    return grant;
  }
  if (one_of.present() && skill.present()) entry.fail(R"(has either "skill" or "one_of", not both.)");
  if (one_of.present()) require_length(one_of, 1, "skill to pick from");
  for (const Reader& name : one_of.present() ? one_of.elements() : std::vector{skill})
    add_skill(grant, name, reading);
  grant.narrowed = grant.skills.size() == 1 && one_of.elements().size() > 1;
  return grant.skills.empty() ? std::nullopt : std::optional(std::move(grant));
}

void read_packet(Packet& packet, Reader& row, TableReading& reading) {
  const Reader grants = row["grants"];
  require_length(grants, 1, "skill that it raises");
  for (Reader& entry : grants.elements()) {
    if (packet.grants.size() == most_grants)
      return grants.fail("has more than 50 grants, which is the limit.");
    std::optional<Grant> read = read_grant(entry, reading);
    if (!read) continue;
    Grant& grant = *read;
    const auto same = std::ranges::find_if(packet.grants, [&](const Grant& other) {
      return !grant.open() && !other.open() && grant.skills.front().key == other.skills.front().key;
    });
    // The limits on copies reckon with all that one copy adds to a skill.
    if (same != packet.grants.end())
      same->levels += grant.levels;
    else
      packet.grants.push_back(std::move(grant));
  }
  if (packet.grants.empty())
    grants.fail("has only skills that are not allowed. Ban the packet too, or change it.");
}

constexpr std::array skill_keys{
    link_key("attributes", "Rolled with", "derived attributes").list(),
    flag_key("trained_only", "Trained only").into<&Skill::trained_only>(),
    flag_key("has_subjects", "Needs a subject").into<&Skill::has_subjects>(),
};

void finish_skill(Skill& skill, Reader& row, TableReading& reading) {
  Tables& tables = reading.tables;
  for (const Reader& name : row["attributes"].elements()) {
    if (const auto derived = tables.derived.find(name.name())) {
      skill.attributes.push_back(tables.derived[*derived].name);
    } else if (const auto attribute = reading.links.find(tables.attributes, name.name(), name)) {
      skill.attributes.push_back(tables.attributes[*attribute].name);
    }
  }
  if (!skill.has_subjects) listed(tables, skill_name(tables, tables.skills.id_of(skill)));
}

constexpr std::array grant_keys{link_key("skill", "Skill", "skills"),
                                link_key("one_of", "One of", "skills").list(),
                                number_key("levels", "Levels").from(1)};
constexpr Shape a_grant = object_key("grant", "", grant_keys).written_as(Shape::Notation::grant);

constexpr std::array packet_keys{
    list_key("grants", "Gives", a_grant)
        .at_most(most_grants)
        .required()
        .note("Such as: Riding +2; Knowledge (Law) +1; History or Etiquette +1"),
};

constexpr auto skill_shapes = std::to_array<TableShape>({
    {.key = "skills",
     .label = "Skills",
     .noun = "skill",
     .keys = skill_keys,
     .code = rows_into<&Tables::skills, finish_skill>},
    {.key = "packets",
     .label = "Skill packets",
     .noun = "packet",
     .keys = packet_keys,
     .code = rows_into<&Tables::packets, read_packet>},
});

}  // namespace

std::span<const TableShape> skill_tables() { return skill_shapes; }

}  // namespace muster::swords
