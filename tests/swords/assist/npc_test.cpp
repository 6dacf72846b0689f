#include <set>

#include "core/json_write.hpp"
#include "swords/assist/samples.hpp"
#include "swords/present/sheet.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

void expect_fit_for_the_table(const SwordsCharacter& character, bool weak = false) {
  const Build& build = character.build();
  const Report report = character.report();
  for (const auto* issues : {&report.errors, &report.warnings}) {
    for (const Issue& issue : *issues) EXPECT_TRUE(weak && issue.code == "unspent") << issue.message;
  }
  EXPECT_NE(build.choices.name, "");
  EXPECT_TRUE(weak || build.choices.school_level > 0);
  const Stats stats = stats_of(build);
  Amount weapons = 0;
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (!thing.item->is_weapon()) continue;
    weapons += thing.item->kind == ItemKind::melee ? 1 : 0;
    EXPECT_TRUE(is_proficient(build, *thing.item)) << thing.name;
    EXPECT_LE(thing.item->required_strength.value_or(0), stats[attribute::strength]) << thing.name;
  }
  EXPECT_GT(weapons, 0);
  for (const Protection& part : armour_of(build)) EXPECT_LE(part.pieces.size(), 1U) << part.location->name;
  EXPECT_LE(load_of(build, stats).level, 1);
  EXPECT_GE(load_of(build, stats).mobility, 3);
}

TEST(Npc, EveryRoleRaceAndPowerLevelGivesOneFitForTheTable) {
  std::set<std::string> different;
  Amount made = 0;
  for (const std::string_view edition : {"beta-2.0", "release-1.0"}) {
    const auto blank = swords_character(Json().add("rules", Json().add("edition", edition)));
    const Tables& tables = blank->build().tables;
    for (const PowerLevel& level : tables.power_levels) {
      for (const Race& race : tables.races) {
        for (const Role& role : tables.casting->roles) {
          const std::string seed = say("{} {} {} {}", edition, level.id, race.id, role.id);
          const auto maker = NpcMaker::open(blank->build(), {seed, role.id, race.id, level.id});
          // Tier 4 takes 6 PCP and tier 5 takes 8.
          ASSERT_EQ(maker.has_value(), race.tier < 4 || level.max_per_category >= 2 * race.tier - 2) << seed;
          for (Amount number = 0; maker && number < sample_count(1); ++number, ++made) {
            Json file = blank->with(value_of(maker->make(number)).choices)->file();
            SCOPED_TRACE(testing::Message() << seed << ' ' << file);
            expect_fit_for_the_table(*swords_character(file), role.weak);
            file.erase("name");
            different.insert(to_line(file));
          }
        }
      }
    }
  }
  EXPECT_GE(std::ssize(different) * 100, made * 99);
}

TEST(Npc, IsLegalAndWholeUnderOtherOptionsAndHouseRules) {
  for (Amount seed = 0; seed < sample_count(200); ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const auto character = npc(random_rules(random), {.seed = std::to_string(seed)});
    EXPECT_EQ(error_texts(*character), Texts{}) << seed;
    EXPECT_EQ(unspent_texts(*character), Texts{}) << seed;
  }
}

Amount total_of(const std::string& role, std::string_view group, std::string_view key) {
  Amount total = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Json sheet = npc({}, {.seed = std::to_string(seed), .role = role, .race = "human"})->sheet();
    if (const Json* level = sheet.find(group)->find(key)) total += *level->as_integer();
  }
  return total;
}

TEST(Npc, SuitsItsRole) {
  EXPECT_GT(total_of("scholar", "attributes", "int"), total_of("soldier", "attributes", "int") + 40);
  EXPECT_GT(total_of("soldier", "attributes", "str"), total_of("scholar", "attributes", "str") + 40);
  EXPECT_GT(total_of("duellist", "derived", "cp"), total_of("merchant", "derived", "cp") + 60);
  EXPECT_GE(total_of("thief", "skills", "Thievery"), 20 * 3);
  EXPECT_GE(total_of("knight", "skills", "Riding"), 20 * 2);
}

TEST(Npc, APowerLevelThatIsAskedForWinsOverTheTables) {
  const Json rules = json(R"({"power_level": "medium", "options": {"packet_policy": "choosy"}})");
  const auto foe = swords_character(npc(rules, {.seed = "1", .power_level = "epic"})->file());
  EXPECT_EQ(foe->build().power_level.id, "epic");
  EXPECT_EQ(foe->build().budgets.pcp.spent, 26);
  EXPECT_EQ(foe->build().rules.options.packet_policy, PacketPolicy::choosy);
  EXPECT_EQ(error_texts(*foe), Texts{});
  EXPECT_EQ(npc(rules, {.seed = "1"})->build().power_level.id, "medium");
}

TEST(Npc, HouseRulesAddRolesAndNames) {
  const Json rules = json(R"({"tables": {
      "roles": {"sailor": {"name": "Sailor", "packets": ["sailor"], "weapons": [["cutlass"]]}},
      "peoples": {"human": {"given_names": ["Jack"], "family_names": ["Tar"]}}}})");
  const Json file = npc(rules, {.seed = "1", .role = "Sailor", .race = "human"})->file();
  EXPECT_TRUE(includes(
      file,
      json(R"({"name": "Jack Tar", "inventory": [{"id": "cutlass", "quantity": 1, "carry": "held"}]})")));
  EXPECT_EQ(file.find("packets")->as_array()->front(), json(R"({"id": "sailor"})"));
}

TEST(Npc, AMistakeInARoleIsNamedByItsPath) {
  const Json rules =
      json(R"({"tables": {"roles": {"sailor": {"name": "Sailor", "weapons": [["cutlas"]]}}}})");
  EXPECT_TRUE(
      mentions(failure_text(test_game().open(json("{}"), rules)), "tables.roles.sailor.weapons[0][0]"));
}

TEST(Npc, NeedsNoBanesWhereThereAreNoneToTake) {
  const auto blank = swords_character(json("{}"));
  Json banes;
  for (const Perk& bane : blank->build().tables.banes) banes.add(bane.id, Json());
  const Json rules = Json().add("tables", Json().add("banes", banes));
  for (int seed = 0; seed < 20; ++seed)
    EXPECT_EQ(error_texts(*npc(rules, {.seed = std::to_string(seed)})), Texts{});
}

TEST(Npc, DoesWithoutWhatHouseRulesRemove) {
  const Json rules =
      json(R"({"tables": {"skills": {"history": null}, "items": {"quarterstaff": null, "poignard": null,
      "knife-small": null, "club-medium-rod": null}, "packets": {"academic": null}, "boons": {"literate": null},
      "races": {"human": null}, "assets": {"minor": null}}})");
  expect_fit_for_the_table(*npc(rules, {.seed = "1", .role = "scholar"}));
}

}  // namespace
}  // namespace muster::swords
