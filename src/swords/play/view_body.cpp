#include "core/text.hpp"
#include "swords/play/dice.hpp"
#include "swords/play/standing.hpp"
#include "swords/play/views.hpp"
#include "swords/present/words.hpp"

namespace muster::swords {
namespace {

/// A pool of dice that remembers what it is made of.
struct Pool {
  Amount dice = 0;
  std::string why;

  void add(std::string_view part, Amount amount) {
    dice += amount;
    if (why.empty())
      why = say("{} {}", part, amount);
    else if (amount != 0)
      why += say(", {} {}", part, Signed{amount});
  }
};

Json test_json(std::string_view name, const Pool& pool, const std::vector<std::string>& conditions) {
  return Json()
      .add("name", name)
      .add("dice", std::max<Amount>(0, pool.dice))
      .add("tn", DiceTest{}.target_number)
      .add("why", pool.why + '.')
      .add_if_any("conditions", conditions);
}

class Tests {
 public:
  explicit Tests(const Play& play)
      : build_(play.now()),
        standing_(standing_of(play)),
        effects_(build_),
        helmet_(Armour(build_).perception_penalty()) {}

  /// An attribute or a derived value, with the helmet counted against Perception.
  Json of_figure(std::string_view id) const {
    return with_figure(id, [](Pool& /*pool*/) {}, {});
  }

  Json of_skill(const SkillLevel& skill) const {
    const Skill& row = build_.tables.skills[skill.name->skill];
    const Amount level = build_.skills.level(skill);
    const auto add_skill = [&](Pool& pool) {
      pool.add(row.name, level);
      pool.add("boons, banes and talents", effects_.bonus(skill.name->skill));
      pool.add("load", -standing_.load.encumbrance->skill_penalty);
      pool.add(fold(standing_.fatigue->name), -standing_.fatigue->skill_penalty);
    };
    Json ways = Json::array();
    for (const std::string& id : row.attributes)
      ways.push(with_figure(id, add_skill, effects_.conditions(skill.name->skill)));
    if (row.attributes.empty()) ways.push(with_figure(row.name, add_skill, {}));
    return Json().add("name", skill.name->label).add("level", level).add("rolls", std::move(ways));
  }

 private:
  Json with_figure(std::string_view id, auto add_more, std::vector<std::string> conditions) const {
    const Tables& tables = build_.tables;
    Pool pool;
    std::string_view name = id;
    std::vector<std::string> at_times;
    if (const auto found = tables.attributes.find(id)) {
      name = tables.attributes[*found].name;
      pool.add(name, standing_.stats[*found]);
      if (*found == attribute::perception) pool.add("armour", -std::min(helmet_, pool.dice));
      at_times = effects_.conditions(*found);
    } else if (const auto value = tables.derived.find(id)) {
      name = tables.derived[*value].name;
      pool.add(name, *value == derived::mobility ? standing_.mob : standing_.stats[*value]);
      at_times = effects_.conditions(*value);
    }
    add_more(pool);
    conditions.insert(conditions.end(), at_times.begin(), at_times.end());
    return test_json(name, pool, conditions);
  }

  const Build& build_;
  Standing standing_;
  Effects effects_;
  Amount helmet_;
};

}  // namespace

Json tests_json(const Play& play) {
  const Build& build = play.now();
  const Tests tests(play);
  Json attributes = json_list(build.tables.attributes,
                              [&](const Attribute& attribute) { return tests.of_figure(attribute.id); });
  for (const Id<Derived> id : {derived::adroitness, derived::mobility, derived::charisma})
    attributes.push(tests.of_figure(build.tables.derived[id].id));
  std::vector<SkillLevel> usable;
  std::ranges::copy_if(build.skills, std::back_inserter(usable), [&](const SkillLevel& skill) {
    const Skill& row = build.tables.skills[skill.name->skill];
    return build.skills.level(skill) > 0 || (!row.trained_only && !row.has_subjects);
  });
  std::ranges::sort(usable, {}, [](const SkillLevel& skill) { return std::string_view(skill.name->key); });
  return Json()
      .add("attributes", std::move(attributes))
      .add("skills", json_list(usable, [&](const SkillLevel& skill) { return tests.of_skill(skill); }));
}

Json hit_json(const Play& play, const Wound& wound) {
  const Build& build = play.now();
  const Armour armour(build);
  const BodySide side = wound.side.value_or(armour.better_side(*wound.location));
  const Cover plain = armour.at(*wound.location, side);
  Json values = Json::array();
  for (const std::string_view& name : blow_names) {
    const auto blow = static_cast<Blow>(&name - blow_names.data());
    const ArmourValues against = armour.at(*wound.location, side, blow).values;
    if (blow != Blow::swing && against == plain.values) continue;
    values.push(
        Json().add("against", name).add("values", json_list(against, [](Amount value) { return value; })));
  }
  Json json = Json()
                  .add("place", place_text(build.tables, wound))
                  .add("armour", std::move(values))
                  .add("pieces", plain.pieces);
  json.add("toughness", stats_of(build)[derived::toughness]);
  json.add("repeats", std::ranges::any_of(play.condition.wounds, [&](const Wound& other) {
             return other.is_like(wound) && other.side == wound.side;
           }));
  if (const auto proposed = proposed_harm(build.tables, play.condition, wound))
    json.add(
        "proposed",
        harm_json(proposed->harm).add("from_rules", proposed->from_rules).add_if_any("note", proposed->note));
  return json;
}

}  // namespace muster::swords
