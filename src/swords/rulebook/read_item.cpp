#include "swords/rulebook/read_item.hpp"

#include <algorithm>
#include <cmath>

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 3> coverage_flags{"weak_spot", "half", "thrust_only"};

std::optional<Amount> optional_quantity(const Reader& value) {
  return value.present() ? std::optional(value.quantity()) : std::nullopt;
}

Damage read_damage(Reader& entry) {
  return {entry["damage"].modifier(), entry["type"].required().word<DamageType>(damage_type_names)};
}

std::optional<Attack> read_attack(Reader entry, bool flat_by_default = false) {
  if (!entry.present()) return std::nullopt;
  Attack attack{.target_number = entry["tn"].required().quantity(),
                .damage = read_damage(entry),
                .flat = entry["flat"].flag(flat_by_default)};
  if (Reader alternative = entry["alt"]; alternative.present()) {
    attack.alternative = read_damage(alternative);
    alternative.unknown_members();
  }
  entry.unknown_members();
  return attack;
}

Grip read_grip(Reader& entry) {
  return {.reach = entry["reach"].name(),
          .swing = read_attack(entry["swing"]),
          .thrust = read_attack(entry["thrust"]),
          .defence_tn = optional_quantity(entry["defence_tn"]),
          .guard = entry["guard"].quantity(),
          .qualities = entry["qualities"].names()};
}

void read_melee(Item& item, Reader& entry) {
  static_cast<Grip&>(item) = read_grip(entry);
  item.hands = optional_quantity(entry["hands"]);
  if (Reader grip = entry["one_handed"]; grip.present()) {
    item.one_handed = read_grip(grip);
    grip.unknown_members();
  }
}

void read_missile(Item& item, Reader& entry, const Tables& tables) {
  // As in the catalogue, only what is thrown or slung adds the attacker's strength.
  const bool is_machine = std::ranges::any_of(item.proficiencies, [&](Id<Proficiency> id) {
    return tables.proficiencies[id].id != "throwing" && tables.proficiencies[id].id != "sling";
  });
  item.shot = read_attack(entry["shot"], is_machine);
  item.range = optional_quantity(entry["range"]);
  item.required_strength = optional_quantity(entry["required_str"]);
  item.span = optional_quantity(entry["span"]);
  item.load = optional_quantity(entry["load"]);
  item.stuck_chance = optional_quantity(entry["stuck_chance"]);
  item.bundle = optional_quantity(entry["bundle"]);
}

ArmourRule read_armour_rule(Reader& entry, const Tables& tables, const Links& links) {
  ArmourRule rule{.at = links.list(tables.hit_locations, entry["at"]),
                  .with = entry["with"].names(),
                  .percent = entry["percent"].integer(0, 1000, 100),
                  .add = entry["add"].modifier(),
                  .layer = entry["layer"].quantity()};
  if (const Reader against = entry["against"]; against.present())
    rule.against = against.word<Blow>(blow_names);
  entry.unknown_members();
  return rule;
}

void read_armour(Item& item, Reader& entry, const Tables& tables, const Links& links) {
  item.slot = entry["slot"].name();
  item.perception_penalty = entry["perception_penalty"].quantity();
  for (Reader& rule : entry["special"].elements())
    item.special.push_back(read_armour_rule(rule, tables, links));
  if (const Reader side = entry["side"]; side.present()) item.side = side.word<BodySide>(body_side_names);
  Reader values = entry["av"];
  for (std::size_t type = 0; type < damage_type_names.size(); ++type)
    item.armour_values[type] = values[damage_type_names[type]].quantity();
  values.unknown_members();
  for (const auto& [key, flags] : entry["coverage"].members()) {
    const auto location = links.find(tables.hit_locations, key, flags);
    if (!location) continue;
    Coverage& coverage = item.coverage.emplace_back(Coverage{*location});
    for (const Reader& flag : flags.elements())
      coverage.flags.emplace_back(coverage_flags[flag.one_of(coverage_flags)]);
  }
}

void read_shield(Item& item, Reader& entry) {
  item.size = entry["size"].name();
  item.shield_value = optional_quantity(entry["shield_av"]);
  item.block_tn = optional_quantity(entry["block_tn"]);
  item.durability = optional_quantity(entry["durability"]);
  item.bash = read_attack(entry["bash"]);
}

ItemKind kind_by_numbers(const Item& item) {
  if (item.shot) return ItemKind::missile;
  if (item.swing || item.thrust) return ItemKind::melee;
  if (item.block_tn || item.shield_value) return ItemKind::shield;
  return item.coverage.empty() ? ItemKind::gear : ItemKind::armour;
}

}  // namespace

std::optional<Amount> read_weight(const Reader& value) {
  if (!value.present()) return std::nullopt;
  return std::llround(value.decimal(0, limits::quantity) * weight_unit);
}

void read_item(Item& item, Reader& entry, const Tables& tables, const Links& links) {
  if (const Reader price = entry["price"]; price.present()) item.price = price.money();
  item.weight = read_weight(entry["weight"]);
  item.carries = read_weight(entry["carries"]);
  item.note = entry["note"].text();
  item.proficiencies = links.list(tables.proficiencies, entry["proficiencies"]);
  read_melee(item, entry);
  read_missile(item, entry, tables);
  read_armour(item, entry, tables, links);
  read_shield(item, entry);
  item.kind = entry["kind"].word(item_kind_names, kind_by_numbers(item));
}

}  // namespace muster::swords
