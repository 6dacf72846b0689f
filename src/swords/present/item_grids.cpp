#include "swords/present/item_grids.hpp"

#include "core/text.hpp"
#include "swords/present/words.hpp"

namespace muster::swords {
namespace {

using Cells = std::vector<std::string>;

std::vector<Column> number_columns(ItemKind kind) {
  switch (kind) {
    case ItemKind::melee:
      return {{"Proficiency"}, {"Hands", true}, {"Reach"}, {"Swing"}, {"Thrust"}, {"Defence"}};
    case ItemKind::missile:
      return {{"Proficiency"}, {"Range", true}, {"Shot"}};
    case ItemKind::armour:
      return {{"Armour c/p/b"}, {"Covers"}};
    case ItemKind::shield:
      return {{"Size"}, {"Armour", true}, {"Block", true}, {"Durability", true}, {"Bash"}};
    default:
      return {};
  }
}

Cells grip_cells(std::string proficiency, std::optional<Amount> hands, const Grip& grip) {
  return {std::move(proficiency),  number_text(hands),       grip.reach,
          attack_text(grip.swing), attack_text(grip.thrust), defence_text(grip)};
}

Cells number_cells(const Tables& tables, const Item& item) {
  const std::string proficiency = either(names_of(tables.proficiencies, item.proficiencies));
  Cells covered;
  for (const Coverage& coverage : item.coverage)
    covered.push_back(fold(tables.hit_locations[coverage.location].name));
  switch (item.kind) {
    case ItemKind::melee:
      return grip_cells(proficiency, item.hands, item);
    case ItemKind::missile:
      return {proficiency, number_text(item.range), attack_text(item.shot)};
    case ItemKind::armour:
      return {armour_text(item.armour_values), join(covered)};
    case ItemKind::shield:
      return {item.size, number_text(item.shield_value), number_text(item.block_tn),
              number_text(item.durability), attack_text(item.bash)};
    default:
      return {};
  }
}

Cells row_of(std::string name, Cells numbers, const Cells& extra, std::string notes) {
  numbers.insert(numbers.begin(), std::move(name));
  numbers.insert(numbers.end(), extra.begin(), extra.end());
  numbers.push_back(std::move(notes));
  return numbers;
}

}  // namespace

Grid ItemGrid::of(const Tables& tables, ItemKind kind, std::span<const PossessionFigures> things) const {
  Grid grid{.columns = number_columns(kind)};
  grid.columns.insert(
      grid.columns.begin(),
      {kind == ItemKind::melee     ? "Melee"
       : kind == ItemKind::missile ? "Missile"
                                   : title_of(item_kind_names[static_cast<std::size_t>(kind)])});
  grid.columns.insert(grid.columns.end(), extra_columns.begin(), extra_columns.end());
  grid.columns.push_back({"Notes"});
  for (const PossessionFigures& thing : things) {
    if (!thing.item || thing.item->kind != kind) continue;
    const Item& item = *thing.item;
    grid.rows.push_back(row_of(std::string(thing.name), number_cells(tables, item),
                               extra_cells ? extra_cells(thing) : Cells(), item_notes(item)));
    if (kind == ItemKind::melee && item.one_handed) {
      grid.rows.push_back(row_of(say("{}, in one hand", thing.name), grip_cells("", 1, *item.one_handed),
                                 Cells(extra_columns.size()), join(item.one_handed->qualities)));
    }
  }
  return grid;
}

}  // namespace muster::swords
