#include "swords/assist/advice/wearing.hpp"

#include "swords/sections/armour.hpp"

namespace muster::swords {
namespace {

enum class Make { soft, mail, rigid };

Make make_of(const Item& piece) {
  return has_quality(piece, "Mail") ? Make::mail : has_quality(piece, "Hard") ? Make::rigid : Make::soft;
}

bool is_in_full(const Coverage& part) { return std::ranges::count(part.flags, "half") == 0; }

}  // namespace

bool can_wear_together(const Item& one, const Item& other) {
  const bool share_a_slot = one.slot == other.slot;
  if (share_a_slot && (is_helmet(one) || is_visor(one))) return false;
  bool overlap = false;
  bool overlap_in_full = false;
  for (const Coverage& part : one.coverage) {
    const auto shared = std::ranges::find(other.coverage, part.location, &Coverage::location);
    if (shared == other.coverage.end()) continue;
    overlap = true;
    overlap_in_full = overlap_in_full || (is_in_full(part) && is_in_full(*shared));
  }
  if (!overlap || make_of(one) != make_of(other)) return true;
  return make_of(one) == Make::rigid ? !overlap_in_full && &one != &other : !share_a_slot;
}

}  // namespace muster::swords
