#include "swords/play/target.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

using Kind = Target::Kind;

/// In the order of Target::Kind.
constexpr std::array<std::string_view, 11> target_groups{
    "attributes",         "skills",        "arts",    "school",
    "school_level",       "proficiencies", "talents", "superior_manoeuvres",
    "mastery_manoeuvres", "boons",         "banes"};

/// Calls `use` with the table that a kind's rows are in.
void with_table(const Tables& tables, Kind kind, auto use) {
  if (kind == Kind::attribute) use(tables.attributes);
  if (kind == Kind::art) use(tables.arts);
  if (kind == Kind::school) use(tables.schools);
  if (kind == Kind::proficiency) use(tables.proficiencies);
  if (kind == Kind::talent) use(tables.talents);
  if (kind == Kind::superior_manoeuvre) use(tables.manoeuvres);
  if (kind == Kind::boon) use(tables.boons);
  if (kind == Kind::bane) use(tables.banes);
}

}  // namespace

const Named* row_of(const Tables& tables, const Target& target) {
  const Named* row = nullptr;
  if (target.row) with_table(tables, target.kind, [&](const auto& table) { row = &table[{*target.row}]; });
  return row;
}

Target find_target(const Tables& tables, std::string_view field, std::string_view value, bool suggest) {
  const std::size_t dot = field.find('.');
  const std::string group = fold(field.substr(0, dot));
  const std::string_view typed = trim(dot == std::string_view::npos ? value : field.substr(dot + 1));
  const auto found = std::ranges::find(target_groups, group);
  if (found == target_groups.end()) {
    return {
        .words = std::string(field),
        .unknown = say("{} is nothing that changes in play. The field must be one of {}.", in_quotes(field),
                       either(std::vector<std::string>(target_groups.begin(), target_groups.end())))};
  }
  Target target{.kind = static_cast<Kind>(found - target_groups.begin())};
  if (target.kind == Kind::school_level) return target;
  if (typed.empty()) {
    target.words = field;
    target.unknown = say(R"({} needs a "value" that says which.)", in_quotes(field));
    return target;
  }
  const bool takes_words = target.kind >= Kind::talent && target.kind <= Kind::mastery_manoeuvre;
  Unknown unknown;
  with_table(tables, target.kind, [&](const auto& table) {
    if (const auto id = table.find_held(typed))
      target.row = id->index;
    else if (!takes_words)
      unknown = table.unknown(typed, suggest);
  });
  if (target.kind == Kind::skill) {
    auto skill = parse_skill_name(tables, typed, suggest);
    if (skill) target.skill = std::make_shared<SkillName>(std::move(*skill));
    if (!skill) unknown = std::move(skill.error());
  }
  target.unknown = std::move(unknown.message);
  target.is_banned = !unknown.banned.empty();
  if (!target.row && !target.skill)
    target.words = target.is_banned ? std::string_view(unknown.banned) : typed;
  return target;
}

std::string field_of(const Tables& tables, const Target& target) {
  const std::string_view group = target_groups[static_cast<std::size_t>(target.kind)];
  const Named* row = row_of(tables, target);
  if (!row && !target.skill && target.words.empty()) return std::string(group);
  return say("{}.{}", group, row ? row->id : target.skill ? target.skill->id : target.words);
}

std::string_view name_of(const Tables& tables, const Target& target) {
  if (const Named* row = row_of(tables, target)) return row->name;
  if (target.skill) return target.skill->label;
  return target.words.empty() ? std::string_view("School level") : target.words;
}

}  // namespace muster::swords
