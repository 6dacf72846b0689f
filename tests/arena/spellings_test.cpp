#include "support/spellings.hpp"

#include "arena/arena_testing.hpp"
#include "core/random.hpp"

namespace muster::arena {
namespace {

TEST(ArenaSpellings, OfAnEditAllGiveTheSameResult) {
  Outcomes outcomes;
  Random random(1);
  std::unique_ptr<Character> character = value_of(game().open(
      json(
          R"({"class": "mage", "race": "nord", "state": 12345, "rules": {"dice": "documented", "max_rerolls": 3}})"),
      {}));
  for (int step = 0; step < 300; ++step) {
    const Fields fields = character->fields();
    const NumberField& field = random.pick(fields.numbers);
    const Amount value = random.pick(std::array{field.value + 1, field.value - 1, field.max, field.max + 1});
    std::vector<Edit> edits = spellings_of_number(field, value);
    if (field.name.group == "bonus") {
      Json bonus = *character->file().find("bonus");
      bonus.slot(field.name.id) = value;
      edits.push_back({"bonus", bonus});
    }
    expect_one_result(*character, edits, outcomes);
    const ChoiceField& choice = random.pick(fields.choices);
    expect_one_result(*character, spellings_of_option(choice, random.pick(choice.options).id), outcomes);
    if (auto edited = character->edited(edits.front(), step % 9 == 8)) character = std::move(*edited);
  }
  EXPECT_GT(outcomes.made, 100);
  EXPECT_GT(outcomes.refused, 100);
}

}  // namespace
}  // namespace muster::arena
