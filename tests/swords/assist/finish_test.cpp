#include "swords/assist/finish/finish.hpp"

#include "core/json_write.hpp"
#include "swords/assist/repair/repairs.hpp"
#include "swords/assist/samples.hpp"
#include "swords/sections/inventory.hpp"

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
  // A talent is written with its choice once that is made.
  if (before.as_string() && after.find("choice")) return extends(*after.find("id"), before);
  bool holds = after == before || before == Json("");
  if (before.as_integer() && after.as_integer()) holds = *after.as_integer() >= *before.as_integer();
  if (before.as_object() && after.as_object()) {
    for (const auto& [key, value] : *before.as_object()) {
      // No choice: a free boon loses this mark when more of it is bought.
      if (key == "given") continue;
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
    if (const auto repairs = value_of(find_repairs(character->build())); !repairs.empty())
      character = character->with(std::ranges::find_if(repairs, [&](const Repair& repair) {
                                    return character->with(repair.choices)->report().valid();
                                  })->choices);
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

Texts gear_of(const SwordsCharacter& character) {
  Texts ids;
  for (const Possession& thing : character.build().choices.inventory) {
    if (thing.listed) ids.push_back(character.build().tables.items[*thing.listed].id);
  }
  return ids;
}

bool has_any(const Texts& ids, const Texts& wanted) {
  return std::ranges::find_first_of(ids, wanted) != ids.end();
}

TEST(Finish, GivesAWeaponItsProficiencyAmmunitionAndParts) {
  for (Amount seed = 0; seed < 10; ++seed) {
    const auto gunner = finished(*swords_character(fault("finish-musket")), seed);
    EXPECT_TRUE(includes(gunner->file(), json(R"({"proficiencies": {"firearm": 1}})")));
    EXPECT_TRUE(has_any(gear_of(*gunner), {"ball"}));
    EXPECT_TRUE(has_any(gear_of(*gunner), {"matchlock"}));
    const auto armed = finished(
        *swords_character(json(R"({"race": "dwarf", "inventory": ["arbalest", "longsword"]})")), seed);
    EXPECT_EQ(error_texts(*armed), Texts{});
    EXPECT_TRUE(includes(armed->file(), json(R"({"proficiencies": {"crossbow": 1, "2h-sword": 1}})")));
    EXPECT_TRUE(has_any(gear_of(*armed), {"crank", "windlass"}));
    EXPECT_TRUE(has_any(gear_of(*armed), {"broadhead", "bodkin"}));
  }
}

TEST(Finish, BuysNoSecondLock) {
  const auto gunner = finished(*swords_character(json(R"({"inventory": ["pistol", "wheellock", "shot"]})")));
  EXPECT_FALSE(has_any(gear_of(*gunner), {"matchlock", "ball"}));
}

TEST(Finish, GivesEachProficiencyItsWeapon) {
  for (Amount seed = 0; seed < 10; ++seed) {
    const Texts gear = gear_of(*finished(
        *swords_character(json(R"({"school": "soldier", "proficiencies": {"sling": 1, "polearm": 1}})")),
        seed));
    EXPECT_TRUE(has_any(gear, {"sling-light", "sling-long", "pole-sling"}));
    EXPECT_TRUE(has_any(gear, {"trident"}));
  }
}

TEST(Finish, AddsNothingThatABaneMakesAbsurd) {
  const auto mute = swords_character(fault("finish-mute"));
  const auto blind = swords_character(json(R"({"banes": ["blind"], "pcp": {"boons_banes": 1}})"));
  const auto maimed =
      swords_character(json(R"({"banes": [{"id": "severed-limb-appendage", "detail": "left arm"}]})"));
  for (const Role& role : mute->build().tables.casting->roles) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Random random(seed);
      const auto suited = [&](const SwordsCharacter& begun) {
        return begun.with(finish(begun.build().rules, begun.build().choices, role, random));
      };
      const std::string silent = to_line(suited(*mute)->file());
      for (const std::string_view word : {"impressive-voice", "braggart", "oration", "politician", "Song"})
        EXPECT_FALSE(mentions(silent, word));
      const auto sightless = suited(*blind);
      for (const PossessionFigures& thing : possessions_of(sightless->build()))
        EXPECT_NE(thing.item->kind, ItemKind::missile);
      const auto one_armed = suited(*maimed);
      for (const PossessionFigures& thing : possessions_of(one_armed->build()))
        EXPECT_LE(thing.item->hands.value_or(1), 1) << thing.name;
    }
  }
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
