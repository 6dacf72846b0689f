#pragma once

#include <string>
#include <vector>

#include "core/anatomy.hpp"

// The only way in which two versions of a file meet. Changes to different things both hold. Where both sides
// changed one thing, ours stands and theirs is shown.
namespace muster {

/// One thing that both sides changed.
struct Clash {
  /// Its place in the file, as "boons.oath.rank".
  std::string id;
  /// In words: what it is, and each side's value. A side that has none is empty.
  std::string label;
  std::string ours;
  std::string theirs;
  bool is_prose = false;
  /// Whether the merged text has both sides' words.
  bool kept_both = false;
  /// A file with only this thing in it: as it was merged, and as they have it. See take_theirs.
  Json before;
  Json after;
};

struct Merged {
  Json file;
  std::vector<Clash> clashes;
};

/// A null `base` says that the two have no version in common.
Merged merge(const Anatomy& anatomy, const Json& base, const Json& ours, const Json& theirs);

/// Settles a clash their way, in whatever the file has since become.
Json take_theirs(const Anatomy& anatomy, const Json& now, const Clash& clash);

/// For house-rules files, whose nulls are bans.
Merged merge_rules(const Json& base, const Json& ours, const Json& theirs);

Json to_json(const Clash& clash);

}  // namespace muster
