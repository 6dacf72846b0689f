#include <set>

#include "arena/advice.hpp"
#include "arena/arena_testing.hpp"
#include "arena/quiz.hpp"
#include "arena/random_characters.hpp"

namespace muster::arena {
namespace {

TEST(ArenaTables, AreSound) {
  Findings findings;
  const Rulebook read = read_rulebook(findings);
  EXPECT_FALSE(findings.failed());
  EXPECT_TRUE(findings.warnings().empty());
  ASSERT_EQ(read.classes.size(), 18);
  ASSERT_EQ(read.races.size(), 8);
  for (const Class& vocation : read.classes) EXPECT_EQ(vocation.number(), read.classes.id_of(vocation).index);
  for (const Race& race : read.races) EXPECT_EQ(race.cities.size(), 32);
}

TEST(ArenaCases, GiveTheirAnswers) {
  for (const auto& [file, count] : {std::pair("arena", 6), std::pair("arena-rolls", 44)}) {
    const std::vector<Json> cases = project_lines(say("tests/cases/{}.jsonl", file));
    EXPECT_EQ(cases.size(), count);
    for (const Json& entry : cases) {
      const auto character = value_of(game().open(*entry.find("character"), {}));
      EXPECT_TRUE(
          includes(to_json(character->report()).add("sheet", character->sheet()), *entry.find("expect")))
          << *entry.find("character");
    }
  }
}

TEST(ArenaDice, TheGeneratorIsTheGames) {
  Generator generator(12345);
  for (const int output : {34893, 59839, 116, 11637, 25669, 43132, 3731, 23439})
    EXPECT_EQ(generator.below(65'536), output);
}

TEST(ArenaDice, TheSearchForDiceStopsAtItsFirstMatch) {
  const auto shape = [](int n, Dice dice) {
    const Throw thrown = Throw::of(n, dice);
    return std::array{thrown.count, thrown.lowest, thrown.lowest + thrown.faces - 1};
  };
  EXPECT_EQ(shape(8, Dice::documented), (std::array{1, 0, 7}));
  EXPECT_EQ(shape(9, Dice::documented), (std::array{2, 1, 5}));
  EXPECT_EQ(shape(16, Dice::documented), (std::array{4, 1, 4}));
  EXPECT_EQ(shape(16, Dice::original), (std::array{3, 0, 6}));
  EXPECT_EQ(shape(30, Dice::documented), (std::array{5, 1, 6}));
}

// The states were worked out in Python from the definitions of FNV-1a and SplitMix64.
TEST(ArenaDice, ASeedAlwaysGivesTheSameState) {
  EXPECT_EQ(state_from_seed("7"), 3097284135U);
  EXPECT_EQ(state_from_seed(" Talin "), 3374586151U);
  EXPECT_EQ(state_from_seed("Žofie"), 215079769U);
}

TEST(ArenaGeneration, DerivedValuesFollowTheGamesRounding) {
  // The attribute, and then damage, kilos, the bonus by fives and the health bonus.
  constexpr std::array<std::array<int, 5>, 7> rows{{{35, -2, 70, -3, -1},
                                                    {36, -2, 72, -2, 0},
                                                    {43, 0, 86, -1, 0},
                                                    {53, 1, 106, 0, 0},
                                                    {55, 1, 110, 1, 1},
                                                    {94, 9, 188, 8, 5},
                                                    {100, 10, 199, 10, 5}}};
  for (const auto& row : rows) {
    Attributes all{};
    all.fill(row[0]);
    const Derived derived = derive(all, class_named("warrior"));
    EXPECT_EQ((std::array{row[0], derived.damage, derived.max_kilos, derived.agility, derived.health}), row);
  }
}

TEST(ArenaGeneration, SpellPointsRoundEachPartDown) {
  for (const auto& [id, points] : std::map<std::string, int>{{"bard", 63},
                                                             {"spellsword", 94},
                                                             {"battlemage", 109},
                                                             {"healer", 126},
                                                             {"sorceror", 189},
                                                             {"monk", 0}})
    EXPECT_EQ(derive({0, 63}, class_named(id)).spell_points, points) << id;
}

TEST(ArenaGeneration, TheWeaponChangesEverySixClasses) {
  for (const auto& [id, weapon] : std::map<std::string, std::string>{{"nightblade", "dagger"},
                                                                     {"bard", "shortsword"},
                                                                     {"assassin", "shortsword"},
                                                                     {"monk", "broadsword"}})
    EXPECT_EQ(rules().starting_weapon(class_named(id)).id, weapon);
}

TEST(ArenaGeneration, TheOriginalNeverDrawsTheLastArgonianCity) {
  constexpr std::uint32_t drew_31 = (31U << 16) | 1U;
  EXPECT_EQ(home_city_index(race_named("argonian"), drew_31, Dice::documented), 31);
  EXPECT_EQ(home_city_index(race_named("argonian"), drew_31, Dice::original), 0);
  EXPECT_EQ(home_city_index(race_named("nord"), drew_31, Dice::original), 31);
}

TEST(ArenaQuiz, AnUnknownTallyTakesTheFirstOfTheNearest) {
  const auto suggested = [](Tally tally) { return rules().classes[suggest_class(rules().quiz, tally)].id; };
  EXPECT_EQ(suggested({4, 3, 3}), "monk");
  EXPECT_EQ(suggested({0, 10, 0}), "thief");
  EXPECT_EQ(suggested({3, 1, 6}), "battlemage");
}

TEST(ArenaQuiz, DrawsTenDifferentQuestionsAsTheGameDoes) {
  Quiz pool;
  for (int number = 0; number < 40; ++number) pool.questions.push_back({std::to_string(number)});
  const std::vector<Question> drawn = draw_questions(pool, 12345);
  std::set<std::string> different;
  for (const Question& question : drawn) different.insert(question.text);
  EXPECT_EQ(different.size(), 10);
  EXPECT_EQ(drawn[0].text, std::to_string(34893 % 40));
  EXPECT_EQ(drawn[1].text, std::to_string(59839 % 40));
}

TEST(RandomCharacters, AreFinishedAndMeetTheirTargets) {
  for (const Dice dice : {Dice::documented, Dice::original}) {
    // Out of reach for most races, which must then not be picked.
    const Attributes targets{87, 0, 0, 0, 0, 0, 0, 45};
    for (const Attributes& wanted : {Attributes{}, targets}) {
      auto characters = value_of(RandomCharacters::start(rules(), {.dice = dice, .targets = wanted}, "any"));
      for (int made = 0; made < (wanted == targets ? 10 : 500); ++made) {
        const Build build(rules(), value_of(characters.next()).choices);
        ASSERT_TRUE(check(build).valid()) << choices_json(build.choices, rules());
        ASSERT_EQ(points_to_reach({.attributes = build.attributes()}, wanted), Attributes{});
      }
    }
  }
}

TEST(RandomCharacters, RefuseTargetsOutOfReach) {
  const auto refusal = [](Attributes targets) {
    return failure_text(RandomCharacters::start(rules(), {.targets = targets}, "any"));
  };
  // The strongest base is 50, with at most 20 from the roll and 25 points.
  EXPECT_TRUE(mentions(refusal({96}), "falls 1 point short"));
  EXPECT_EQ(refusal({95}), "no failure");
  EXPECT_TRUE(mentions(refusal({95, 70}), "a search needs at least 1 in 5,000,000"));
}

}  // namespace
}  // namespace muster::arena
