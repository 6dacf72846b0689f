#include "swords/sections/armour.hpp"

#include <numeric>
#include <set>

#include "core/text.hpp"
#include "swords/rulebook/combat_tables.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

bool lists(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

/// The plain swing or thrust that an attack is a case of.
Blow plain_blow(Blow blow) {
  return blow == Blow::thrust || blow == Blow::missile ? Blow::thrust : Blow::swing;
}

bool meets(const ArmourRule& rule, Blow blow) {
  return !rule.against || rule.against == blow || rule.against == plain_blow(blow);
}

/// Reads the quality "Layer 1", or "Layer 2 (Belly, Sides)", which holds only there.
Amount layer_quality(const Item& item, const HitLocation& location) {
  constexpr std::string_view word = "layer ";
  for (const std::string& quality : item.qualities) {
    const std::string text = quality.size() > word.size() && (quality[0] | ' ') == 'l' ? fold(quality) : "";
    if (!text.starts_with(word)) continue;
    const std::size_t places = std::min(text.find('('), text.size());
    if (places < text.size() && text.find(fold(location.name), places) == std::string::npos) continue;
    const double layer = parse_decimal(text.substr(word.size(), places - word.size())).value_or(0);
    return static_cast<Amount>(std::clamp<double>(layer, 0, limits::quantity));
  }
  return 0;
}

/// One piece's share of a Cover.
struct Plate {
  ArmourValues values{};
  Amount layer = 0;
};

Plate plate_of(const Item& item, const Coverage& coverage, std::span<const ArmourRule* const> rules,
               Blow blow) {
  // Reductions do not stack: the lowest applies.
  Amount reduced = lists(coverage.flags, "half") ? 50 : 100;
  Amount raised = 100;
  Amount added = 0;
  Plate plate;
  for (const ArmourRule* rule : rules) {
    if (!meets(*rule, blow)) continue;
    reduced = std::min(reduced, rule->percent);
    raised = std::max(raised, rule->percent);
    added += rule->add;
    plate.layer = std::max(plate.layer, rule->layer);
  }
  plate.values = item.armour_values;
  if (blow == Blow::missile && has_quality(item, "Textile"))
    plate.values[static_cast<std::size_t>(DamageType::piercing)] *= 2;
  for (Amount& value : plate.values) value = std::max<Amount>(0, value * reduced * raised / 10'000 + added);
  return plate;
}

/// A downward swing cannot land on the chest, so what a piece would do against one there is of no interest.
bool can_land(const Tables& tables, Blow blow, Id<HitLocation> location) {
  return blow == Blow::missile ||
         std::ranges::any_of(tables.combat->target_zones, [&](const TargetZone& zone) {
           return zone.blow == blow && std::ranges::count(zone.d10, location) > 0;
         });
}

Amount total(const Cover& cover) { return std::reduce(cover.values.begin(), cover.values.end()); }

}  // namespace

std::optional<BodySide> side_in_name(std::string_view name) {
  for (const std::string_view mark : {"(Half)", "(single)"}) {
    if (name.starts_with(mark))
      return name.substr(mark.size()).starts_with('_') ? BodySide::left : BodySide::right;
  }
  return std::nullopt;
}

std::optional<BodySide> side_of(const Possession& possession, const Item& item) {
  if (possession.side) return possession.side;
  // Earlier imports kept only the name.
  return item.side ? item.side : side_in_name(item.name);
}

void Layers::add(const ArmourValues& values, Amount layer, bool is_hard) {
  for (std::size_t type = 0; type < values.size(); ++type) {
    auto& [best, others_layer, any_layer] = stacks_[type];
    if (values[type] >= best) others_layer = any_layer;
    if (values[type] <= best) others_layer = std::max(others_layer, layer);
    any_layer = std::max(any_layer, layer);
    best = std::max(best, values[type]);
  }
  is_hard_ = is_hard_ || is_hard;
}

std::vector<Worn> worn_by(const Build& build) {
  std::vector<Worn> worn;
  const std::vector<Possession>& inventory = build.choices.inventory;
  for (std::size_t at = 0; at < inventory.size(); ++at) {
    const PossessionFigures thing = figures_of(build.tables, inventory[at]);
    if (thing.item && thing.carry == Carry::worn && thing.quantity > 0)
      worn.push_back({thing.name, thing.item, side_of(inventory[at], *thing.item), at});
  }
  return worn;
}

bool has_quality(const Item& item, std::string_view quality) {
  const auto is_same_letter = [](char one, char other) { return (one | ' ') == (other | ' '); };
  return std::ranges::any_of(item.qualities, [&](const std::string& its) {
    return std::ranges::equal(its, quality, is_same_letter);
  });
}

Armour::Armour(const Tables& tables, std::span<const Worn> worn)
    : tables_(&tables), by_location_(tables.hit_locations.size()) {
  for (const Worn& piece : worn) {
    perception_penalty_ += piece.item->perception_penalty;
    const bool is_hard = has_quality(*piece.item, "Hard");
    for (const Coverage& coverage : piece.item->coverage) {
      const HitLocation& location = tables.hit_locations[coverage.location];
      by_location_[coverage.location.index].push_back({piece.name, piece.item, &coverage,
                                                       location.paired ? piece.side : std::nullopt,
                                                       layer_quality(*piece.item, location), is_hard});
    }
  }
  for (std::size_t at = 0; at < by_location_.size(); ++at) find_rules(by_location_[at], {at});
}

void Armour::find_rules(std::vector<Piece>& pieces, Id<HitLocation> location) {
  if (std::ranges::all_of(pieces, [](const Piece& piece) { return piece.item->special.empty(); })) return;
  std::set<std::string> worn;
  for (const Piece& piece : pieces) worn.insert({piece.item->id, fold(piece.item->name)});
  const auto is_worn = [&](const std::string& name) { return worn.contains(fold(name)); };
  for (Piece& piece : pieces) {
    for (const ArmourRule& rule : piece.item->special) {
      if ((rule.at.empty() || std::ranges::count(rule.at, location) > 0) &&
          (rule.with.empty() || std::ranges::any_of(rule.with, is_worn)))
        piece.rules.push_back(&rule);
    }
  }
}

Cover Armour::at(Id<HitLocation> location, BodySide side, Blow blow) const {
  Cover cover = figures_at(location, side, blow);
  for (const Piece& piece : by_location_[location.index]) {
    if (piece.side && piece.side != side) continue;
    const std::vector<std::string>& flags = piece.coverage->flags;
    cover.pieces.push_back(flags.empty() ? std::string(piece.name)
                                         : say("{} ({})", piece.name, fold(title_of(join(flags)))));
  }
  return cover;
}

void Armour::add_to(Layers& layers, Id<HitLocation> location, BodySide side, Blow blow) const {
  for (const Piece& piece : by_location_[location.index]) {
    if (piece.side && piece.side != side) continue;
    if (lists(piece.coverage->flags, "thrust_only") && plain_blow(blow) != Blow::thrust) continue;
    const Plate plate = plate_of(*piece.item, *piece.coverage, piece.rules, blow);
    layers.add(plate.values, std::max(plate.layer, piece.layer), piece.is_hard);
  }
}

Cover Armour::figures_at(Id<HitLocation> location, BodySide side, Blow blow) const {
  Layers layers;
  add_to(layers, location, side, blow);
  Cover cover;
  for (std::size_t type = 0; type < cover.values.size(); ++type) {
    cover.values[type] = layers.value(type);
    cover.layer[type] = layers.layer(type);
  }
  return cover;
}

bool Armour::has_sides(Id<HitLocation> location) const {
  return std::ranges::any_of(by_location_[location.index],
                             [](const Piece& piece) { return piece.side.has_value(); });
}

BodySide Armour::better_side(Id<HitLocation> location) const {
  if (!has_sides(location)) return BodySide::right;
  return total(at(location, BodySide::left)) > total(at(location, BodySide::right)) ? BodySide::left
                                                                                    : BodySide::right;
}

Protection Armour::protection(Id<HitLocation> location, BodySide side) const {
  Protection part{at(location, side), &tables_->hit_locations[location]};
  if (part.pieces.empty()) return part;
  const ArmourValues thrust = figures_at(location, side, Blow::thrust).values;
  if (thrust != part.values) part.exceptions.emplace_back(Blow::thrust, thrust);
  for (const Blow blow : {Blow::downward_swing, Blow::upward_swing, Blow::missile}) {
    if (!can_land(*tables_, blow, location)) continue;
    const ArmourValues values = figures_at(location, side, blow).values;
    if (values != (blow == Blow::missile ? thrust : part.values)) part.exceptions.emplace_back(blow, values);
  }
  return part;
}

std::vector<Protection> Armour::body() const {
  std::vector<Protection> parts;
  for (Id<HitLocation> id; id.index < by_location_.size(); ++id.index) {
    parts.push_back(protection(id, BodySide::right));
    if (!has_sides(id)) continue;
    Protection left = protection(id, BodySide::left);
    if (left.values == parts.back().values && left.exceptions == parts.back().exceptions) continue;
    parts.back().side = BodySide::right;
    left.side = BodySide::left;
    parts.push_back(std::move(left));
  }
  return parts;
}

std::vector<Protection> armour_of(const Build& build) {
  const Armour armour(build);
  std::vector<Protection> parts;
  for (const HitLocation& location : build.tables.hit_locations) {
    const Id<HitLocation> id = build.tables.hit_locations.id_of(location);
    parts.push_back({armour.at(id, armour.better_side(id)), &location});
  }
  return parts;
}

}  // namespace muster::swords
