#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace muster {

/// What tells an entry of a list from the others.
struct Identity {
  /// What it is. An entry that keeps its kind and changes its mark is still the same entry.
  std::string kind;
  /// What tells it from others of its kind, where there can be several.
  std::string mark;
};

/// Three versions of a list.
struct ListVersions {
  Json::Array base;
  Json::Array ours;
  Json::Array theirs;
};

/// Which parts of a file are separate things, so that merging knows when two changes are to the same one.
struct Anatomy {
  enum class Kind {
    parts,    ///< an object has a thing under each key, and anything else is one thing
    record,   ///< like `parts`, but it comes and goes whole, as a row of a table does
    whole,    ///< one thing, whatever is inside
    quiet,    ///< one thing that nobody is asked about
    prose,    ///< text in which each passage is a thing
    entries,  ///< a list of things
  };
  struct Member;

  Kind kind = Kind::parts;
  /// The key "*" stands for any other, and for the entries of a list.
  std::vector<Member> members;

  /// For `entries`, where they are not simply told apart by their content. For an object: two that have
  /// different kinds are not mixed.
  std::function<Identity(const Json&)> identify;

  /// Keys that only make sense together. Where the sides differ in a leading one, all are one thing.
  struct Together {
    std::string_view label;
    std::vector<std::string_view> leading;
    std::vector<std::string_view> following;
  };
  std::optional<Together> together;

  /// For `entries` that can be written in more than one way: says whether the versions need `align`.
  bool (*needs_aligning)(const Json::Array& base, const Json::Array& ours,
                         const Json::Array& theirs) = nullptr;
  /// Rewrites them alike. False where it cannot, which makes the list one thing.
  bool (*align)(ListVersions& versions) = nullptr;

  /// For a file of no fixed shape: the anatomy of this value.
  std::function<const Anatomy&(const Json&)> choose;

  const Anatomy& operator[](std::string_view key) const;
};

struct Anatomy::Member {
  std::string_view key;
  Anatomy anatomy;
};

/// A list of records, in which these keys hold prose.
Anatomy list_of(std::function<Identity(const Json&)> identify,
                const std::vector<std::string_view>& prose = {});

/// For entries that have lasting ids.
Identity by_id(const Json& entry);

/// An object with prose under each key.
Anatomy prose_by_key();

/// A house-rules file of either game.
Anatomy rules_anatomy();

}  // namespace muster
