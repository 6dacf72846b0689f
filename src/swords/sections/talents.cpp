#include "swords/sections/talents.hpp"

#include "core/text.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view talents_section = "proficiencies";

void check_slots(const Build& build, const SlotList& list, Amount count, Report& report) {
  const Amount slots = slots_at_level(build, *list.by_level);
  if (count <= slots) return;
  report.error(talents_section, "too_many", std::string(list.field),
               say("You have {}. {}", Count{count, list.noun}, slots_reason(build, list).text()));
  report.errors.back().left = slots - count;
}

template <class Row>
ChoiceField& add_list_field(const Build& build, const SlotList& list,
                            const std::vector<Learned<Row>>& learned, const Table<Row>& table,
                            Fields& fields) {
  ChoiceField& field = fields.add_choice({list.field});
  field.slots = slots_at_level(build, *list.by_level);
  field.slots_reason = slots_reason(build, list);
  for (const Learned<Row>& entry : learned)
    field.chosen.push_back(entry.id ? table[*entry.id].id : entry.text);
  return field;
}

}  // namespace

std::string_view asked_for(const Talent& talent) {
  constexpr std::array<std::string_view, 4> nouns{"", "weapon", "manoeuvre", "choice"};
  return nouns[static_cast<std::size_t>(talent.asks)];
}

SlotList talent_list(const Tables& tables) { return {"talents", "talent", &tables.school_levels.talents}; }
SlotList superior_list(const Tables& tables) {
  return {"superior_manoeuvres", "superior manoeuvre", &tables.school_levels.superior_manoeuvres};
}
SlotList mastery_list(const Tables& tables) {
  return {"mastery_manoeuvres", "mastery manoeuvre", &tables.school_levels.mastery_manoeuvres};
}

Message slots_reason(const Build& build, const SlotList& list) {
  if (!build.school) return Message("A {} needs a school. Choose one first.", list.noun);
  const Amount slots = slots_at_level(build, *list.by_level);
  const Amount level = build.choices.school_level;
  for (Amount next = level + 1; next <= build.tables.school_levels.highest(); ++next) {
    if (at_level(*list.by_level, next) > slots)
      return Message("School level {} gives {}. The next comes at level {}.", level, Count{slots, list.noun},
                     next);
  }
  return Message("School level {} gives {}, and no level gives more.", level, Count{slots, list.noun});
}

Amount slots_at_level(const Build& build, const std::vector<Amount>& by_level) {
  return build.school && build.choices.school_level > 0 ? at_level(by_level, build.choices.school_level) : 0;
}

Option talent_option(const Build& build, const Stats& stats, const Talent& talent) {
  const Choices& choices = build.choices;
  const auto lacking = [&](std::string_view what, Amount needed, Amount has) {
    return Option{talent.id, needed - has,
                  Message("{} needs {} {}; you have {}.", talent.name, what, needed, has)};
  };
  if (talent.follows && std::ranges::count(choices.talents, talent.follows, &Learned<Talent>::id) == 0)
    return {
        talent.id, 1,
        Message("{} needs the talent {} first.", talent.name, build.tables.talents[*talent.follows].name)};
  if (choices.school_level < talent.school_level)
    return lacking("school level", talent.school_level, choices.school_level);
  for (const auto& [attribute, needed] : talent.attributes) {
    if (stats[attribute] < needed)
      return lacking(build.tables.attributes[attribute].name, needed, stats[attribute]);
  }
  for (const auto& [skill, needed] : talent.skills) {
    if (const Amount level = build.skills.level(build.skills.of(skill)); level < needed)
      return lacking(skill.label, needed, level);
  }
  for (const Talent::Training& training : talent.training) {
    if (std::ranges::none_of(training.any_of,
                             [&](Id<Proficiency> id) { return choices.proficiencies[id.index] > 0; }))
      return {talent.id, 1, Message("{} needs a proficiency in {}.", talent.name, training.text)};
  }
  return {talent.id};
}

void check_talents(const Build& build, Report& report) {
  const Choices& choices = build.choices;
  check_slots(build, talent_list(build.tables), std::ssize(choices.talents), report);
  check_slots(build, superior_list(build.tables), std::ssize(choices.superior_manoeuvres), report);
  check_slots(build, mastery_list(build.tables), std::ssize(choices.mastery_manoeuvres), report);
  if (choices.talents.empty()) return;
  const Stats stats = stats_of(build);
  std::vector<Id<Talent>> seen;
  for (const Learned<Talent>& learned : choices.talents) {
    if (!learned.id) continue;
    const Talent& talent = build.tables.talents[*learned.id];
    if (talent.asks != Talent::Asks::nothing && trim(learned.choice).empty())
      report.warning(talents_section, "missing_detail", "talents",
                     say("{} needs you to name its {}.", talent.name, asked_for(talent)));
    if (std::ranges::count(seen, *learned.id) > 0) {
      if (!talent.repeatable)
        report.error(talents_section, "repeated", "talents", say("{} can be taken only once.", talent.name));
      continue;
    }
    seen.push_back(*learned.id);
    if (const Option option = talent_option(build, stats, talent); !option.enabled())
      report.error(talents_section, "locked", "talents", option.reason.text());
  }
}

void add_talent_fields(const Build& build, Fields& fields) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  const Stats stats = stats_of(build);
  ChoiceField& talents = add_list_field(build, talent_list(tables), choices.talents, tables.talents, fields);
  talents.options.reserve(tables.talents.size());
  for (const Talent& talent : tables.talents) talents.options.push_back(talent_option(build, stats, talent));

  ChoiceField& superior =
      add_list_field(build, superior_list(tables), choices.superior_manoeuvres, tables.manoeuvres, fields);
  superior.options.reserve(tables.manoeuvres.size());
  for (const Manoeuvre& manoeuvre : tables.manoeuvres) superior.options.push_back({manoeuvre.id});
  add_list_field(build, mastery_list(tables), choices.mastery_manoeuvres, tables.manoeuvres, fields);
}

}  // namespace muster::swords
