#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "core/game.hpp"
#include "core/ids.hpp"
#include "core/merge.hpp"
#include "support/json_testing.hpp"

namespace muster {

/// Gives a random edit of one thing in a character, as `muster set` takes it. No two touch the same thing.
using ThingEdit = std::function<std::string(Random&)>;

/// What must hold of merging in any game, over random edits of one character.
class MergeProperties {
 public:
  MergeProperties(Game& game, const Json& start, std::vector<ThingEdit> things)
      : game_(game), start_(value_of(game.open(start, {}))->file()), things_(std::move(things)) {}

  void check(std::uint64_t seeds) {
    for (std::uint64_t seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      Random random(seed);
      const Json base = edited(start_, edits(things_, random));
      check_separate_things(base, random);
      check_any_things(base, random);
    }
    EXPECT_GT(clashes_, 0U);
  }

 private:
  static std::vector<Edit> edits(std::span<const ThingEdit> things, Random& random) {
    std::vector<Edit> made;
    for (Amount left = random.between(1, 4); left > 0; --left)
      made.emplace_back(value_of(parse_edit(random.pick(things)(random)))).entropy = random.next();
    return made;
  }

  /// An edit of something that is not there is passed over.
  Json edited(const Json& file, std::span<const Edit> edits) const {
    auto character = value_of(game_.open(file, {}));
    for (const Edit& edit : edits) {
      if (auto next = character->edited(edit, true)) character = std::move(*next);
    }
    return character->file();
  }

  Merged merged(const Json& base, const Json& ours, const Json& theirs) const {
    return value_of(game_.merge(base, ours, theirs, {}));
  }

  /// Without the order of lists and keys, and the ids that depend on where an entry was added.
  static Json unordered(Json value) {
    if (Json::Array* list = value.as_array()) {
      for (Json& entry : *list) entry = unordered(entry);
      std::ranges::sort(*list, {}, fingerprint);
    } else if (Json::Object* members = value.as_object()) {
      if (value.find("do")) value.erase("id");
      for (Json::Member& member : *members) member.value = unordered(member.value);
      std::ranges::sort(*members, {}, &Json::Member::key);
    }
    return value;
  }

  void check_separate_things(const Json& base, Random& random) {
    std::vector<ThingEdit> things = things_;
    random.shuffle(things);
    const std::vector<Edit> our = edits(std::span(things).first(things.size() / 2), random);
    const std::vector<Edit> their = edits(std::span(things).subspan(things.size() / 2), random);
    const Json ours = edited(base, our), theirs = edited(base, their);
    const Json both = unordered(edited(ours, their));
    for (const Merged& result : {merged(base, ours, theirs), merged(base, theirs, ours)}) {
      EXPECT_EQ(unordered(result.file), both) << "changes to different things all survive";
      EXPECT_TRUE(result.clashes.empty());
    }
    const Merged undone = merged(ours, merged(base, ours, theirs).file, base);
    EXPECT_EQ(unordered(undone.file), unordered(theirs)) << "undo takes back only its own edit";
    EXPECT_TRUE(undone.clashes.empty());
  }

  void check_any_things(const Json& base, Random& random) {
    const Json ours = edited(base, edits(things_, random)), theirs = edited(base, edits(things_, random));
    EXPECT_EQ(merged(base, ours, base).file, ours) << "one side is unchanged";
    EXPECT_EQ(merged(base, base, theirs).file, theirs) << "one side is unchanged";
    const Merged once = merged(base, ours, theirs);
    EXPECT_EQ(merged(base, once.file, theirs).file, once.file) << "merging twice changes nothing";
    const Merged other_way = merged(base, theirs, ours);
    EXPECT_EQ(once.clashes.size(), other_way.clashes.size());
    clashes_ += once.clashes.size();
    if (std::ranges::any_of(once.clashes, &Clash::is_prose) || once.clashes.empty()) return;
    const Anatomy anatomy = value_of(game_.open(base, {}))->anatomy();
    for (const Clash& clash : once.clashes) {
      EXPECT_NE(clash.ours, clash.theirs) << clash.id;
      const Json taken = take_theirs(anatomy, once.file, clash);
      const std::vector<Clash> left = merged(base, taken, theirs).clashes;
      EXPECT_EQ(std::ranges::count(left, clash.id, &Clash::id) + 1,
                std::ranges::count(once.clashes, clash.id, &Clash::id))
          << "their value can be taken: " << clash.id;
    }
  }

  Game& game_;
  Json start_;
  std::vector<ThingEdit> things_;
  std::size_t clashes_ = 0;
};

/// "FIELD=N" for a random N.
inline ThingEdit number_of(const std::string& field, Amount least, Amount most) {
  return [=](Random& random) { return field + "=" + std::to_string(random.between(least, most)); };
}

/// One of these edits, with a random number in place of any "#".
inline ThingEdit one_of(const std::vector<std::string>& edits) {
  return [=](Random& random) {
    std::string edit = random.pick(edits);
    if (const std::size_t at = edit.find('#'); at != std::string::npos)
      edit.replace(at, 1, std::to_string(random.between(1, 9)));
    return edit;
  };
}

}  // namespace muster
