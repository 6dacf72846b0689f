#include "swords/choices/read_entries.hpp"
#include "swords/choices/stack_ids.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/fields/counters.hpp"
#include "swords/fields/lines.hpp"
#include "swords/fields/rows.hpp"

namespace muster::swords {
namespace {

Field social_class_field() {
  return {{"social_class",
           "Class and wealth",
           "wealth",
           FieldSpec::Shape::single,
           {},
           {"social_class", "class_and_wealth"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.social_class = rules.tables->classes.refer(value);
            if (!choices.social_class && !choices.social_class.unknown)
              choices.social_class.id = rules.tables->lowest_class();
          },
          [](const Choices& choices, const Rulebook& rules) {
            return rules.tables->classes.saved(choices.social_class);
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add(option_line("social_class", "Class", build.choices.social_class.unknown,
                                   &build.social_class));
          }};
}

Field wealth_field() {
  return {
      {"wealth", "Class and wealth", "wealth", FieldSpec::Shape::single, {}, {"wealth", "class_and_wealth"}},
      [](Choices& choices, const Reader& value, const Rulebook& rules) {
        choices.wealth = rules.tables->classes.refer(value);
        if (!choices.wealth && !choices.wealth.unknown) choices.wealth.id = choices.social_class.id;
      },
      [](const Choices& choices, const Rulebook& rules) {
        return rules.tables->classes.saved(choices.wealth);
      },
      [](const Build& build, Ledger& ledger) {
        ledger.add(option_line("wealth", "Wealth", build.choices.wealth.unknown, &build.wealth));
      }};
}

Field class_boons_field() {
  return {{"class_boons", "Class and wealth", "wealth", FieldSpec::Shape::list},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (const Reader& boon : value.elements()) {
              if (Ref<Perk> ref = rules.tables->boons.refer(boon); ref || ref.unknown)
                choices.class_boons.push_back(std::move(ref));
            }
          },
          [](const Choices& choices, const Rulebook& rules) {
            return json_list(choices.class_boons,
                             [&](const Ref<Perk>& boon) { return rules.tables->boons.saved(boon); });
          },
          list_class_boons};
}

Anatomy assets_anatomy(const Rulebook& /*rules*/) {
  return list_of([](const Json& asset) {
    return Identity{words_at(asset, "size") + words_at(asset, "bought"),
                    words_at(asset, "name") + words_at(asset, "liquidated")};
  });
}

Identity stack_identity(const Json& entry) {
  for (const std::string_view key : {"stack", "id"}) {
    if (entry.find(key)) return {words_at(entry, key)};
  }
  return {words_at(entry, "name")};
}

Field inventory_field() {
  Field field = entries_field<&Choices::inventory, read_possession, possession_json>(
      {"inventory", "Equipment", "inventory", FieldSpec::Shape::list, {"inventory"}}, list_inventory,
      item_counter);
  field.read = [](Choices& choices, const Reader& value, const Rulebook& rules) {
    for (Reader& entry : value.elements()) choices.inventory.push_back(read_possession(entry, *rules.tables));
    std::vector<std::string> ids = stack_ids(*rules.tables, choices.inventory);
    for (std::size_t at = 0; at < ids.size(); ++at) choices.inventory[at].stack = std::move(ids[at]);
  };
  return std::move(field).merged_as([](const Rulebook&) { return list_of(stack_identity, {"note"}); });
}

}  // namespace

std::vector<Field> means_rows() {
  return {
      social_class_field(),
      wealth_field(),
      class_boons_field(),
      entries_field<&Choices::assets, read_asset, asset_json>(
          {"assets", "Assets", "wealth", FieldSpec::Shape::list, {"assets", "bought_assets"}}, list_assets,
          asset_counter)
          .merged_as(assets_anatomy),
      inventory_field(),
  };
}

}  // namespace muster::swords
