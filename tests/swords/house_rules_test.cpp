#include "swords/player.hpp"

namespace muster::swords {
namespace {

Player under(std::string_view example) {
  return Player(json(R"({"game": "swords", "race": "human"})"), json(project_file(example)));
}

std::string fault_in(std::string_view rules) { return failure_text(test_game().tables(json(rules))); }

TEST(HouseRules, AddChangeAndRemoveRows) {
  Player player = under("rules/examples/heroic.json");
  EXPECT_EQ(player.budget("pcp").total, 20);
  EXPECT_EQ(player.enabled("power_level"), Texts{"heroic"});
  player.set({"pcp.race=2", "pcp.boons_banes=5", "pcp.proficiencies=2", "pcp.wealth=2"});
  EXPECT_EQ(player.enabled("race"), (Texts{"human", "dwarf", "zell", "half-giant"}));
  player.set({"race=half-giant", "boons.lucky=2", "boons.brave=1", "class_and_wealth=peasant",
              "school=town-watch", "inventory.lantern=1",
              R"x(packets+={"id": "minstrel", "picks": ["Lute", "History"]})x"});
  EXPECT_EQ(player.budget("boons_banes").spent, 5 + 2);
  EXPECT_EQ(player.budget("money").spent, 240 + 24);
  EXPECT_TRUE(player.sheet_has(R"x({"attributes": {"str": 3}, "skills": {"Performance (Lute)": 2}})x"));
  EXPECT_EQ(player.warnings("file"), Texts{});
}

TEST(HouseRules, MagicStartsAtZeroAndCostsAPointALevel) {
  Player player = under("tests/cases/hedge-magic.json");
  EXPECT_EQ(player.min("pcp.magic"), 0);
  EXPECT_EQ(player.min("attributes.gnosis"), 0);
  EXPECT_EQ(player.left("pcp"), 18 - 6);
  player.set({"attributes.gnosis=3", "attributes.str=3"});
  EXPECT_EQ(player.budget("attributes").spent, 3 + 2);
}

TEST(HouseRules, AFaultIsNamedByItsPath) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"edition": "beta-3"})", "edition: "},
      {R"({"power_level": "godly"})", "power_level: "},
      {R"({"options": {"packet_policy": "thrifty"}})", "options.packet_policy: "},
      {R"({"tables": {"races": {"dwarf": {"tier": "high"}}}})", "tables.races.dwarf.tier: "},
      {R"({"tables": {"races": {"dwraf": null}}})", "tables.races.dwraf: "},
      {R"({"tables": {"races": {"dwarf": {"modifiers": {"luck": 1}}}}})",
       "tables.races.dwarf.modifiers.luck: "},
      {R"({"tables": {"boons": {"brave": {"costs": []}}}})", "tables.boons.brave.costs: "},
      {R"({"tables": {"categories": {"skills": {"by_pcp": [6, 9]}}}})", "tables.categories.skills.by_pcp: "},
      {R"({"tables": {"attributes": {"str": null}}})", "tables.attributes"},
      {R"({"tables": {"packets": {"guard": {"grants": [{"skill": "Napping"}]}}}})",
       "tables.packets.guard.grants[0].skill: "},
      {R"({"tables": {"items": {"longbow": {"price": "cheap"}}}})", "tables.items.longbow.price: "},
  };
  for (const auto& [rules, path] : faults) EXPECT_TRUE(fault_in(rules).starts_with(path)) << fault_in(rules);
}

TEST(HouseRules, TheReportSaysWhatWasChanged) {
  const Player player{"rules.options.packet_policy=choosy", "rules.tables.boons.brave.costs=[1]"};
  const std::string said = player.character().report().rules_text;
  EXPECT_TRUE(mentions(said, "Beta 2.0"));
  EXPECT_TRUE(mentions(said, "only while it wastes nothing"));
  EXPECT_TRUE(mentions(said, "the boon Brave costs 1, not 3"));
}

TEST(HouseRules, OneCharactersPatchDoesNotReachAnother) {
  const Player patched{"rules.tables.boons.brave.costs=[1]", "boons.brave=1"};
  const Player plain{"boons.brave=1"};
  EXPECT_EQ(patched.budget("boons_banes").spent, 1);
  EXPECT_EQ(plain.budget("boons_banes").spent, 3);
}

}  // namespace
}  // namespace muster::swords
