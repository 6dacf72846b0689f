#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "support/json_testing.hpp"

namespace muster {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

TEST(JsonParse, ReadsFilesAsPeopleSaveThem) {
  const Json clean = Json().add("a", Json::Array{"é🐉 // /*", 2});
  for (const std::string& text : {
           std::string("\xEF\xBB\xBF{\"a\": [\"é🐉 // /*\", 2]}"),
           std::string("// note\r\n{\r\n\"a\": [\"é🐉 // /*\", /* two */ 2,],\r\n} // end"),
           utf16(u"\uFEFF{\"a\": [\"é🐉 // /*\", 2]}", false),
           utf16(u"\uFEFF{\"a\": [\"é🐉 // /*\", 2]}", true),
           utf16(u"{\"a\": [\"é🐉 // /*\", 2]}", false),
       }) {
    EXPECT_EQ(json(text), clean);
  }
}

TEST(JsonParse, DecodesUtf16SplitAnywhere) {
  const std::string bytes = utf16(u"\uFEFFa🐉b", false);
  for (std::size_t split = 2; split < bytes.size(); ++split) {
    Decoder decoder;
    const std::string first = decoder.decode(bytes.substr(0, split));
    EXPECT_EQ(first + decoder.decode(bytes.substr(split)), "a🐉b");
  }
}

TEST(JsonParse, PointsAtHalfAPairInUtf16) {
  for (const char16_t half : {char16_t{0xD83D}, char16_t{0xDC09}}) {
    const std::string bytes = utf16(u"\uFEFF[\"a" + std::u16string{half} + u"b\"]", false);
    EXPECT_TRUE(mentions(failure_text(parse_json(bytes)), "line 1, column 4: this is not UTF-8"));
  }
}

TEST(JsonParse, NamesThePlaceAndTheCause) {
  EXPECT_EQ(failure_text(parse_json(" \n")), "it is empty.");
  EXPECT_EQ(failure_text(parse_json("{\n\"a\": [1,")),
            "line 2, column 9: the JSON ends too early. Was the file cut off?");
  EXPECT_TRUE(
      mentions(failure_text(parse_json("{\n\"a\": \"Ren\xE9\"}")), "line 2, column 10: this is not UTF-8"));
  EXPECT_TRUE(mentions(failure_text(parse_json("{\"a\": 1\n \"b\": 2}")), "line 2"));
  EXPECT_TRUE(
      mentions(failure_text(parse_json(R"({"a": [{"b": 1, "b": 2}]})")), "a[0].b: this key is given twice"));
  EXPECT_TRUE(mentions(failure_text(parse_json("{\"a\": 1e999}")), "too large"));
  EXPECT_TRUE(mentions(failure_text(parse_json(std::string("{}\0{", 4))), "zero byte"));
}

TEST(JsonParse, HoldsEachLimitExactly) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_TRUE(parse_json(nested(32)));
  EXPECT_TRUE(mentions(failure_text(parse_json(nested(33))), "more than 32 deep"));

  const auto list = [](std::size_t size) { return to_line(Json().add("a", Json::Array(size, 0))); };
  EXPECT_TRUE(parse_json(list(2000)));
  EXPECT_EQ(failure_text(parse_json(list(2001))), "a: has more than 2000 entries, which is the limit.");

  EXPECT_TRUE(parse_json("{}" + std::string(1048574, ' ')));
  EXPECT_EQ(parse_json("{}" + std::string(1048575, ' ')).error().kind, Failure::Kind::too_large);
}

TEST(JsonParse, FindsComments) {
  EXPECT_EQ(comments_in("// one\n{\"a\": \"// no\" /* two */} // three"),
            (std::vector<std::string>{"one", "two", "three"}));
}

TEST(JsonWrite, EscapesWhatSteersATerminal) {
  EXPECT_EQ(to_line("\x1b[2J\xC2\x9B\"\\\né"), R"("\u001b[2J\u009b\"\\\né")");
}

TEST(JsonWrite, KeepsShortValuesOnOneLine) {
  EXPECT_EQ(to_pretty(json(R"({"b":{"x":1.5,"y":[true,null]},"a":[]})")),
            "{\n  \"b\": {\"x\": 1.5, \"y\": [true, null]},\n  \"a\": []\n}\n");
}

TEST(MergePatch, FollowsRfc7386AndAddsLast) {
  Json target = json(R"({"a": {"b": 1, "c": 2}, "d": [1], "e": 3})");
  merge_patch(target, json(R"({"f": {"g": null}, "a": {"b": null, "z": 9}, "d": [2], "e": null})"));
  EXPECT_EQ(to_line(target), R"({"a":{"c":2,"z":9},"d":[2],"f":{}})");
}

}  // namespace
}  // namespace muster
