#include "swords/present/armour_words.hpp"

#include "core/text.hpp"
#include "swords/present/words.hpp"

namespace muster::swords {
namespace {

/// Hit locations that go by one name when they have the same armour.
struct Region {
  std::string_view name;
  std::vector<std::string_view> ids;
};

std::vector<Region> regions() {
  return {{"head", {"upper-head", "face", "lower-head"}},
          {"torso", {"chest", "side", "belly", "upper-back", "lower-back"}},
          {"back", {"upper-back", "lower-back"}},
          {"arm", {"upper-arm", "elbow", "forearm"}},
          {"leg", {"thigh", "knee", "shin"}}};
}

std::string exceptions_text(const Protection& part, ArmourDetail detail) {
  std::vector<std::string> parts;
  for (const auto& [blow, values] : part.exceptions) {
    if (blow != Blow::thrust && detail == ArmourDetail::brief) continue;
    if (blow == Blow::missile) {
      parts.push_back(say("missiles {}p", values[static_cast<std::size_t>(DamageType::piercing)]));
    } else {
      const std::string_view name = blow == Blow::thrust           ? "thrust"
                                    : blow == Blow::downward_swing ? "downward swing"
                                                                   : "upward swing";
      parts.push_back(say("{} {}", name, armour_text(values)));
    }
  }
  return join(parts, "; ");
}

std::string places_text(std::vector<const Protection*> parts) {
  const std::vector<Region> known = regions();
  std::vector<std::string> names;
  while (!parts.empty()) {
    const Protection& first = *parts.front();
    const auto is_in = [&](const Region& region) {
      return [&](const Protection* part) {
        return part->side == first.side && std::ranges::count(region.ids, part->location->id) > 0;
      };
    };
    const auto whole = std::ranges::find_if(known, [&](const Region& region) {
      return is_in(region)(&first) && std::ranges::count_if(parts, is_in(region)) == std::ssize(region.ids);
    });
    const std::string name = whole == known.end() ? fold(first.location->name) : std::string(whole->name);
    names.push_back(first.side ? say("{} {}", body_side_names[static_cast<std::size_t>(*first.side)], name)
                               : name);
    if (whole == known.end())
      parts.erase(parts.begin());
    else
      std::erase_if(parts, is_in(*whole));
  }
  return join(names);
}

}  // namespace

std::vector<ArmourLine> armour_lines(const Armour& armour, ArmourDetail detail) {
  const std::vector<Protection> body = armour.body();
  std::vector<ArmourLine> lines;
  std::vector<std::vector<const Protection*>> places;
  std::vector<const Protection*> bare;
  for (const Protection& part : body) {
    if (part.pieces.empty()) {
      bare.push_back(&part);
      continue;
    }
    ArmourLine line{
        .values = part.values, .exceptions = exceptions_text(part, detail), .pieces = part.pieces};
    const auto same = std::ranges::find_if(lines, [&](const ArmourLine& other) {
      return other.values == line.values && other.exceptions == line.exceptions &&
             (detail == ArmourDetail::brief || other.pieces == line.pieces);
    });
    if (same != lines.end()) {
      places[static_cast<std::size_t>(same - lines.begin())].push_back(&part);
    } else {
      lines.push_back(std::move(line));
      places.push_back({&part});
    }
  }
  for (std::size_t at = 0; at < lines.size(); ++at) lines[at].places = places_text(places[at]);
  if (!bare.empty()) lines.push_back({.places = places_text(bare)});
  return lines;
}

}  // namespace muster::swords
