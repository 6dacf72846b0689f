#include <map>

#include "swords/present/play_views.hpp"

namespace muster::swords {
namespace {

std::vector<Whereabouts> places_for(const PossessionFigures& thing, const Stack& stack, bool has_mount) {
  const bool armour = thing.item && thing.item->kind == ItemKind::armour;
  std::vector<Whereabouts> places;
  for (const Whereabouts place :
       {Whereabouts::held, Whereabouts::one_handed, Whereabouts::worn, Whereabouts::carried,
        Whereabouts::loaded, Whereabouts::dropped, Whereabouts::stored}) {
    const bool suits = place == Whereabouts::one_handed ? thing.item && thing.item->one_handed
                       : place == Whereabouts::worn     ? armour
                       : place == Whereabouts::held     ? !armour
                                                        : place != Whereabouts::loaded || has_mount;
    if (suits || place == stack.place || place == stack.usual_place) places.push_back(place);
  }
  return places;
}

}  // namespace

std::vector<GearLine> gear_lines(const Sheet& sheet) {
  const std::vector<Stack>& stacks = sheet.play.outfit.stacks;
  std::vector<GearLine> lines;
  std::map<std::pair<std::uint64_t, Whereabouts>, const Stack*> lying;
  for (std::size_t at = 0; at < stacks.size(); ++at) {
    const Stack& stack = stacks[at];
    if (!stack.is_there() || (stack.count == 0 && stack.origin != at)) continue;
    const Possession& possession = sheet.build.choices.inventory[at];
    GearLine line{&stack, &possession, figures_of(sheet.build.tables, possession), stack.place};
    line.places = places_for(line.thing, stack, sheet.standing.load.capacity > 0);
    const auto [first, is_first] = lying.try_emplace({stack.likeness, stack.place}, &stack);
    if (!is_first && stack.count > 0) line.joins = first->second;
    line.arm = arm_of(sheet, at);
    if (line.arm) line.rolls = rolls_of(sheet, *line.arm);
    if (line.arm && line.arm->one_handed) line.place = Whereabouts::one_handed;
    lines.push_back(std::move(line));
  }
  std::map<std::string_view, std::size_t> namesakes;
  for (const GearLine& line : lines) ++namesakes[line.thing.name];
  for (GearLine& line : lines) {
    if (namesakes[line.thing.name] > 1) line.note = line.possession->note;
  }
  return lines;
}

std::vector<std::string> gear_warnings(const Sheet& sheet) {
  Report burden;
  check_burden(sheet.build, burden);
  std::vector<std::string> warnings;
  warnings.reserve(burden.warnings.size());
  for (Issue& issue : burden.warnings) warnings.push_back(std::move(issue.message));
  return warnings;
}

}  // namespace muster::swords
