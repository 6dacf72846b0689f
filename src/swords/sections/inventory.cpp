#include "swords/sections/inventory.hpp"

#include "swords/rulebook/read_item.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

struct Stock {
  Amount quantity = 0;
  /// That of the last entry, which is the one that an edit adds to.
  std::optional<Money> price;
};

std::map<Id<Item>, Stock> catalogue_stock(const Build& build) {
  std::map<Id<Item>, Stock> stock;
  for (const Possession& possession : build.choices.inventory) {
    if (!possession.listed) continue;
    Stock& item = stock[*possession.listed];
    item = {item.quantity + possession.quantity, figures_of(build.tables, possession).price};
  }
  return stock;
}

Message no_price_reason(std::string_view name) {
  return Message("{} has no known price. Agree on one with your GM, and enter it with the item.", name);
}

void check_possession(const Tables& tables, const Possession& possession, std::size_t index, Report& report) {
  if (report_unknown(report, "inventory", "inventory", index, possession.listed)) return;
  for (const Problem& unknown : possession.unknown_ids)
    report.error("inventory", "unknown_id", unknown.path, unknown.message);
  const PossessionFigures thing = figures_of(tables, possession);
  if (!thing.price && thing.quantity > 0)
    report.error("inventory", "missing", say("inventory[{}].price", index),
                 no_price_reason(thing.name).text());
  if (possession.price && possession.price != thing.price) {
    report.warning("inventory", "ignored", say("inventory[{}].price", index),
                   say("{} costs {} in the catalogue, and that price counts.", thing.name,
                       thing.price.value_or(Money{})));
  }
  if (possession.weight && possession.weight != thing.weight)
    report.warning("inventory", "ignored", say("inventory[{}].weight", index),
                   say("{} has a weight in the catalogue, and that one counts.", thing.name));
}

}  // namespace

PossessionFigures figures_of(const Tables& tables, const Possession& possession) {
  const Item* item = possession.listed ? &tables.items[*possession.listed] : possession.own.get();
  if (!item) return {.name = possession.listed.unknown->typed, .quantity = possession.quantity};
  return {.item = item,
          .name = possession.name.empty() ? item->name : possession.name,
          .quantity = possession.quantity,
          .price = item->price ? item->price : possession.price,
          .weight = item->weight ? item->weight : possession.weight,
          .carry = possession.carry.value_or(item->kind == ItemKind::armour ? Carry::worn : Carry::carried)};
}

std::string own_item_refusal(const Rulebook& rules, const Possession& possession) {
  if (rules.options.own_items == OwnItems::allowed || !possession.own ||
      adopted_as(*rules.tables, possession.other_keys))
    return "";
  return say(
      "{} is your own item, and these rules allow only listed ones. Remove it, or ask your GM to add it.",
      possession.own->name);
}

NumberField purchase_field(const Build& build, FieldName field, std::string_view name, Amount quantity,
                           std::optional<Money> price) {
  if (!price) return {field, quantity, 0, 0, no_price_reason(name)};
  const Amount left = build.budgets.money.left();
  const Amount more = price->copper == 0 ? limits::quantity : floor_div(left, price->copper);
  if (quantity + more >= limits::quantity)
    return {field, quantity, 0, limits::quantity, Message("A quantity is at most {}.", limits::quantity)};
  const Amount max = std::max<Amount>(0, quantity + more);
  return {
      field, quantity, 0, max,
      Message("{}{} costs {}, which is {} more than you have. Return something, liquidate an asset, or raise "
              "your wealth.",
              max > 0 ? "One more " : "", name, *price, Money{(max + 1 - quantity) * price->copper - left})};
}

void tally_money(const Build& build, Budget& budget) {
  budget.total = starting_money(build).copper;
  for (const Asset& asset : build.choices.assets) {
    if (!asset.size) continue;
    const AssetSize& size = build.tables.assets[*asset.size];
    if (asset.liquidated) budget.total += size.value.copper;
    if (asset.bought) budget.spent += asset_price(build.tables, size).copper;
  }
  if (build.school) budget.spent += build.school->fee.copper;
  for (const Possession& possession : build.choices.inventory)
    budget.spent += figures_of(build.tables, possession).cost().copper;
}

void check_inventory(const Build& build, Report& report) {
  const std::vector<Possession>& inventory = build.choices.inventory;
  for (std::size_t at = 0; at < inventory.size(); ++at)
    check_possession(build.tables, inventory[at], at, report);
  for (std::size_t at = 0; at < inventory.size(); ++at) {
    if (std::string reason = own_item_refusal(build.rules, inventory[at]); !reason.empty())
      report.error("inventory", "own_item", say("inventory[{}]", at), std::move(reason));
  }
  for (const auto& [id, stock] : catalogue_stock(build)) {
    if (stock.quantity <= limits::quantity) continue;
    const Item& item = build.tables.items[id];
    report.error(
        "inventory", "above_maximum", "inventory." + item.id,
        say("You have {} of {}, and a quantity is at most {}.", stock.quantity, item.name, limits::quantity));
  }
  if (const Budget& money = build.budgets.money; money.left() < 0) {
    report.overspent("inventory", money.left(),
                     say("Gear, bought assets and school fee cost {} and you have {}: {} too much. Return "
                         "something, liquidate an asset, or raise your wealth.",
                         Money{money.spent}, Money{money.total}, Money{-money.left()}));
  }
}

void add_inventory_fields(const Build& build, Fields& fields) {
  const std::map<Id<Item>, Stock> stock = catalogue_stock(build);
  const bool list_full = build.choices.inventory.size() >= limits::list_entries;
  for (const Item& item : build.tables.items) {
    const FieldName name{"inventory", item.id};
    const auto owned = stock.find(build.tables.items.id_of(item));
    if (owned != stock.end()) {
      fields.numbers.push_back(
          purchase_field(build, name, item.name, owned->second.quantity, owned->second.price));
    } else if (list_full) {
      fields.add_number(name, 0, 0, 0, Message("A list holds at most {} entries.", limits::list_entries));
    } else {
      fields.numbers.push_back(purchase_field(build, name, item.name, 0, item.price));
    }
  }
}

std::vector<PossessionFigures> possessions_of(const Build& build) {
  std::vector<PossessionFigures> things;
  for (const Possession& possession : build.choices.inventory) {
    if (possession.quantity > 0) things.push_back(figures_of(build.tables, possession));
  }
  return things;
}

bool is_proficient(const Build& build, const Item& weapon) {
  return build.school && std::ranges::any_of(weapon.proficiencies, [&](Id<Proficiency> id) {
           return build.choices.proficiencies[id.index] > 0;
         });
}

}  // namespace muster::swords
