#include "arena/rerolling.hpp"

#include "arena_testing.hpp"

namespace muster::arena {
namespace {

/// A character, and the edits that a player makes to it.
class Sitting {
 public:
  explicit Sitting(const Json& file) : character_(value_of(game().open(file, {}))) {}

  Sitting& edit(std::string_view text) {
    character_ = value_of(character_->edited(value_of(parse_edit(text)), false));
    // Through the file, so that what is kept is also saved.
    character_ = value_of(game().open(character_->file(), {}));
    return *this;
  }
  void search(const Attributes& targets) {
    const ArenaCharacter& arena = *as_arena(*character_);
    character_ = arena.with(value_of(with_roll_found(arena.build(), targets)));
  }

  Json shows(std::string_view key) const { return *character_->sheet().find(key); }
  Json rolled() const { return *shows("rolled").find("attributes"); }
  const Character& character() const { return *character_; }

 private:
  std::unique_ptr<Character> character_;
};

Json nord_ranger() {
  return json(R"({"game": "arena", "name": "Hrolf", "class": "ranger", "race": "nord", "state": 449522125,
                  "rerolls": 4})");
}

TEST(Rerolling, AnotherClassKeepsTheAttributesOfEveryRoll) {
  for (const char* dice : {"dice=documented", "dice=original"}) {
    Sitting ranger(nord_ranger());
    Sitting fickle(nord_ranger());
    ranger.edit(dice);
    fickle.edit(dice);
    for (const Class& vocation : rules().classes) {
      fickle.edit("class=" + vocation.id);
      for (const char* roll : {"rerolls=1", "rerolls=6", "rerolls=4"})
        EXPECT_EQ(fickle.edit(roll).rolled(), ranger.edit(roll).rolled()) << vocation.id;
    }
    EXPECT_EQ(fickle.edit("class=ranger").character().sheet(), ranger.character().sheet());
  }
}

TEST(Rerolling, EachRollKeepsItsPoints) {
  Sitting sitting(nord_ranger());
  const Json spent = sitting.edit("bonus.str=3").shows("attributes");
  sitting.edit("rerolls+=1");
  EXPECT_EQ(sitting.shows("attributes"), sitting.rolled());
  const Json next = sitting.edit("bonus.luc=2").shows("attributes");
  EXPECT_EQ(sitting.edit("rerolls-=1").shows("attributes"), spent);
  EXPECT_EQ(sitting.edit("rerolls=0").edit("rerolls=5").shows("attributes"), next);
}

TEST(Rerolling, ASearchKeepsTheHomeAndAllOtherRolls) {
  Sitting sitting(nord_ranger());
  const Json home = sitting.shows("home_city");
  const Json last = sitting.rolled();
  const Json earlier = sitting.edit("rerolls=2").edit("bonus.int=1").shows("attributes");
  sitting.search({85, 0, 0, 0, 0, 70});
  EXPECT_EQ(sitting.shows("rerolls"), 5);
  const Json found = sitting.shows("attributes");
  EXPECT_GE(*found.find("str")->as_integer(), 85);
  EXPECT_EQ(sitting.shows("home_city"), home);
  EXPECT_EQ(sitting.edit("rerolls=4").rolled(), last);
  EXPECT_EQ(sitting.edit("rerolls=2").shows("attributes"), earlier);
  EXPECT_EQ(sitting.edit("rerolls=5").shows("attributes"), found);
  const Report limited =
      value_of(game().open(sitting.character().file(), json(R"({"max_rerolls": 9})")))->report();
  EXPECT_TRUE(mentions(limited.errors.front().message, "search"));
}

TEST(Rerolling, ATypedRollIsCheckedAndLeavesTheDiceAlone) {
  Sitting sitting(nord_ranger());
  const Json own = sitting.edit("bonus.str=3").shows("attributes");
  sitting.edit("race=redguard").edit("class=spellsword").edit(R"(recorded={"health": 30, "bonus_points": 10,
    "attributes": {"str": 54, "int": 45, "wil": 43, "agi": 50, "spd": 57, "end": 58, "per": 57, "luc": 50}})");
  EXPECT_EQ(sitting.edit("bonus.str=10").shows("health"), 31);
  EXPECT_TRUE(sitting.character().report().valid());
  const auto refusal = [&](std::string_view edit) {
    return failure_text(sitting.character().edited(value_of(parse_edit(edit)), false));
  };
  EXPECT_TRUE(mentions(refusal("recorded.attributes.str=62"), "the game rolls 41 to 61"));
  EXPECT_TRUE(mentions(refusal("rerolls+=1"), "only the game can reroll"));
  EXPECT_EQ(sitting.edit("recorded=null").edit("race=nord").shows("attributes"), own);
}

TEST(Rerolling, EveryTypedRollIsKeptWithItsOwnPoints) {
  const auto typed = [](int strength) {
    return R"(recorded={"bonus_points": 10, "attributes": {"int": 45, "wil": 43, "agi": 50, "spd": 57, "end": 58,
      "per": 57, "luc": 50, "str": )" +
           std::to_string(strength) + "}}";
  };
  Sitting sitting(nord_ranger());
  const Json first =
      sitting.edit(typed(54)).edit("bonus.str=10").edit("recorded.gold=99").shows("attributes");
  EXPECT_EQ(*first.find("str"), 64);
  EXPECT_EQ(*sitting.edit(typed(60)).shows("attributes").find("str"), 60);
  const Json second = sitting.edit("bonus.luc=4").shows("attributes");
  sitting.edit("recorded=null").edit("state=77");
  EXPECT_EQ(sitting.character().details().find("typed_rolls")->as_array()->size(), 2U);
  EXPECT_EQ(sitting.edit(typed(54)).shows("attributes"), first);
  EXPECT_EQ(sitting.edit(typed(60)).shows("attributes"), second);
}

TEST(Rerolling, EachKindOfDiceKeepsItsRollsAndPoints) {
  Sitting sitting(nord_ranger());
  const Json earlier = sitting.edit("rerolls=2").edit("bonus.int=2").shows("attributes");
  const Json last = sitting.edit("rerolls=4").edit("bonus.str=3").shows("attributes");
  sitting.edit("dice=original");
  EXPECT_EQ(sitting.shows("attributes"), sitting.rolled());
  sitting.edit("rerolls=2");
  EXPECT_EQ(sitting.shows("attributes"), sitting.rolled());
  const Json original = sitting.edit("bonus.luc=1").shows("attributes");
  EXPECT_EQ(sitting.edit("dice=documented").shows("attributes"), earlier);
  EXPECT_EQ(sitting.edit("rerolls=4").shows("attributes"), last);
  EXPECT_EQ(sitting.edit("dice=original").edit("rerolls=2").shows("attributes"), original);
}

}  // namespace
}  // namespace muster::arena
