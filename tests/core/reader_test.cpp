#include "core/reader.hpp"

#include "core/message.hpp"
#include "core/table.hpp"
#include "support/json_testing.hpp"

namespace muster {
namespace {

std::string quantity_of(std::string_view text) {
  const Json file = json(text);
  Findings findings;
  const Amount value = Reader(file, findings, "n").quantity();
  return findings.failed() ? describe(findings.failure().value()) : std::to_string(value);
}

TEST(Reader, ReadsNumbersAsTheyAreTyped) {
  for (const char* three : {"3", "3.0", "\"3\"", "\" 3.0 \"", "\"+3\"", "0.3e1"})
    EXPECT_EQ(quantity_of(three), "3") << three;
  EXPECT_EQ(quantity_of("\"1,000\""), "1000");
}

TEST(Reader, RefusesWhatIsNoQuantity) {
  for (const std::string bad : {"1.5", "true", "\"three\"", "\"1,5\"", "\"\""})
    EXPECT_EQ(quantity_of(bad), "n: must be a whole number, not " + bad + ".");
  EXPECT_EQ(quantity_of("-1"), "n: must be 0 or more, not -1.");
  for (const std::string large : {"4294967297", "1000001"})
    EXPECT_EQ(quantity_of(large), "n: must be at most 1,000,000, not " + large + ".");
}

TEST(Reader, CountsCharactersNotBytes) {
  std::string name;
  for (int i = 0; i < 200; ++i) name += "李";
  Findings findings;
  EXPECT_EQ(Reader(Json(name), findings).name(), name);
  Reader(Json(name + "x"), findings, "name").name();
  EXPECT_EQ(describe(findings.failure().value()), "name: has 201 characters; the limit is 200.");
}

TEST(Reader, KeepsUnknownKeysAndSuggestsAKnownOne) {
  const Json file = json(R"({"nmae": "A", "race": "b"})");
  Findings findings;
  Reader reader(file, findings);
  reader["name"];
  reader["race"];
  EXPECT_EQ(reader.unknown_members(), json(R"({"nmae": "A"})"));
  EXPECT_TRUE(mentions(findings.warnings().at(0).message, "Did you mean \"name\"?"));
}

TEST(Reader, HasPlainWordsBesideThePath) {
  const Json file =
      json(R"({"inventory": [{"swing": {}, "tags": [1, []]}], "rules": {"max_rerolls": "many"}})");
  Findings findings;
  Reader reader(file, findings);
  Reader item = reader["inventory"].elements().at(0);
  item["swing"]["type"].required();
  item["tags"].names();
  reader["rules"]["max_rerolls"].modifier();
  const Failure failure = findings.failure().value();
  EXPECT_EQ(failure.problems.at(0).path, "inventory[0].swing.type");
  EXPECT_EQ(plain_text(failure),
            "Swing type is missing.\nTags, entry 2, must be text, not a list.\n"
            "Max rerolls must be a whole number, not \"many\".");
}

TEST(Table, SearchesOnlySoMuchForOneFile) {
  Table<Named> table("race");
  for (int at = 0; at < 2'000; ++at) table.add({say("race-{}", at), say("Race {}", at)});
  Findings findings;
  int hints = 0;
  for (int at = 0; at < 2'000; ++at)
    hints += table.refer(say("rcae-{}", at), findings).unknown->message.ends_with('?') ? 1 : 0;
  EXPECT_GT(hints, 0);
  EXPECT_LT(hints, 10);
}

TEST(Table, FindsByIdOrNameInAnyCase) {
  Table<Named> table("race");
  table.add({"dwarf", "Dwarf"});
  table.add({"elf", "Élan’s Folk"});
  EXPECT_EQ(table.find(" DWARF\u00A0")->index, 0U);
  EXPECT_EQ(table.find("élan's  folk")->index, 1U);
  EXPECT_FALSE(table.find("dwraf"));
  EXPECT_EQ(table.unknown("dwraf").message, R"(There is no race "dwraf". Did you mean "dwarf"?)");
}

TEST(Money, ReadsAndWritesCoins) {
  EXPECT_EQ(parse_money("1 gp 2 sp 6 cp")->copper, 240 + 24 + 6);
  EXPECT_EQ(parse_money(" 1.5GP, 3 Silver ")->copper, 360 + 36);
  EXPECT_EQ(parse_money("1,500 gp")->copper, 360000);
  for (const char* bad : {"5", "-1 gp", "0.5 cp", "gp", "1 xp", "1,5 gp", ""})
    EXPECT_FALSE(parse_money(bad)) << bad;
  EXPECT_EQ(to_text(Money{246}), "1 gp 6 cp");
  EXPECT_EQ(to_text(Money{-24}), "-2 sp");
}

}  // namespace
}  // namespace muster
