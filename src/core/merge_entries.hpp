#pragma once

#include <array>
#include <vector>

#include "core/anatomy.hpp"

// Which entries of three versions of a list are the same thing, and in what order the merged ones go.
namespace muster {

class Pairing {
 public:
  enum Version { base, ours, theirs };

  /// An entry in each version. Copies that nothing tells apart count as one thing.
  struct Thing {
    std::string kind;
    std::array<std::vector<const Json*>, 3> copies;
  };

  Pairing(const Anatomy& list, const std::array<const Json::Array*, 3>& versions);

  const std::vector<Thing>& things() const { return things_; }

  /// `merged` has the copies of each thing. They keep our order unless only they changed it, and what one
  /// side alone has follows the entry that it followed there.
  Json::Array in_order(std::vector<Json::Array> merged) const;

 private:
  void follow_changed_marks(Version side);
  bool keeps_order(Version side) const;

  std::vector<Thing> things_;
  /// The thing that each entry of each version is.
  std::array<std::vector<std::size_t>, 3> order_;
};

}  // namespace muster
