#include "swords/fields/counters.hpp"

#include "core/text.hpp"
#include "swords/editing/changes.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/skills.hpp"

namespace muster::swords {
namespace {

Counter counter_for(const Build& build, const NumberField& field, std::function<void(Choices&, Amount)> set) {
  return {field, [&build, set = std::move(set)](Amount value) {
            Choices choices = build.choices;
            set(choices, value);
            return choices_json(choices, build.rules);
          }};
}

/// Each of its units may be an entry of a list.
Counter of_entries(Counter counter) {
  counter.most = static_cast<Amount>(limits::list_entries);
  return counter;
}

/// What is banned can only be given back.
NumberField banned_field(FieldName typed, const Named& row, Amount value) {
  return {{typed.group, row.id}, value, 0, 0, Message("{}", row.ban)};
}

template <class Row>
std::optional<Id<Row>> banned_row(const Table<Row>& table, FieldName typed) {
  return table.find(typed.id) ? std::nullopt : table.find_held(typed.id);
}

}  // namespace

Counter form_counter(const Build& build, FieldName name, std::function<void(Choices&, Amount)> set) {
  return counter_for(build, *form_number(build, name), std::move(set));
}

Result<Counter> perk_counter(const Build& build, FieldName typed) {
  const Table<Perk>& perks =
      build.tables.perks(typed.group == key_of(Side::boons) ? Side::boons : Side::banes);
  if (const auto id = banned_row(perks, typed)) {
    const Perk& perk = perks[*id];
    const OwnedPerk* held = build.owned_perks.find(perk);
    return of_entries(counter_for(
        build, banned_field(typed, perk, held ? held->value() : 0),
        [&build, &perk](Choices& choices, Amount value) { set_perk(choices, build, perk, value); }));
  }
  return row_named(perks, typed).map([&](Id<Perk> id) {
    const Perk& perk = perks[id];
    return of_entries(form_counter(
        build, {typed.group, perk.id},
        [&build, &perk](Choices& choices, Amount value) { set_perk(choices, build, perk, value); }));
  });
}

Result<Counter> packet_counter(const Build& build, FieldName typed) {
  if (const auto banned = banned_row(build.tables.packets, typed)) {
    const Packet& packet = build.tables.packets[*banned];
    return of_entries(counter_for(
        build, banned_field(typed, packet, packet_field(build, packet).value),
        [id = *banned](Choices& choices, Amount copies) { set_packet_copies(choices, id, copies); }));
  }
  return row_named(build.tables.packets, typed).map([&](Id<Packet> id) {
    return of_entries(
        counter_for(build, packet_field(build, build.tables.packets[id]),
                    [id](Choices& choices, Amount copies) { set_packet_copies(choices, id, copies); }));
  });
}

Result<Counter> skill_counter(const Build& build, FieldName typed) {
  auto parsed = parse_skill_name(build.tables, typed.id);
  if (!parsed) return unreadable(typed.text(), parsed.error().message);
  // The field borrows the name, so the counter keeps it alive.
  const auto name = std::make_shared<const SkillName>(std::move(*parsed));
  NumberField field = skill_field(build, *name);
  const Amount uncounted = typed.group == "skills" ? 0 : field.min;
  for (Amount* number : {&field.value, &field.min, &field.max}) *number -= uncounted;
  return counter_for(build, field, [&build, name, uncounted](Choices& choices, Amount level) {
    set_skill_level(choices, build, *name, level + uncounted);
  });
}

Result<Counter> asset_counter(const Build& build, FieldName typed) {
  return row_named(build.tables.assets, typed).map([&](Id<AssetSize> id) {
    const NumberField field = *form_fields(build).number({typed.group, build.tables.assets[id].id});
    const bool bought = typed.group == "bought_assets";
    return of_entries(
        counter_for(build, field, [id, bought, others = field.min](Choices& choices, Amount count) {
          set_assets(choices, id, bought, count - others);
        }));
  });
}

Result<Counter> item_counter(const Build& build, FieldName typed) {
  const Table<Item>& items = build.tables.items;
  const std::vector<Possession>& inventory = build.choices.inventory;
  const std::string name = fold(typed.id);
  const auto own = std::ranges::find_if(inventory, [&](const Possession& possession) {
    return possession.own && fold(possession.own->name) == name;
  });
  if (const auto banned = banned_row(items, typed); banned && own == inventory.end()) {
    Amount held = 0;
    for (const Possession& possession : inventory)
      held += possession.listed == *banned ? possession.quantity : 0;
    return counter_for(
        build, banned_field(typed, items[*banned], held),
        [id = *banned](Choices& choices, Amount quantity) { set_item_quantity(choices, id, quantity); });
  }
  if (items.find(typed.id) || own == inventory.end()) {
    return row_named(items, typed).map([&](Id<Item> id) {
      return form_counter(build, {typed.group, items[id].id}, [id](Choices& choices, Amount quantity) {
        set_item_quantity(choices, id, quantity);
      });
    });
  }
  const Item& item = *own->own;
  return counter_for(build,
                     purchase_field(build, {"inventory", item.name}, item.name, own->quantity, item.price),
                     [place = own - inventory.begin()](Choices& choices, Amount quantity) {
                       const auto entry = choices.inventory.begin() + place;
                       entry->quantity = quantity;
                       if (quantity == 0) choices.inventory.erase(entry);
                     });
}

Result<Counter> school_level_counter(const Build& build, FieldName typed) {
  return form_counter(build, {typed.group},
                      [](Choices& choices, Amount level) { choices.school_level = level; });
}

}  // namespace muster::swords
