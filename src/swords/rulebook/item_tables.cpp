#include <algorithm>

#include "swords/rulebook/columns.hpp"
#include "swords/rulebook/read_item.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

constexpr std::array damage_keys{
    signed_key("damage", "Damage").into<&Damage::amount>(),
    word_key("type", "Type", damage_type_names).required().into<&Damage::type>(),
};

constexpr std::array attack_keys{
    number_key("tn", "Target number").required().into<&Attack::target_number>(),
    object_key("", "", damage_keys).into<&Attack::damage>(),
    flag_key("flat", "Flat").note("The damage stands alone, as a bow's does.").into<&Attack::flat>(),
    object_key("alt", "Or", damage_keys).into<&Attack::alternative>(),
};

constexpr Shape attack_key(std::string_view key, std::string_view label) {
  return object_key(key, label, attack_keys).written_as(Shape::Notation::attack);
}

constexpr Shape weight_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::decimal, key, label);
}

constexpr std::array grip_keys{
    name_key("reach", "Reach").note("HA, H, S, M, L, VL, EL or LL.").into<&Grip::reach>(),
    attack_key("swing", "Swing")
        .note("The target number, then the damage and its type: 7 (+3c)")
        .into<&Grip::swing>(),
    attack_key("thrust", "Thrust").note("Such as: 7 (+1p)").into<&Grip::thrust>(),
    number_key("defence_tn", "Defence")
        .also("Defense|Defense TN")
        .written_as(Shape::Notation::defence)
        .note("The target number to parry, then the guard: 7 (1)")
        .into<&Grip::defence_tn>(),
    number_key("guard", "Guard").written_as(Shape::Notation::guard).into<&Grip::guard>(),
    name_key("qualities", "Qualities").list().also("Special").into<&Grip::qualities>(),
};

void store_grip(void* item, Reader& entry, const Shape& shape, const Reading& reading) {
  read_keys(static_cast<Grip*>(static_cast<Item*>(item)), entry, shape.parts(), reading);
}

constexpr std::array armour_value_keys{number_key("cutting", "Cutting"), number_key("piercing", "Piercing"),
                                       number_key("bludgeoning", "Bludgeoning")};

void store_armour_values(void* item, Reader& values, const Shape& /*shape*/, const Reading& /*reading*/) {
  for (std::size_t type = 0; type < damage_type_names.size(); ++type)
    static_cast<Item*>(item)->armour_values[type] = values[damage_type_names[type]].quantity();
  values.unknown_members();
}

constexpr std::array<std::string_view, 3> coverage_flags{"weak_spot", "half", "thrust_only"};
constexpr Shape cover_of_a_location = word_key("", "", coverage_flags).list();

void store_coverage(void* item, Reader& locations, const Shape& shape, const Reading& reading) {
  for (auto& [key, flags] : locations.members()) {
    const auto location = reading.links.find(reading.tables.hit_locations, key, flags);
    if (!location) continue;
    Coverage& coverage = static_cast<Item*>(item)->coverage.emplace_back(Coverage{*location});
    read_value(coverage.flags, flags, shape.element(), reading);
  }
}

constexpr std::array armour_rule_keys{
    word_key("against", "Against", blow_names).into<&ArmourRule::against>(),
    link_key("at", "At", "hit_locations").list().into<&ArmourRule::at, &Tables::hit_locations>(),
    link_key("with", "With", "items").list().into<&ArmourRule::with>(),
    number_key("percent", "Percent").up_to(1000).into<&ArmourRule::percent>(),
    signed_key("add", "Add").into<&ArmourRule::add>(),
    number_key("layer", "Layer").into<&ArmourRule::layer>(),
};
constexpr Shape an_armour_rule = object_key("rule", "", armour_rule_keys);

constexpr std::array item_keys{
    word_key("kind", "Kind", item_kind_names).note("Left out, the numbers imply it.").into<&Item::kind>(),
    money_key("price", "Price").also("Cost").written_as(Shape::Notation::price).into<&Item::price>(),
    weight_key("weight", "Weight").also("Wt").into<&Item::weight>(),
    link_key("proficiencies", "Proficiency", "proficiencies")
        .list()
        .under("Weapon")
        .into<&Item::proficiencies, &Tables::proficiencies>(),
    number_key("hands", "Hands").under("Weapon").into<&Item::hands>(),
    object_key("", "", grip_keys).under("Weapon").with(&Shape::store, store_grip),
    object_key("one_handed", "In one hand", grip_keys).under("In one hand").into<&Item::one_handed>(),

    attack_key("shot", "Shot")
        .written_as(Shape::Notation::shot)
        .under("Missile")
        .note("7 (5p) where the damage stands alone, or 7 (+1p) where the attacker's is added.")
        .into<&Item::shot>(),
    number_key("range", "Range").under("Missile").into<&Item::range>(),
    number_key("required_str", "Needs Strength").under("Missile").into<&Item::required_strength>(),
    number_key("span", "Span").under("Missile").into<&Item::span>(),
    number_key("load", "Load").under("Missile").into<&Item::load>(),
    number_key("bundle", "Bundle").under("Missile").note("Pieces to one purchase.").into<&Item::bundle>(),
    number_key("stuck_chance", "Sticks")
        .under("Missile")
        .note("The chance in 10.")
        .into<&Item::stuck_chance>(),

    object_key("av", "Armour", armour_value_keys)
        .also("Armour c/p/b|Armor")
        .written_as(Shape::Notation::armour)
        .under("Armour")
        .note("Against cutting, piercing and bludgeoning: 8/7/6")
        .with(&Shape::store, store_armour_values),
    map_key("coverage", "Covers", "hit_locations", cover_of_a_location)
        .under("Armour")
        .note("Such as: Chest, Belly, Face (half, weak spot), Shoulder (thrust only)")
        .with(&Shape::store, store_coverage),
    name_key("slot", "Slot").under("Armour").into<&Item::slot>(),
    number_key("perception_penalty", "Perception penalty").under("Armour").into<&Item::perception_penalty>(),
    word_key("side", "Side", body_side_names).under("Armour").note("For one of a pair.").into<&Item::side>(),
    list_key("special", "Armour rules", an_armour_rule)
        .split_by("\n")
        .under("Armour")
        .note("One on each line, such as: Against: thrust; At: Shoulder; Percent: 50")
        .into<&Item::special>(),

    name_key("size", "Size").under("Shield").into<&Item::size>(),
    number_key("shield_av", "Shield armour").under("Shield").into<&Item::shield_value>(),
    number_key("block_tn", "Block").under("Shield").into<&Item::block_tn>(),
    number_key("durability", "Durability").under("Shield").into<&Item::durability>(),
    attack_key("bash", "Bash").under("Shield").note("Such as: 7 (+0b)").into<&Item::bash>(),

    weight_key("carries", "Carries")
        .under("Mount or cart")
        .note("The weight that a mount or a cart takes.")
        .into<&Item::carries>(),
    note_key().into<&Item::note>(),
};

ItemKind kind_by_numbers(const Item& item) {
  if (item.shot) return ItemKind::missile;
  if (item.swing || item.thrust) return ItemKind::melee;
  if (item.block_tn || item.shield_value) return ItemKind::shield;
  return item.coverage.empty() ? ItemKind::gear : ItemKind::armour;
}

void imply_the_rest(Item& item, Reader& entry, const Tables& tables) {
  if (!entry["kind"].present()) item.kind = kind_by_numbers(item);
  if (!item.shot) return;
  Reader shot = entry["shot"];
  item.shot->flat = shot["flat"].flag(std::ranges::any_of(
      item.proficiencies, [&](Id<Proficiency> id) { return !adds_strength(tables.proficiencies[id].id); }));
}

void finish_item(Item& item, Reader& entry, TableReading& reading) {
  imply_the_rest(item, entry, reading.tables);
}

constexpr auto item_shapes = std::to_array<TableShape>({
    {.key = "items",
     .label = "Items",
     .noun = "item",
     .keys = item_keys,
     .code = rows_into<&Tables::items, finish_item>},
});

}  // namespace

std::span<const TableShape> item_tables() { return item_shapes; }

std::optional<Id<Item>> adopted_as(const Tables& tables, const Json& keys) {
  const Json* name = keys.find("name");
  const auto id = name && name->as_string() ? tables.items.find(*name->as_string()) : std::nullopt;
  if (!id) return std::nullopt;
  const Json& row = (*tables.source.find("items")->as_object())[id->index].value;
  const auto differs = [&](const TableColumn& column) {
    const std::string key = column.key();
    return key != "name" && key != "note" && key != "side" && key != "kind" &&
           cell_text(column, keys, tables.source) != cell_text(column, row, tables.source);
  };
  return std::ranges::any_of(columns_of(item_shapes.front()), differs) ? std::nullopt : id;
}

std::optional<Amount> read_weight(const Reader& value) {
  if (!value.present()) return std::nullopt;
  Amount weight = 0;
  read_plain(weight, value, weight_key("", ""));
  return weight;
}

void read_item(Item& item, Reader& entry, const Tables& tables, const Links& links) {
  read_keys(&item, entry, item_keys, {tables, links});
  imply_the_rest(item, entry, tables);
}

}  // namespace muster::swords
