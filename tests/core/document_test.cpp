#include "core/document.hpp"

#include "support/json_testing.hpp"

namespace muster {
namespace {

Document everywhere(const std::string& text) {
  const Grid grid{{{text}, {text}, {text}, {text}, {text}}, {{text, text, text, text, text}}};
  const Fact fact{text, text, text};
  return {text, text, "", {{text, {Tiles{{fact}}, Facts{{fact}}, grid, Note{text}}}}, text};
}

TEST(Render, TextStaysTextInEveryFormat) {
  const Document page = everywhere("<b>&\"\x1b[31m|*x*");
  for (const Format format : {Format::text, Format::markdown, Format::html}) {
    EXPECT_FALSE(mentions(render(page, format), "\x1b"));
  }
  EXPECT_FALSE(mentions(render(page, Format::html), "<b>"));
  EXPECT_TRUE(mentions(render(page, Format::html), "<h1>&lt;b&gt;&amp;&quot;\\x1b[31m|*x*</h1>"));
  EXPECT_FALSE(mentions(render(page, Format::markdown), "<b>"));
  EXPECT_TRUE(mentions(render(page, Format::markdown), R"(# &lt;b&gt;&amp;"\\x1b\[31m\|\*x\*)"));
}

TEST(Render, AlignsWideCharactersAndDropsEmptyParts) {
  const Grid grid{{{"Name"}, {"Unused"}, {"N", true}}, {{"李", "", "1"}, {"abcde", "", "20"}}};
  const Document page{.title = "T", .sections = {{"Empty", {Grid{{{"A"}}}}}, {"Full", {grid}}}};
  EXPECT_EQ(render(page, Format::text), "T\n\nFull\n  Name    N\n  李      1\n  abcde  20\n");
}

TEST(Render, WrapsToTheWidth) {
  const Document page{
      .sections = {{.blocks = {Facts{{{"Key", "one two three four five six seven eight"}}}}}}};
  EXPECT_EQ(render(page, Format::text, {.width = 30}),
            "\n  Key  one two three four five\n       six seven eight\n");
}

}  // namespace
}  // namespace muster
