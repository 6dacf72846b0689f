// Every spelling of an edit gives the same character, or the same kind of refusal.
#include "support/spellings.hpp"
#include "core/json_write.hpp"
#include "core/random.hpp"
#include "swords/player.hpp"

namespace muster::swords {
namespace {

/// The file's key with the change made by hand, as a user would write it whole.
std::optional<Edit> whole_key(const Character& character, const NumberField& field, Amount value) {
  const std::string_view group = field.name.group;
  const std::string key(group == "skills" ? "bought_skills" : group == "bought_assets" ? "assets" : group);
  Json file = character.file();
  Json stored = file.slot(key);
  if (field.name.id.empty()) return std::nullopt;
  if (!stored.as_array()) {
    const Amount bought = group == "skills" ? value - field.min : value;
    if (bought < 0) return std::nullopt;
    stored.slot(field.name.id) = bought;
    return Edit{key, stored};
  }
  // A list can be written by hand where entries are only added to it.
  const bool is_ranked = group == "boons" || group == "banes";
  if (value <= field.value || ((is_ranked || group == "inventory") && field.value > 0) ||
      (is_ranked && value > 1))
    return std::nullopt;
  Json entry = Json()
                   .add(key == "assets" ? "size" : "id", field.name.id)
                   .add_if_any("bought", group == "bought_assets");
  if (group == "inventory") entry.add("quantity", value);
  for (Amount count = group == "inventory" ? 1 : value - field.value; count > 0; --count) stored.push(entry);
  return Edit{key, stored};
}

std::vector<Edit> number_spellings(const Character& character, const NumberField& field, Amount value) {
  std::vector<Edit> edits = spellings_of_number(field, value);
  if (field.name.group == "skills" && value >= field.min)
    edits.push_back({say("bought_skills.{}", field.name.id), value - field.min});
  const std::optional<Edit> whole = whole_key(character, field, value);
  if (!whole) return edits;
  edits.push_back(*whole);
  const Json::Array* list = whole->value.as_array();
  if (list && (value == field.value + 1 || field.name.group == "inventory"))
    edits.push_back({whole->field, list->back(), Edit::Action::append});
  return edits;
}

TEST(Spellings, OfAnEditAllGiveTheSameResult) {
  constexpr std::array groups{"pcp",       "pcp",          "attributes",   "attributes", "boons",
                              "banes",     "packets",      "skills",       "assets",     "bought_assets",
                              "inventory", "school_level", "proficiencies"};
  Outcomes outcomes;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    Json start =
        json(R"({"race": "human", "power_level": "high", "school": "soldier", "social_class": "high-freeman",
                          "pcp": {"attributes": 3, "boons_banes": 4, "skills": 2, "wealth": 5, "proficiencies": 3}})");
    start.add("rules",
              Json().add("options", Json().add("packet_policy", seed % 2 == 0 ? "choosy" : "lenient")));
    std::unique_ptr<Character> character = value_of(test_game().open(start, {}));
    for (int step = 0; step < 50; ++step) {
      Fields fields = character->fields();
      const std::string_view group = random.pick(groups);
      std::erase_if(fields.numbers, [&](const NumberField& field) { return field.name.group != group; });
      const NumberField& field = random.pick(fields.numbers);
      const Amount value = std::clamp<Amount>(
          random.pick(std::array{field.value + 1, field.value - 1, field.max, field.max + 1, field.min - 1}),
          0, 12);
      expect_one_result(*character, number_spellings(*character, field, value), outcomes);

      const ChoiceField& choice = *fields.choice({random.pick(
          std::array{"power_level", "race", "social_class", "wealth", "class_and_wealth", "school"})});
      const std::string_view option = random.pick(choice.options).id;
      expect_one_result(*character, spellings_of_option(choice, option), outcomes);

      // Now and then by force, so that characters that break the rules are edited too.
      const Edit next = step % 7 == 6 ? Edit{choice.name.text(), option} : Edit{field.name.text(), value};
      if (auto edited = character->edited(next, step % 5 == 4)) character = std::move(*edited);
    }
  }
  EXPECT_GT(outcomes.made, 100);
  EXPECT_GT(outcomes.refused, 100);
}

TEST(Spellings, AWholeMapMeetsTheLimitsOfItsFields) {
  Player player{"pcp.attributes=10"};
  player.force({"attributes.str=9"});
  EXPECT_TRUE(mentions(player.refusal("attributes.str=12"), "above the maximum"));
  EXPECT_TRUE(mentions(player.refusal(R"(attributes={"str": 12})"), "above the maximum"));
  EXPECT_TRUE(mentions(player.refusal(R"(attributes={"str": 12, "agi": 2})"), "above the maximum"));
  player.set({R"(attributes={"str": 8, "agi": 2})"});
}

TEST(Spellings, PointsFreedInOnePlacePayForAnother) {
  // 1 PCP gives 22 points, and these take 7 + 7 + 7.
  Player player{"attributes.str=8", "attributes.agi=8", "attributes.end=8"};
  ASSERT_EQ(player.max("attributes.wit"), 2);
  player.set({R"(attributes={"wit": 8, "agi": 8, "end": 8})"});
  EXPECT_TRUE(mentions(player.refusal(R"(attributes={"wit": 8, "agi": 8, "end": 8, "str": 2, "per": 2})"),
                       "more than"));
}

TEST(Spellings, NoChoiceIsJudgedAsTheDefaultThatItMeans) {
  // Peasant and Peasant take 2 PCP, and a Slave with a Peasant's wealth would take 4.
  const Player player{"pcp.wealth=2", "class_and_wealth=peasant"};
  for (const char* edit :
       {"social_class=slave-exile", "social_class=none", "social_class=null", "social_class="})
    EXPECT_TRUE(mentions(player.refusal(edit), "needs 4 PCP")) << edit;
}

TEST(Spellings, ARefusalHasWordsWithoutIdsOrBareLimits) {
  const Player player{"attributes.str=8"};
  const auto plain = [&](std::string_view edit) {
    return plain_text(player.character().edited(value_of(parse_edit(edit)), false).error());
  };
  EXPECT_EQ(plain("attributes.str=x"), R"(This must be a whole number, not "x".)");
  EXPECT_EQ(plain("attributes.str=9"), *player.field("attributes.str").find("reason")->as_string());
  EXPECT_TRUE(mentions(player.refusal("nmae=null"), R"(Did you mean "name")"));
}

TEST(Spellings, NumbersCountUpAndDownAndListsLoseEntriesByName) {
  Player player{"attributes.str+=3",       "attributes.Strength-=1", "skills.riding+=2",
                "bought_skills.Riding-=1", "pcp.wealth=5",           "class_and_wealth=high-freeman",
                "assets.minor=1",          "assets-=minor"};
  EXPECT_TRUE(player.sheet_has(R"({"attributes": {"str": 3}, "skills": {"Riding": 1}, "assets": []})"));
  player.set({R"(inventory+={"name": "Rope", "price": "1 sp"})", "inventory[0].quantity+=2"});
  EXPECT_EQ(player.budget("money").spent, 3 * copper_per_silver);
}

}  // namespace
}  // namespace muster::swords
