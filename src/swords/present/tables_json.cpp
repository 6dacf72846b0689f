#include "core/text.hpp"
#include "swords/present/listings.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/race.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

template <class Row, class Shown>
void complete(Json& all, std::string_view key, const Table<Row>& table, Shown shown) {
  Json& rows = all.slot(key);
  if (rows.is_null()) rows = Json::object();
  auto entry = rows.as_object()->begin();
  for (const Row& row : table) {
    Json& json = (entry++)->value;
    json.slot("name") = row.name;
    json.erase("shown");
    json.add_if_any("shown", shown(row));
  }
}

Json item_shown(const Tables& tables, const Item& item) {
  Json json = Json().add("kind", item_kind_names[static_cast<std::size_t>(item.kind)]);
  if (item.price) json.add("price", to_text(*item.price)).add("copper", item.price->copper);
  return std::move(json)
      .add_if_any("proficiency", either(names_of(tables.proficiencies, item.proficiencies)))
      .add_if_any("swing", attack_text(item.swing))
      .add_if_any("thrust", attack_text(item.thrust))
      .add_if_any("defence", defence_text(item))
      .add_if_any("shot", attack_text(item.shot))
      .add_if_any("bash", attack_text(item.bash))
      .add_if_any("armour", item.coverage.empty() ? "" : armour_text(item.armour_values))
      .add_if_any("notes", item_notes(item));
}

Json perk_shown(const Perk& perk) {
  Json json = Json().add("counted", perk.counted()).add("times", perk.times);
  if (perk.detail) json.add("detail", perk.detail_name).add("detail_options", perk.detail_options);
  return std::move(json).add_if_any("excludes",
                                    json_list(perk.excludes, [](const Perk* other) { return other->name; }));
}

}  // namespace

Json tables_json(const Tables& tables) {
  Json all = tables.source;
  const auto name_only = [&](std::string_view key, const auto& table) {
    complete(all, key, table, [](const Named& /*row*/) { return Json(); });
  };
  name_only("power_levels", tables.power_levels);
  name_only("categories", tables.categories);
  name_only("attributes", tables.attributes);
  name_only("derived", tables.derived);
  name_only("encumbrance", tables.encumbrance);
  name_only("hit_locations", tables.hit_locations);
  name_only("classes", tables.classes);
  name_only("proficiencies", tables.proficiencies);
  name_only("proficiency_costs", tables.proficiency_costs);
  name_only("manoeuvres", tables.manoeuvres);
  complete(all, "races", tables.races, [&](const Race& race) {
    const std::optional<Amount> pcp = pcp_for_race(tables, race);
    return Json()
        .add_if_any("pcp", pcp ? Json(*pcp) : Json())
        .add("modifiers", modifiers_text(tables, race.modifiers));
  });
  for (const Side side : sides) complete(all, key_of(side), tables.perks(side), perk_shown);
  complete(all, "skills", tables.skills,
           [](const Skill& skill) { return Json().add("attributes", either(skill.attributes)); });
  complete(all, "packets", tables.packets, [&](const Packet& packet) {
    return Json().add(
        "grants", json_list(packet.grants, [&](const Grant& grant) { return grant_text(tables, grant); }));
  });
  complete(all, "assets", tables.assets,
           [&](const AssetSize& size) { return Json().add("price", to_text(asset_price(tables, size))); });
  complete(all, "items", tables.items, [&](const Item& item) { return item_shown(tables, item); });
  complete(all, "schools", tables.schools, [&](const School& school) {
    return Json().add_if_any("modifiers", modifiers_text(tables, school.modifiers));
  });
  complete(all, "talents", tables.talents,
           [&](const Talent& talent) { return Json().add("requires", requirements_text(tables, talent)); });
  return all;
}

}  // namespace muster::swords
