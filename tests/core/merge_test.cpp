#include "core/merge.hpp"

#include <algorithm>

#include "core/ids.hpp"
#include "core/merge_prose.hpp"
#include "support/json_testing.hpp"

namespace muster {
namespace {

TEST(MergeProse, KeepsWhatEitherTypedAndDropsWhatEitherDeleted) {
  const std::string base = "She is tall and quiet.";
  EXPECT_EQ(merge_prose(base, "She is very tall and quiet.", "She is tall and quiet. Limps.").text,
            "She is very tall and quiet. Limps.");
  EXPECT_EQ(merge_prose(base, "She is quiet.", "He is tall and quiet.").text, "He is quiet.");
  EXPECT_EQ(merge_prose("ab", "abc", "abd").text, "abcd");
  EXPECT_EQ(merge_prose("né", "nés", "énè né").text, "énè nés");
  EXPECT_EQ(merge_prose("a", "a hel", "a hello").text, "a hello");
  EXPECT_FALSE(merge_prose("ab", "abc", "abd").clashed);
}

TEST(MergeProse, HasBothVersionsOfAParagraphThatBothRewrote) {
  const MergedProse merged =
      merge_prose("One.\nShe is tall.\nThree.", "One!\nShe is short.\nThree.", "One.\nShe is huge.\nThree.");
  EXPECT_EQ(merged.text, "One!\nShe is short.\nShe is huge.\nThree.");
  EXPECT_TRUE(merged.clashed);
  EXPECT_EQ(merge_prose("", "Tall.", "Short.").text, "Tall.\nShort.");
}

TEST(MergeProse, NeverMakesANumberThatNeitherWrote) {
  const auto debt = [](const std::string& gold) { return "Owes " + gold + " gp."; };
  for (const auto& [base, ours, theirs] :
       {std::tuple("10", "100", "110"), {"5", "15", "50"}, {"10", "25", "5"}}) {
    const MergedProse merged = merge_prose(debt(base), debt(ours), debt(theirs));
    EXPECT_EQ(merged.text, debt(ours) + "\n" + debt(theirs));
    EXPECT_TRUE(merged.clashed);
  }
}

TEST(MergeProse, LosesNoNewWordAndChangesNothingTheSecondTime) {
  Random random(5);
  int fresh = 0, entangled = 0;
  const auto joined = [](const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += word;
    return text;
  };
  const auto new_word = [&] { return "<" + std::to_string(++fresh) + (random.chance(15) ? ">\n" : "> "); };
  const auto rewritten = [&](std::vector<std::string> words, std::vector<std::string>& added) {
    for (Amount left = random.between(1, 3); left > 0; --left) {
      auto place = words.begin() + random.between(0, std::ssize(words) - 1);
      if (random.chance(40) && std::ranges::count(added, *place) == 0) place = words.erase(place);
      if (random.chance(70)) added.push_back(*words.insert(place, new_word()));
    }
    return joined(words);
  };
  for (int round = 0; round < 2000; ++round) {
    std::vector<std::string> words(10), added;
    std::ranges::generate(words, new_word);
    const std::string base = joined(words), ours = rewritten(words, added), theirs = rewritten(words, added);
    const auto [once, clashed, has_both] = merge_prose(base, ours, theirs);
    SCOPED_TRACE(testing::Message() << base << "|" << ours << "|" << theirs);
    ASSERT_EQ(merge_prose(base, once, theirs).text, once);
    if (!has_both) {
      ASSERT_TRUE(clashed && once == ours && ++entangled < 10);
      continue;
    }
    for (const std::string& word : added) ASSERT_TRUE(mentions(once, word.substr(0, word.size() - 1)));
  }
}

TEST(MergeRules, KeepsEachSidesBansRowsAndPacks) {
  const Merged merged = merge_rules(
      json(R"({"packs": ["magic"], "tables": {"items": {"club": {"price": "1 sp"}}}})"),
      json(R"({"packs": [], "tables": {"races": {"goblin": null}, "items": {"club": {"price": "2 sp"}}}})"),
      json(R"({"packs": ["magic", "everyday-gear"], "options": {"skill_int": "modified"},
               "tables": {"races": {"dwarf": null}, "items": {"club": {"price": "1 sp", "weight": 2}}}})"));
  EXPECT_EQ(merged.file,
            json(R"({"packs": ["everyday-gear"], "tables": {"races": {"goblin": null, "dwarf": null},
      "items": {"club": {"price": "2 sp", "weight": 2}}}, "options": {"skill_int": "modified"}})"));
  EXPECT_TRUE(merged.clashes.empty());
}

TEST(MergeRules, ABanAndAChangeOfOneRowClash) {
  const Json theirs = json(R"({"tables": {"races": {"goblin": {"tier": 2}}}})");
  const Merged merged =
      merge_rules(Json::object(), json(R"({"tables": {"races": {"goblin": null}}})"), theirs);
  EXPECT_EQ(merged.file, json(R"({"tables": {"races": {"goblin": null}}})"));
  ASSERT_EQ(merged.clashes.size(), 1U);
  EXPECT_TRUE(includes(to_json(merged.clashes[0]),
                       json(R"({"label": "Races: Goblin", "ours": "banned", "theirs": "tier 2"})")));
  EXPECT_EQ(take_theirs(rules_anatomy(), merged.file, merged.clashes[0]), theirs);
}

TEST(MergeRules, ARowIsNeverLeftHalfThere) {
  const Merged merged =
      merge_rules(json(R"({"tables": {"races": {"ogre": {"name": "Ogre", "tier": 2}}}})"), Json::object(),
                  json(R"({"tables": {"races": {"ogre": {"name": "Ogre", "tier": 3}}}})"));
  EXPECT_EQ(merged.file, Json::object());
  EXPECT_EQ(merged.clashes.size(), 1U);
}

TEST(Ids, OfEqualEntriesDifferAndCanBeLeftOutAgain) {
  const Json::Array bare = *json(R"([{"a": 1, "b": 2}, {"id": "mine"}, {"b": 2, "a": 1}])").as_array();
  Json::Array named = bare;
  EntryIds ids;
  for (Json& entry : named) {
    const std::string id = ids.of(entry);
    entry.slot("id") = id;
  }
  EXPECT_NE(id_in(named[0]), id_in(named[2]));
  EXPECT_EQ(id_in(named[1]), "mine");
  drop_derived_ids(named);
  EXPECT_EQ(named, bare);
}

}  // namespace
}  // namespace muster
