#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "arena/portraits/outline.hpp"
#include "arena/portraits/portrait.hpp"

namespace muster::arena {
namespace {

std::vector<std::string> every_portrait() {
  std::vector<std::string> all;
  for (int race = 0; race < 8; ++race) {
    for (const bool female : {false, true}) {
      for (int face = 0; face < 10; ++face) all.push_back(portrait_svg(race, female, face));
    }
  }
  return all;
}

/// Each piece of `text` that stands between `before` and the next `after`.
std::vector<std::string> between(const std::string& text, const std::string& before, char after) {
  std::vector<std::string> pieces;
  for (std::size_t at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
    at += before.size();
    pieces.push_back(text.substr(at, text.find(after, at) - at));
  }
  return pieces;
}

TEST(Portraits, DifferInTheirShapesAndNotOnlyInColour) {
  std::set<std::vector<std::string>> drawings;
  for (const std::string& svg : every_portrait()) drawings.insert(between(svg, " d=\"", '"'));
  EXPECT_EQ(drawings.size(), 160);
}

TEST(Portraits, HaveNoStyles) {
  for (const std::string& svg : every_portrait()) EXPECT_EQ(svg.find("style"), std::string::npos);
}

TEST(Portraits, ReferOnlyToTheirOwnIdsAndShareNone) {
  std::set<std::string> taken;
  for (const std::string& svg : every_portrait()) {
    const std::vector<std::string> ids = between(svg, " id=\"", '"');
    const std::vector<std::string> used = between(svg, "url(#", ')');
    EXPECT_EQ(std::set(used.begin(), used.end()), std::set(ids.begin(), ids.end()));
    for (const std::string& id : ids) EXPECT_TRUE(taken.insert(id).second) << id;
  }
}

TEST(Portraits, ExistOnlyForTheGamesRacesAndFaces) {
  EXPECT_EQ(portrait_svg(-1, false, 0), "");
  EXPECT_EQ(portrait_svg(8, false, 0), "");
  EXPECT_EQ(portrait_svg(0, true, -1), "");
  EXPECT_EQ(portrait_svg(0, true, 10), "");
}

TEST(Outline, CompletesAHalfByReturningAlongItsMirrorImage) {
  EXPECT_EQ(art::Outline("M0 1C2 3 4 5 6 7Q8 9 0.5 10").completed().path(),
            "M0 1C2 3 4 5 6 7Q8 9 0.5 10L-0.5 10Q-8 9 -6 7C-4 5 -2 3 0 1");
}

TEST(Outline, BrushesACurveToTheGivenWidth) {
  // Control points 2 to either side put the curves 1 to either side.
  EXPECT_EQ(art::Outline("M0 0Q5 0 10 0").brushed(20).path(), "M0 0Q5 -2 10 0Q5 2 0 0");
}

TEST(Outline, GivesALonePointALengthSoThatItIsDrawn) {
  EXPECT_EQ(art::Outline("M1 2M3 4L5 6").moved(1, -1).path(), "M2 1h0M4 3L6 5");
}

}  // namespace
}  // namespace muster::arena
