#include "swords/assist/plan/plan.hpp"

#include <numeric>

#include "swords/assist/plan/planning_mode.hpp"
#include "swords/assist/samples.hpp"

namespace muster::swords {
namespace {

using Split = std::vector<Amount>;

bool pays(const Rulebook& rules, const Choices& choices) {
  const Build build(rules, choices);
  const Budgets& budgets = build.budgets;
  return (!build.race || build.race->tier <= build.points(category::race)) &&
         budgets.attributes.left() >= 0 && budgets.boons_banes.left() >= 0 && budgets.skills.left() >= 0 &&
         budgets.social_class.left() >= 0 && budgets.proficiencies.left() >= 0;
}

/// Counts through every way of giving six categories 1 to `cap` PCP.
std::optional<Split> cheapest_of_every_split(const Rulebook& rules, Choices choices, Amount cap,
                                             Amount pool) {
  std::optional<Split> best;
  Split& split = choices.pcp = Split(6, 1);
  for (std::size_t carry = 0; carry < split.size();) {
    if (const Amount total = std::reduce(split.begin(), split.end()); total <= pool && pays(rules, choices)) {
      best = split;
      pool = total - 1;
    }
    for (carry = 0; carry < split.size() && ++split[carry] > cap; ++carry) split[carry] = 1;
  }
  return best;
}

TEST(Plan, AgreesWithTryingEverySplit) {
  // Only the two lowest power levels are left, so that every split can be tried.
  const Json fewer_levels = json(R"({"power_levels": {"high": null, "epic": null, "awesome": null}})");
  Amount planned = 0;
  Amount unpayable = 0;
  for (Amount seed = 0; seed < sample_count(16); ++seed) {
    SCOPED_TRACE(seed);
    Random random(static_cast<std::uint64_t>(seed));
    const Json rules =
        Json().add("edition", seed % 2 == 0 ? "beta-2.0" : "release-1.0").add("tables", fewer_levels);
    const auto character =
        meddled_with(npc(rules, {.seed = std::to_string(seed), .power_level = "low"}), random, seed % 8);
    const Build& build = character->build();
    const std::optional<Split> best = cheapest_of_every_split(build.rules, build.choices, 6, 18);
    const Result<Plan> found = plan(build.rules, build.choices);
    ASSERT_EQ(found.has_value(), best.has_value()) << failure_text(found);
    ++(best ? planned : unpayable);
    if (!best) continue;
    EXPECT_EQ(found->pcp, *best);
    const bool fits_low = std::reduce(best->begin(), best->end()) <= 14 && std::ranges::max(*best) <= 5;
    EXPECT_EQ(build.tables.power_levels[found->power_level].id, fits_low ? "low" : "medium");
  }
  EXPECT_GT(planned, 0);
  EXPECT_GT(unpayable, 0);
}

Result<Plan> plan_of(std::string_view file) {
  const auto character = swords_character(json(file));
  return plan(character->build().rules, character->build().choices);
}

TEST(Plan, KnowsThatMorePcpCanLowerTheCapOnBanes) {
  // 30 points of banes pay for 15 of boons at 1 PCP. At 2 the cap is 25, and the excess is subtracted.
  constexpr std::string_view file =
      R"({"race": "human", "pcp": {"boons_banes": 4}, "banes": ["blind", "complete-monster"],
                                        "boons": [{"id": "natural-born-killer", "rank": 2}, "brave"]})";
  EXPECT_EQ(value_of(plan_of(file)).pcp, (Split{1, 1, 1, 1, 1, 1}));
  const auto character = swords_character(json(file));
  EXPECT_EQ(Needs(character->build().rules, character->build().choices).shortfall(category::boons_banes, 2),
            5);
}

TEST(Plan, TakesTheLowestPowerLevelWhoseCapIsHighEnough) {
  const Plan found = value_of(plan_of(R"({"race": "star-vampire"})"));
  EXPECT_EQ(found.pcp, (Split{8, 1, 4, 1, 1, 1}));
  EXPECT_EQ(found.power_level.index, 3U) << "epic";
}

TEST(Plan, SaysWhatNoPowerLevelPaysFor) {
  EXPECT_TRUE(mentions(failure_text(plan_of(R"({"bought_skills": {"riding": 40}})")),
                       "No power level can pay for Skills, which at best, with 10 PCP, is 5 points short"));
  EXPECT_TRUE(mentions(failure_text(plan_of(R"({"race": "star-vampire", "social_class": "high-royalty",
                                                "bought_skills": {"riding": 35}})")),
                       "takes 34 PCP"));
}

std::unique_ptr<Character> after(std::unique_ptr<Character> character,
                                 std::initializer_list<std::string_view> edits) {
  for (const std::string_view edit : edits)
    character = value_of(character->edited(value_of(parse_edit(edit)), false));
  return character;
}

TEST(PlanningMode, MovesPcpWithEachChoice) {
  auto character =
      after(in_planning_mode(*swords_character(json("{}"))),
            {"name=Orm", "race=dwarf", "class_and_wealth=freeman", "school=soldier", "school_level=3"});
  EXPECT_EQ(
      *character->file().find("pcp"),
      json(
          R"({"race": 2, "attributes": 1, "boons_banes": 4, "skills": 1, "wealth": 4, "proficiencies": 3})"));
  EXPECT_EQ(error_texts(*character), Texts{});
  character = after(std::move(character), {"race=human"});
  EXPECT_TRUE(includes(character->file(), json(R"({"pcp": {"race": 1}})")));
}

TEST(PlanningMode, IsLimitedByTheWholePool) {
  const auto character = after(in_planning_mode(*swords_character(json("{}"))),
                               {"race=burdinadin", "class_and_wealth=minor-noble"});
  // 4 + 1 + 4 + 1 + 6 + 1 leave one of 18 PCP, which makes 9 skill points, and Intelligence 1 adds 2.
  const Fields fields = character->fields();
  EXPECT_EQ(fields.number({"skills", "riding"})->max, 11);
  EXPECT_TRUE(mentions(fields.number({"skills", "riding"})->reason.text(), "more PCP than Medium allows"));
  EXPECT_TRUE(character->edited({"skills.riding", 11}, false));
  EXPECT_TRUE(
      mentions(failure_text(character->edited({"skills.riding", 12}, false)), "more PCP than Medium allows"));
  EXPECT_TRUE(mentions(failure_text(character->edited({"pcp.skills", 2}, false)), "working out the PCP"));
}

}  // namespace
}  // namespace muster::swords
