#include "swords/combat/landing.hpp"

#include "core/text.hpp"
#include "swords/combat/dice.hpp"

namespace muster::swords {

Result<Landing> roll_landing(const Tables& tables, std::string_view zone, Random& random) {
  const Table<TargetZone>& zones = tables.combat->target_zones;
  Landing landing;
  if (const auto id = zones.find(zone)) {
    landing.zone = &zones[*id];
  } else if (fold(zone) == "missile") {
    landing.missile_die = random.between(1, die_faces);
    for (const TargetZone& row : zones) {
      if (!landing.zone && std::ranges::count(row.missile_rolls, *landing.missile_die) > 0)
        landing.zone = &row;
    }
  } else {
    return unreadable("zone", zones.unknown(zone).message);
  }
  if (!landing.zone) return landing;
  landing.die = random.between(1, die_faces);
  if (!landing.zone->d10.empty())
    landing.location = &tables.hit_locations[at_level(landing.zone->d10, landing.die)];
  return landing;
}

}  // namespace muster::swords
