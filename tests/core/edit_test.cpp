#include "core/edit.hpp"

#include "core/fields.hpp"
#include "core/json_write.hpp"
#include "support/json_testing.hpp"

namespace muster {
namespace {

std::string after(std::string_view file, std::string_view edit) {
  Json edited = json(file);
  const Result<void> result = edit_by_path(edited, value_of(parse_edit(edit)), "patch.");
  return result ? to_line(edited) : describe(result.error());
}

TEST(Edit, ValuesAreNumbersNamesOrJson) {
  EXPECT_EQ(after("{}", "a=3"), R"({"a":3})");
  EXPECT_EQ(after("{}", "a=1.50"), R"({"a":"1.50"})");
  EXPECT_EQ(after("{}", "a=[Bob] = x"), R"({"a":"[Bob] = x"})");
  EXPECT_EQ(after("{}", R"(a.b={"c": [1]})"), R"({"a":{"b":{"c":[1]}}})");
  EXPECT_TRUE(mentions(failure_text(parse_edit(R"(a+={"id": )")), "ends too early"));
  EXPECT_TRUE(mentions(failure_text(parse_edit("name")), "FIELD=VALUE"));
}

TEST(Edit, ReachesListEntriesByPositionOrName) {
  const char* file = R"({"l":[{"id":"true-grit"},{"name":"Rope"}]})";
  EXPECT_EQ(after(file, "l[1].n=2"), R"({"l":[{"id":"true-grit"},{"name":"Rope","n":2}]})");
  EXPECT_EQ(after(file, "l.True Grit.n=2"), R"({"l":[{"id":"true-grit","n":2},{"name":"Rope"}]})");
  EXPECT_EQ(after(file, "l-=rope"), R"({"l":[{"id":"true-grit"}]})");
  EXPECT_EQ(after(file, "l.0=null"), R"({"l":[{"name":"Rope"}]})");
  EXPECT_EQ(after("{}", "l+=x"), R"({"l":["x"]})");
  EXPECT_TRUE(mentions(after(file, "l[2].n=1"), "there is no entry 2"));
}

TEST(Edit, NullRemovesExceptInAPatch) {
  EXPECT_EQ(after(R"({"a":1})", "a=null"), "{}");
  EXPECT_EQ(after(R"({"patch":{"a":1}})", "patch.a=null"), R"({"patch":{"a":null}})");
}

TEST(Permit, AllowsAStepTowardTheRange) {
  const NumberField over{.name = {"a"}, .value = 7, .min = 1, .max = 4};
  EXPECT_TRUE(permit(over, 6));
  EXPECT_TRUE(permit(over, 1));
  EXPECT_FALSE(permit(over, 8));
  EXPECT_FALSE(permit(over, 0));
}

}  // namespace
}  // namespace muster
