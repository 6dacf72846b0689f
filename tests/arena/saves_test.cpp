#include <algorithm>

#include "arena/saves/layout.hpp"
#include "arena/saves/save_file.hpp"
#include "arena_testing.hpp"
#include "core/random.hpp"

namespace muster::arena {
namespace {

std::unique_ptr<ArenaCharacter> arena_character(const Json& file) {
  return value_of(ArenaCharacter::open(game().rulebook(), file, nullptr));
}

std::string noisy_save(std::uint64_t seed) {
  Random random(seed);
  std::string file(17'983, '\0');
  for (char& byte : file) byte = static_cast<char>(random.next());
  return file;
}

std::string spelled_bytes(std::string_view file, std::size_t offset, std::size_t count) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string text;
  for (const char byte : file.substr(offset, count)) {
    if (!text.empty()) text += ' ';
    text += digits[static_cast<unsigned char>(byte) >> 4];
    text += digits[byte & 15];
  }
  return text;
}

/// The first recorded roll, from the sixth city of Hammerfell, which is the game's 37th.
std::unique_ptr<ArenaCharacter> talin() {
  return arena_character(
      json(R"({"name": "Talin", "class": "spellsword", "race": "redguard", "dice": "original",
    "state": 327681, "found": [{"reroll": 0, "state": 1187246727}], "bonus": {"str": 10}, "portrait": 3})"));
}

TEST(Saves, HoldTheWorkedExampleByteForByte) {
  const std::string file = write_save(noisy_save(1), talin()->build(), 0);
  for (const auto& [offset, bytes] :
       std::map<std::size_t, std::string>{{0, "9E 38 68 C0 60 A2 87 0E 39 6D 13 88 A1 FE 20 40"},
                                          {41, "9C 02 8C 44 1A 84 B2 BE DC 9B AE E1 11 13 9C 9C"},
                                          {57, "3B 70 A9 C3 C7 08 E3 E1 38 68 D2 61 74 F8 0E 1C"},
                                          {73, "38 70 E0 C0 84 00 01 FE D0 E9 C1 61 91 86 3F 1B"},
                                          {89, "28 6F C0 BE 7C B6 F0 DE B8 66 C0 66 83 C5 0D 58"},
                                          {105, "37 6F DD BC 78"},
                                          {870, "87 37 2B"},
                                          {1033, "95 50 A4 48 90 60"},
                                          {1054, "24 30 5E B8"},
                                          {2981, "89"},
                                          {3632, "33"}})
    EXPECT_EQ(spelled_bytes(file, offset, (bytes.size() + 1) / 3), bytes) << offset;
}

TEST(Saves, HoldTheStartingWeapon) {
  const auto weapon_of = [](const char* vocation, int base_price) {
    const auto character = arena_character(Json().add("class", vocation).add("race", "nord").add("state", 1));
    return spelled_bytes(save::toggle_scrambling(write_save(noisy_save(1), character->build(), base_price)),
                         110, 19);
  };
  EXPECT_EQ(weapon_of("mage", 0), "01 80 00 01 01 06 32 00 32 00 01 00 00 00 44 00 FF 00 00");
  EXPECT_EQ(weapon_of("thief", 10), "02 00 03 01 01 08 2C 01 2C 01 07 00 00 00 44 00 FF 00 00");
  EXPECT_EQ(weapon_of("knight", 20), "03 00 06 01 01 0C 58 02 58 02 0F 00 00 00 44 00 FF 00 00");
}

// Eric Gladu found these three bytes by trial in 1994, without knowing of the scrambling.
TEST(Saves, ReadTheBytesThatAreKnownFromRealOnes) {
  std::string file = write_save(noisy_save(2), talin()->build(), 0);
  file[6] = '\x86';
  EXPECT_EQ(value_of(read_save(file, rules())).recorded->level, 2);
  file[6] = '\x87';
  file[56] = '\xE3';
  file[1055] = '\xCC';
  const Recorded read = *value_of(read_save(file, rules())).recorded;
  EXPECT_EQ(read.level, 1);
  EXPECT_EQ(read.attributes.back(), 100);
  EXPECT_EQ(read.gold, 0xFC00 + 60);
}

void expect_round_trip(const Json& file, const std::string& old_save) {
  const auto written = value_of(arena_character(file)->with_bonus_spent());
  ASSERT_TRUE(check_playable(written->build()));
  const std::string new_save = write_save(old_save, written->build(), 12);
  const Choices choices = value_of(read_save(new_save, rules()));
  EXPECT_EQ(sign_of_play(*choices.recorded), "");
  const auto read = arena_character(choices_json(choices, rules()));
  EXPECT_TRUE(read->report().valid());
  const Json before = written->sheet();
  const Json after = read->sheet();
  for (const char* key : {"name", "class", "race", "gender", "home_city", "attributes", "health",
                          "spell_points", "current_spell_points", "fatigue", "derived", "gold", "experience",
                          "level", "spells", "portrait", "portrait_byte"})
    EXPECT_EQ(*after.find(key), *before.find(key)) << key << " of " << file;
  EXPECT_EQ(choices.recorded->items.at(0).name, rules().starting_weapon(*written->build().vocation).name);
  for (std::size_t at = 1058; at < old_save.size(); ++at) {
    if (new_save[at] != old_save[at] && at != 2210 && at != 2216 && at != 2981 && at != 3632)
      FAIL() << "byte " << at << " changed";
  }
  const std::string plain = save::toggle_scrambling(new_save);
  EXPECT_EQ(plain[2210], plain[4]) << "the province is the race's";
  EXPECT_EQ(plain[2216], plain[8]) << "the city is the home";
}

TEST(Saves, GiveBackEveryCharacterThatIsWritten) {
  const std::string old_save = noisy_save(3);
  Random random(4);
  for (const Class& vocation : rules().classes) {
    for (const Race& race : rules().races) {
      for (const Named& gender : rules().genders) {
        expect_round_trip(Json()
                              .add("name", "Eighteen Letters X")
                              .add("class", vocation.id)
                              .add("race", race.id)
                              .add("gender", gender.id)
                              .add("dice", random.next() % 2 == 0 ? "original" : "documented")
                              .add("state", odd_state(random.next()))
                              .add("portrait", random.next() % 10),
                          old_save);
      }
    }
  }
}

TEST(Saves, HaveValuesThatOnlyTheGameCanChange) {
  const Choices choices = value_of(read_save(write_save(noisy_save(7), talin()->build(), 0), rules()));
  const auto read = arena_character(choices_json(choices, rules()));
  for (const char* edit : {"class=barbarian", "race=nord", "gender=female", "recorded.gold=150"}) {
    EXPECT_TRUE(mentions(failure_text(read->edited(value_of(parse_edit(edit)), false)), "only the game"))
        << edit;
  }
  EXPECT_TRUE(read->edited(value_of(parse_edit("notes=Owes 5 gold")), false));
  const auto forced = value_of(read->edited(value_of(parse_edit("class=barbarian")), true));
  EXPECT_TRUE(mentions(forced->report().errors.at(0).message, "casts no spells"));
  for (const Difference& change : differences(read->ledger(), forced->ledger()))
    EXPECT_NE(change.line().id, "sheet.weapon");
}

TEST(Saves, ShowSignsOfPlay) {
  const std::string fresh = save::toggle_scrambling(write_save(noisy_save(5), talin()->build(), 0));
  const auto sign_after = [&](std::size_t offset, int byte) {
    std::string file = fresh;
    file[offset] = static_cast<char>(byte);
    return sign_of_play(*value_of(read_save(save::toggle_scrambling(file), rules())).recorded);
  };
  EXPECT_EQ(sign_after(6, 2), "is level 3");
  EXPECT_EQ(sign_after(1034, 3), "has gained experience");
  EXPECT_EQ(sign_after(89, 30), "has been hurt");
  EXPECT_EQ(sign_after(110 + 14, 0xC4), "has equipped something");
  EXPECT_EQ(sign_after(110 + 19 + 14, 0x40), "has picked something up");
  EXPECT_EQ(sign_after(1055, 1), "has picked something up");
}

TEST(Saves, ThatAreCutOffOrSomethingElseAreRefused) {
  const std::string good = write_save(noisy_save(6), talin()->build(), 0);
  EXPECT_TRUE(mentions(failure_text(read_save(good.substr(1), rules())), "this has 17982"));
  for (const auto& [offset, cause] :
       std::map<std::size_t, std::string>{{4, "race"}, {5, "class"}, {7, "gender"}, {107, "face"}}) {
    std::string file = good;
    file[offset] = static_cast<char>(file[offset] ^ 0x1E);
    EXPECT_TRUE(mentions(failure_text(read_save(file, rules())), cause));
  }
}

}  // namespace
}  // namespace muster::arena
