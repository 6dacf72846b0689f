#include "arena/portraits/portrait.hpp"

#include "arena/portraits/sitter.hpp"

namespace muster::arena {

std::string portrait_svg(int race_id, bool female, int face) {
  if (race_id < 0 || race_id >= art::race_count || face < 0 || face >= art::face_count) return {};
  const std::string id = (female ? "woman" : "man") + std::to_string(race_id * art::face_count + face) + '-';
  return art::paint(art::cast_sitter(race_id, female, face), id);
}

}  // namespace muster::arena
