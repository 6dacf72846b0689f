#include "arena/names.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

const std::string& draw_from(const std::vector<std::string>& list, Generator& generator) {
  return list[generator.below(static_cast<int>(list.size()))];
}

}  // namespace

Result<void> check_game_name(std::string_view name) {
  if (!std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
    return refused("name",
                   say("The game cannot hold the name {}: it has only plain letters, without accents.",
                       in_quotes(name)));
  }
  if (name.size() > game_name_characters) {
    return refused("name", say("The game cannot hold the name {}: it takes {} characters, and this has {}.",
                               in_quotes(name), game_name_characters, name.size()));
  }
  return {};
}

std::string draw_name(const NameFragments& fragments, const Race& race, Gender gender, Generator& generator) {
  std::string name;
  for (const NameStep& step : race.name_steps_by_gender[static_cast<std::size_t>(gender)]) {
    if (step.chance && generator.below(100) > *step.chance) continue;
    name += step.text.empty() ? draw_from(fragments[step.list], generator) : step.text;
  }
  return name;
}

std::string suggest_name(const NameFragments& fragments, const Race& race, Gender gender,
                         Generator& generator) {
  // About one in ten of the game's names is too long, so only altered lists can use up the tries.
  constexpr int tries = 200;
  for (int tried = 0; tried < tries && !fragments.empty(); ++tried) {
    std::string name = draw_name(fragments, race, gender, generator);
    if (!trim(name).empty() && check_game_name(name)) return name;
  }
  return draw_from(race.names_by_gender[static_cast<std::size_t>(gender)], generator);
}

}  // namespace muster::arena
