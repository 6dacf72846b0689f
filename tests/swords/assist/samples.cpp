#include "swords/assist/samples.hpp"

#include <cstdlib>

#include "core/text.hpp"

namespace muster::swords {
namespace {

Edit random_edit(const Character& character, Random& random) {
  const Fields fields = character.fields();
  if (random.chance(30)) {
    const ChoiceField& field = random.pick(fields.choices);
    if (field.options.empty()) return {"name", "Nobody"};
    return {field.name.text(), random.pick(field.options).id,
            field.slots ? Edit::Action::append : Edit::Action::set};
  }
  const std::string group =
      random.pick(Texts{"pcp", "attributes", "boons", "banes", "packets", "skills", "assets", "bought_assets",
                        "inventory", "school_level", "proficiencies"});
  std::vector<NumberField> numbers = fields.numbers;
  std::erase_if(numbers, [&](const NumberField& field) { return field.name.group != group; });
  const NumberField& field = random.pick(numbers);
  return {field.name.text(), std::max<Amount>(0, field.value + random.between(-1, 3))};
}

}  // namespace

Amount sample_count(Amount usual) {
  const char* effort = std::getenv("MUSTER_TEST_EFFORT");
  return effort ? usual * static_cast<Amount>(parse_decimal(effort).value_or(1)) : usual;
}

std::unique_ptr<SwordsCharacter> swords_character(const Json& file) {
  const auto opened = value_of(test_game().open(file, {}));
  const auto& character = dynamic_cast<const SwordsCharacter&>(*opened);
  return character.with(character.build().choices);
}

const Build& build_of(const Player& player) {
  return dynamic_cast<const SwordsCharacter&>(player.character()).build();
}

Json fault(const std::string& name) {
  return json(project_file("tests/swords/assist/faults/" + name + ".json"));
}

Json random_rules(Random& random) {
  if (random.chance(20))
    return json(
        project_file(random.pick(Texts{"rules/examples/heroic.json", "tests/cases/hedge-magic.json"})));
  Json options;
  const auto vary = [&](std::string_view option, const Texts& values) {
    if (random.chance(40)) options.add(option, random.pick(values));
  };
  vary("proficiency_cost", {"version-1", "version-2", "free-for-humans", "release"});
  vary("excess_banes", {"subtract", "ignore"});
  vary("skill_int", {"bought", "modified"});
  vary("packet_policy", {"lenient", "pennywise", "choosy"});
  vary("packet_clamp", {"packets", "combined"});
  return Json().add("edition", random.pick(Texts{"beta-2.0", "release-1.0"})).add_if_any("options", options);
}

std::unique_ptr<SwordsCharacter> npc(const Json& rules, const NpcRequest& request) {
  const auto blank = swords_character(Json().add_if_any("rules", rules));
  return blank->with(value_of(value_of(NpcMaker::open(blank->build(), request)).make(0)).choices);
}

std::unique_ptr<SwordsCharacter> meddled_with(std::unique_ptr<SwordsCharacter> character, Random& random,
                                              Amount edits) {
  for (; edits > 0; --edits) {
    const auto edited = value_of(character->edited(random_edit(*character, random), true));
    character = character->with(dynamic_cast<const SwordsCharacter&>(*edited).build().choices);
  }
  return character;
}

std::unique_ptr<SwordsCharacter> wild_character(Amount seed) {
  Random random(static_cast<std::uint64_t>(seed));
  const Json rules = random_rules(random);
  auto start = random.chance(70) ? npc(rules, {.seed = std::to_string(seed)})
                                 : swords_character(Json().add("rules", rules));
  const Amount edits = random.between(1, 12);
  return meddled_with(std::move(start), random, edits);
}

Texts error_texts(const Character& character) {
  Texts texts;
  for (const Issue& error : character.report().errors) texts.push_back(error.message);
  return texts;
}

Texts unspent_texts(const Character& character) {
  Texts texts;
  for (const Issue& warning : character.report().warnings) {
    if (warning.code == "unspent") texts.push_back(warning.message);
  }
  return texts;
}

}  // namespace muster::swords
