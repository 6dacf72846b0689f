// Levels and names, against what was recorded from the original program.
#include "arena/levels.hpp"
#include "arena/names.hpp"
#include "arena_testing.hpp"
#include "core/message.hpp"

namespace muster::arena {
namespace {

const Json& recordings(std::string_view key) {
  static const Json all = json(project_file("tests/cases/arena-progress.json"));
  return *all.find(key);
}

Amount figure(const Json& row, std::string_view key) { return *row.find(key)->as_integer(); }
const Class& class_in(const Json& row) {
  return rules().classes[{static_cast<std::size_t>(figure(row, "class"))}];
}

TEST(Levels, NeedTheRecordedExperience) {
  for (const Class& vocation : rules().classes) {
    Json needed;
    for (int level = 2; level <= highest_level; ++level) needed.push(experience_for(vocation, level));
    EXPECT_EQ(needed, *recordings("thresholds").find(std::to_string(vocation.level_2_experience)));
  }
  for (const Json& row : *recordings("levels").as_array()) {
    const int level = level_at(class_in(row), figure(row, "experience"));
    EXPECT_EQ(level, figure(row, "level")) << row;
    EXPECT_EQ(experience_for(class_in(row), level + 1), figure(row, "next")) << row;
  }
}

TEST(Levels, AddTheRecordedHealth) {
  for (const Json& row : *recordings("health").as_array()) {
    // An Endurance of 50 has no bonus, which leaves the dice alone.
    const HealthGain gain = health_gain(class_in(row), 50);
    Generator generator(static_cast<std::uint32_t>(figure(row, "state")));
    Json dice;
    for (Amount level = figure(row, "from"); level < level_at(class_in(row), figure(row, "experience"));
         ++level)
      dice.push(gain.least + generator.below(gain.most - gain.least + 1));
    EXPECT_EQ(dice, *row.find("dice"));
    EXPECT_EQ(generator.state(), figure(row, "state_after"));
  }
  EXPECT_EQ(health_gain(class_named("mage"), 35).least, 0);
  EXPECT_EQ(health_gain(class_named("mage"), 85).most, 10);
}

/// Lists of the game's sizes, in which each entry says where it is.
NameFragments numbered_fragments() {
  NameFragments lists;
  for (const Json& size : *recordings("name_list_sizes").as_array()) {
    std::vector<std::string>& list = lists.emplace_back();
    while (std::ssize(list) < *size.as_integer())
      list.push_back(say("[{}:{}]", lists.size() - 1, list.size()));
  }
  return lists;
}

TEST(Names, AreDrawnAsTheGameDrawsThem) {
  struct Case {
    const char* race;
    Gender gender;
    std::uint32_t state;
    const char* name;
  };
  using enum Gender;
  for (const Case& known :
       std::initializer_list<Case>{{"breton", male, 0x3D42A071, "[0:1][1:12] [4:2][5:6]"},
                                   {"breton", female, 0x7B0DE613, "[2:0][3:0] [4:8][5:6]"},
                                   {"redguard", male, 0xAC769087, "[6:45][7:1][8:9][9:5]"},
                                   {"redguard", male, 0xC70A3E9B, "[6:11][7:2][8:8]"},
                                   {"redguard", female, 0x9D202F79, "[6:3][7:3][8:10][10:3]"},
                                   {"redguard", female, 0xCC505EED, "[6:43][7:2][8:0][9:19][10:3]"},
                                   {"nord", male, 0xEF29F35D, "[11:5][12:10] [15:11][16:10]sen"},
                                   {"dark-elf", female, 0x4BCFD527, "[19:11][20:11] [21:1][22:11]"},
                                   {"high-elf", male, 0xAD82F0AF, "[23:7][24:11] [27:4][28:7]"},
                                   {"wood-elf", female, 0x6E6967A9, "[31:2][32:4] [33:10][34:0]"},
                                   {"khajiit", male, 0x1C4811F2, "[35:7][36:9] [39:3][40:6]"},
                                   {"argonian", female, 0xA21D3B08, "[43:2][44:3] [45:6][46:3]"}}) {
    Generator generator(known.state);
    EXPECT_EQ(draw_name(numbered_fragments(), race_named(known.race), known.gender, generator), known.name);
  }
}

TEST(Names, ThatAreSuggestedFitTheGame) {
  const NameFragments fragments(name_lists, {"Ab", "Abcdefghi"});
  Generator generator(1);
  for (int tried = 0; tried < 200; ++tried) {
    const std::string name = suggest_name(fragments, race_named("nord"), Gender::male, generator);
    EXPECT_TRUE(name.size() <= 18 && name.starts_with("Ab") && name.ends_with("sen")) << name;
  }
}

}  // namespace
}  // namespace muster::arena
