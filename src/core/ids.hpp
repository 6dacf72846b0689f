#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/json.hpp"
#include "core/random.hpp"

// Ids that last. A new thing gets a random one. What has none gets one worked out from its content, so that
// two copies of a file agree. Stored files depend on these hashes, so they never change.
namespace muster {

/// The same for objects whose keys are only in another order.
std::uint64_t fingerprint(const Json& value);

/// Ten letters and digits. The first is a letter, so that it is never taken for a place in a list.
std::string id_from(std::uint64_t bits);

/// The object's `id`, or nothing.
std::string_view id_in(const Json& object);

/// Ids for new things. The engine has no entropy of its own, so the apps bring it.
class NewIds {
 public:
  explicit NewIds(std::uint64_t entropy) : random_(entropy) {}

  std::string next() { return id_from(random_.next()); }

  std::string next(auto is_taken) {
    std::string id = next();
    while (is_taken(id)) id = next();
    return id;
  }

 private:
  Random random_;
};

/// The id of each entry of a list in turn: its own, or one worked out from it and the equal entries before
/// it.
class EntryIds {
 public:
  std::string of(const Json& entry);

 private:
  std::unordered_map<std::uint64_t, std::uint64_t> seen_;
};

/// Takes out the ids that EntryIds would give again, for a file that has no room for them.
void drop_derived_ids(Json::Array& entries);

}  // namespace muster
