#include "core/embedded.hpp"
#include "core/json_parse.hpp"
#include "support/json_testing.hpp"

namespace muster::embedded {
std::span<const EmbeddedFile> swords_rules();

// The quick reader trusts its input, so this is where a slip in a shipped table is caught.
TEST(BuiltInTables, ReadQuicklyAsTheyDoWithEveryCheck) {
  ASSERT_FALSE(swords_rules().empty());
  for (const EmbeddedFile& file : swords_rules()) {
    const Json checked = value_of(parse_json(file.bytes));
    ASSERT_TRUE(comments_in(file.bytes).empty()) << file.name;
    EXPECT_TRUE(file.json() == checked) << file.name;
  }
  const std::string_view odd =
      R"({"a\"b": ["\u00e9\\", "é", -3, 0.5, 1e3, true, false, null, [], {}], "": {"c": 0}})";
  EXPECT_EQ((EmbeddedFile{"odd", odd}.json()), json(odd));
}

}  // namespace muster::embedded
