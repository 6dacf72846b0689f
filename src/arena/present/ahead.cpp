#include "arena/present/ahead.hpp"

#include <cmath>

#include "arena/levels.hpp"
#include "arena/odds.hpp"

namespace muster::arena {
namespace {

constexpr int levels_shown = 9;

}  // namespace

Section ahead_section(const Build& build) {
  const int endurance_now = build.attributes()[endurance];
  const HealthGain gain = health_gain(*build.vocation, endurance_now);
  Grid grid{.columns = {{"Level", true}, {"Experience", true}, {"Health to expect", true}, {"Range", true}}};
  for (int gained = 1; gained <= levels_shown && build.level() + gained <= highest_level; ++gained) {
    const int level = build.level() + gained;
    std::vector<std::string> row{std::to_string(level),
                                 rounded_text(static_cast<double>(experience_for(*build.vocation, level))),
                                 "", ""};
    if (const std::optional<int> health = build.health()) {
      row[2] = std::to_string(*health + std::lround(gained * gain.mean()));
      row[3] = say("{} to {}", *health + gained * gain.least, *health + gained * gain.most);
    }
    grid.rows.push_back(std::move(row));
  }
  std::string note =
      say("With Endurance {}, each level adds {} to {} health. It also gives 3 to 6 bonus points.",
          endurance_now, gain.least, gain.most);
  if (const int earned = level_at(*build.vocation, build.experience()); earned > build.level())
    note += say(" The experience is already enough for level {}, which the game is about to grant.", earned);
  return {"What lies ahead", {std::move(grid), Note{std::move(note)}}};
}

Json ahead_json(const Build& build) {
  const HealthGain gain = health_gain(*build.vocation, build.attributes()[endurance]);
  Json ahead;
  if (build.level() < highest_level)
    ahead.add("next_level_at", experience_for(*build.vocation, build.level() + 1));
  ahead.add("health_per_level", Json().add("min", gain.least).add("max", gain.most));
  return ahead;
}

}  // namespace muster::arena
