#include "swords/assist/finish.hpp"

#include "swords/assist/fix.hpp"
#include "swords/assist/samples.hpp"

namespace muster::swords {
namespace {

std::unique_ptr<SwordsCharacter> finished(const SwordsCharacter& character, Amount seed = 0) {
  Random random(static_cast<std::uint64_t>(seed));
  const Build& build = character.build();
  const Role& role = likeliest_role(build, random);
  return swords_character(character.with(finish(build.rules, build.choices, role, random))->file());
}

/// Whether `after` has every key and list entry of `before`, with no number lower and no text changed.
testing::AssertionResult extends(const Json& after, const Json& before) {
  bool holds = after == before || before == Json("");
  if (before.as_integer() && after.as_integer()) holds = *after.as_integer() >= *before.as_integer();
  if (before.as_object() && after.as_object()) {
    for (const auto& [key, value] : *before.as_object()) {
      const Json* kept = after.find(key);
      if (auto inner = extends(kept ? *kept : Json(), value); !inner) return inner << " in " << key;
    }
    holds = true;
  }
  if (before.as_array() && after.as_array() && after.as_array()->size() >= before.as_array()->size()) {
    for (std::size_t at = 0; at < before.as_array()->size(); ++at) {
      if (auto inner = extends((*after.as_array())[at], (*before.as_array())[at]); !inner) return inner;
    }
    holds = true;
  }
  return holds ? testing::AssertionSuccess() : testing::AssertionFailure() << before << " became " << after;
}

/// The file without what is no choice: the default class, and PCP that buy nothing of a class.
Json choices_of(const SwordsCharacter& character) {
  Json file = character.file();
  file.slot("pcp").erase("wealth");
  if (character.build().wealth.id == "slave-exile" && character.build().social_class.id == "slave-exile") {
    file.erase("social_class");
    file.erase("wealth");
  }
  return file;
}

TEST(Finish, NeverTakesAChoiceAway) {
  for (Amount seed = 0; seed < sample_count(150); ++seed) {
    const auto character = wild_character(seed);
    SCOPED_TRACE(testing::Message() << seed << ' ' << character->file());
    const auto after = finished(*character, seed);
    EXPECT_TRUE(extends(after->file(), choices_of(*character)));
    EXPECT_LE(after->report().errors.size(), character->report().errors.size());
  }
}

TEST(Finish, LeavesALegalCharacterLegalWithNothingUnspent) {
  for (Amount seed = 0; seed < sample_count(100); ++seed) {
    auto character = wild_character(seed);
    if (const auto repairs = value_of(fix(character->build())); !repairs.empty())
      character = character->with(repairs.front().choices);
    SCOPED_TRACE(testing::Message() << seed << ' ' << character->file());
    const auto after = finished(*character, seed);
    EXPECT_EQ(error_texts(*after), Texts{});
    EXPECT_EQ(unspent_texts(*after), Texts{});
  }
}

TEST(Finish, MakesAWholeCharacterOfABlankOne) {
  const auto after = finished(*swords_character(json("{}")));
  EXPECT_EQ(error_texts(*after), Texts{});
  EXPECT_EQ(unspent_texts(*after), Texts{});
  EXPECT_TRUE(includes(after->file(), json(R"({"race": "human", "name": ""})")));
}

TEST(Finish, FollowsWhatThePlayerBegan) {
  const auto begun =
      swords_character(json(R"({"race": "human", "packets": ["hunter"], "inventory": ["longbow"]})"));
  Random random(0);
  EXPECT_EQ(likeliest_role(begun->build(), random).id, "hunter");
  const Json file = finished(*begun)->file();
  EXPECT_TRUE(includes(file, json(R"({"proficiencies": {"bow": 1}})")));
  EXPECT_TRUE(file.find("packets")->as_array()->front().find("picks"));
}

TEST(Finish, KeepsAChosenClassAndMovesThePcpThatItDoesNotNeed) {
  const auto after =
      finished(*swords_character(json(R"({"social_class": "peasant", "pcp": {"wealth": 5}})")));
  EXPECT_TRUE(includes(after->file(),
                       json(R"({"social_class": "peasant", "wealth": "peasant", "pcp": {"wealth": 2}})")));
  EXPECT_EQ(unspent_texts(*after), Texts{});
}

TEST(Finish, SpendsEnormousBudgets) {
  const auto after =
      finished(*swords_character(json(R"({"rules": {"options": {"skill_points_per_int": 200000}}})")));
  EXPECT_EQ(error_texts(*after), Texts{});
  EXPECT_EQ(unspent_texts(*after), Texts{});
}

}  // namespace
}  // namespace muster::swords
