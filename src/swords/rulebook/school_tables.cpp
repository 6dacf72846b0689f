#include <numeric>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 2> kind_names{"melee", "missile"};
constexpr std::array<std::string_view, 4> asks_names{"nothing", "weapon", "manoeuvre", "text"};

Talent::Training read_training(const Reader& names, const TableReading& reading) {
  const Table<Proficiency>& proficiencies = reading.tables.proficiencies;
  Talent::Training training;
  std::vector<std::string> words;
  for (const Reader& name : names.elements()) {
    const std::string typed = fold(name.name());
    if (std::ranges::count(kind_names, typed) > 0) {
      for (const Proficiency& proficiency : proficiencies) {
        if (proficiency.kind == name.word<Proficiency::Kind>(kind_names))
          training.any_of.push_back(proficiencies.id_of(proficiency));
      }
      words.push_back(say("any {} weapon", typed));
    } else if (const auto id = reading.links.find(proficiencies, typed, name)) {
      training.any_of.push_back(*id);
      words.push_back(proficiencies[*id].name);
    }
  }
  training.text = either(words);
  return training;
}

constexpr Shape a_training = link_key("", "", "proficiencies").list().split_by(" or ");

constexpr std::array requirement_keys{
    link_key("talent", "Talent", "talents").into<&Talent::follows, &Tables::talents>(),
    number_key("school_level", "School level").into<&Talent::school_level>(),
    number_key("attributes", "Attributes")
        .by("attributes")
        .note("Such as: Strength 6")
        .into<&Talent::attributes, &Tables::attributes>(),
    number_key("skills", "Skills").by("skills").note("Such as: Riding 3"),
    list_key("proficiencies", "Proficiencies", a_training)
        .note("One of each group: Spear or Polearm; missile"),
};

void store_requirements(void* talent, Reader& entry, const Shape& shape, const Reading& reading) {
  read_keys(talent, entry, shape.parts(), reading);
  entry.unknown_members();
}

constexpr std::array talent_keys{
    note_key().into<&Talent::note>(),
    name_key("tree", "Tree").into<&Talent::tree>(),
    flag_key("repeatable", "Repeatable").into<&Talent::repeatable>(),
    object_key("requires", "Needs", requirement_keys).under("Needs").with(&Shape::store, store_requirements),
    word_key("asks", "Asks for", asks_names)
        .under("More")
        .note("What the player names on taking it.")
        .into<&Talent::asks>(),
    effects_key().into<&Talent::effects>(),
};

void finish_talent(Talent& talent, Reader& row, TableReading& reading) {
  Reader entry = row["requires"];
  for (const auto& [key, level] : entry["skills"].members()) {
    auto skill = parse_skill_name(reading.tables, key, level.findings().may_suggest());
    if (skill) talent.skills.emplace_back(std::move(*skill), level.quantity());
    if (!skill) reading.links.report(level, skill.error());
  }
  for (const Reader& names : entry["proficiencies"].elements()) {
    Talent::Training training = read_training(names, reading);
    if (!training.any_of.empty()) talent.training.push_back(std::move(training));
  }
}

constexpr std::array bonus_keys{note_key().into<&SchoolBonus::note>(),
                                effects_key().into<&SchoolBonus::effects>()};

template <auto member>
void store_bonuses(void* school, Reader& rows, const Shape& shape, const Reading& reading) {
  Table<SchoolBonus>& bonuses = member_of(school, member);
  bonuses.declare_rows(rows);
  bonuses.read_rows(rows,
                    [&](SchoolBonus& bonus, Reader& row) { read_keys(&bonus, row, shape.parts(), reading); });
}

constexpr Shape bonuses_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::rows, key, label)
      .made_of(bonus_keys)
      .split_by("\n")
      .note("One on each line: its name, a colon, and what it does.");
}

constexpr std::array school_keys{
    number_key("cost", "Points").written_as(Shape::Notation::price).required().into<&School::cost>(),
    number_key("slots", "Slots").required().into<&School::slots>(),
    money_key("fee", "Fee").into<&School::fee>(),
    modifiers_key().into<&School::modifiers>(),
    link_key("forbidden_banes", "Forbidden banes", "banes")
        .list()
        .into<&School::forbidden_banes, &Tables::banes>(),
    bonuses_key("bonuses", "Bonuses").with(&Shape::store, store_bonuses<&School::bonuses>),
    bonuses_key("choose_one", "Pick one").with(&Shape::store, store_bonuses<&School::choose_one>),
};

constexpr Shape by_level_key(std::string_view key, std::string_view label) {
  return number_key(key, label).list().required().note("By level.");
}

constexpr std::array school_level_keys{
    by_level_key("costs", "Cost of each level").into<&SchoolLevels::costs>(),
    number_key("lowest", "Lowest level").into<&SchoolLevels::lowest>(),
    number_key("pool_bonus", "Combat pool bonus").into<&SchoolLevels::pool_bonus>(),
    by_level_key("talents", "Talents").into<&SchoolLevels::talents>(),
    by_level_key("superior_manoeuvres", "Superior manoeuvres").into<&SchoolLevels::superior_manoeuvres>(),
    by_level_key("mastery_manoeuvres", "Mastery manoeuvres").into<&SchoolLevels::mastery_manoeuvres>(),
};

void finish_school_levels(SchoolLevels& levels, Reader& entry, TableReading& /*reading*/) {
  require_length(entry["costs"], 1, "level");
  std::partial_sum(levels.costs.begin(), levels.costs.end(), levels.costs.begin());
  entry["lowest"].integer(0, levels.highest());
  for (const std::string_view key : {"talents", "superior_manoeuvres", "mastery_manoeuvres"})
    require_length(entry[key], levels.highest(), "level that has a cost");
}

constexpr std::array proficiency_keys{
    word_key("kind", "Kind", kind_names).into<&Proficiency::kind>(),
    number_key("max_levels", "Most levels").from(1).into<&Proficiency::max_levels>(),
};

constexpr std::array proficiency_cost_keys{
    number_key("human", "For a human").required().into<&ProficiencyCost::human>(),
    number_key("other", "For others").required().into<&ProficiencyCost::other>(),
    number_key("human_discount", "Off a human's total").into<&ProficiencyCost::human_discount>(),
    number_key("past_slots", "Past the slots")
        .note("The cost past the school's slots. Left out, that is not allowed.")
        .into<&ProficiencyCost::past_slots>(),
};

constexpr std::array art_keys{
    link_key("category", "Paid from", "categories").required().note("A category that house rules add."),
    by_level_key("costs", "Cost of each level").into<&Art::costs>(),
    name_key("level_name", "Name of its level").into<&Art::level_name>(),
    link_key("attributes", "Attributes", "attributes")
        .list()
        .note("Its derived value is their mean, and its pool is that plus the level.")
        .into<&Art::attributes, &Tables::attributes>(),
    name_key("value_name", "Name of its value").into<&Art::value_name>(),
    name_key("pool_name", "Name of its pool").into<&Art::pool_name>(),
    number_key("free_points", "Free points")
        .by("races")
        .note("Such as: Orredin 1")
        .into<&Art::free_points, &Tables::races>(),
    note_key().into<&Art::note>(),
};

void finish_art(Art& art, Reader& row, TableReading& reading) {
  const Reader paid_from = row["category"];
  const auto id = reading.links.find(reading.tables.categories, paid_from.name(), paid_from);
  if (!id || *id <= category::proficiencies) paid_from.fail("must be a category that house rules add.");
  art.category = id.value_or(Id<Category>{});
  require_length(row["costs"], 1, "level");
  std::partial_sum(art.costs.begin(), art.costs.end(), art.costs.begin());
}

constexpr auto school_shapes = std::to_array<TableShape>({
    {.key = "schools",
     .label = "Schools",
     .noun = "school",
     .keys = school_keys,
     .code = rows_into<&Tables::schools>},
    {.key = "school_levels",
     .label = "School levels",
     .keys = school_level_keys,
     .code = keys_into<&Tables::school_levels, finish_school_levels>},
    {.key = "proficiencies",
     .label = "Proficiencies",
     .noun = "proficiency",
     .keys = proficiency_keys,
     .code = rows_into<&Tables::proficiencies>},
    {.key = "proficiency_costs",
     .label = "Proficiency prices",
     .noun = "proficiency price",
     .keys = proficiency_cost_keys,
     .code = rows_into<&Tables::proficiency_costs>},
    {.key = "talents",
     .label = "Talents",
     .noun = "talent",
     .keys = talent_keys,
     .code = rows_into<&Tables::talents, finish_talent>},
    {.key = "manoeuvres", .label = "Manoeuvres", .noun = "manoeuvre", .code = rows_into<&Tables::manoeuvres>},
    {.key = "arts",
     .label = "Arts",
     .noun = "art",
     .help = "What the points of an added category, such as magic, buy levels in.",
     .keys = art_keys,
     .code = rows_into<&Tables::arts, finish_art>},
});

}  // namespace

std::span<const TableShape> school_tables() { return school_shapes; }

}  // namespace muster::swords
