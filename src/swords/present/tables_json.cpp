#include "core/text.hpp"
#include "swords/present/listings.hpp"
#include "swords/present/words.hpp"
#include "swords/rulebook/casting.hpp"
#include "swords/rulebook/combat_tables.hpp"
#include "swords/sections/owned_perks.hpp"
#include "swords/sections/race.hpp"
#include "swords/sections/talents.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

/// The tables that are wanted: all, or only the one named.
struct Selection {
  Json json;
  std::string_view only;
};

template <class Row, class Shown>
void complete(Selection& all, std::string_view key, const Table<Row>& table, Shown shown) {
  if (!all.only.empty() && key != all.only) return;
  Json& rows = all.json.slot(key);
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
  if (item.weight) json.add("weight", weight_number(*item.weight));
  return std::move(json)
      .add_if_any("proficiencies", names_of(tables.proficiencies, item.proficiencies))
      .add_if_any("hands", number_text(item.hands))
      .add_if_any("reach", item.reach)
      .add_if_any("swing", attack_text(item.swing))
      .add_if_any("thrust", attack_text(item.thrust))
      .add_if_any("defence", defence_text(item))
      .add_if_any("shot", attack_text(item.shot))
      .add_if_any("range", number_text(item.range))
      .add_if_any("bash", attack_text(item.bash))
      .add_if_any("block", number_text(item.block_tn))
      .add_if_any("shield_armour", number_text(item.shield_value))
      .add_if_any("durability", number_text(item.durability))
      .add_if_any("armour", item.coverage.empty() ? Json() : json_list(item.armour_values, std::identity()))
      .add_if_any("covers",
                  json_list(item.coverage,
                            [&](const Coverage& part) { return tables.hit_locations[part.location].name; }))
      .add_if_any("qualities", item.qualities)
      .add_if_any("origin", origin_text(tables.origin("items", item.id)))
      .add_if_any("notes", item_notes(item));
}

Json perk_shown(const Tables& tables, const Perk& perk) {
  Json json = Json()
                  .add("counted", perk.counted())
                  .add("times", perk.times)
                  .add("costs", json_list(perk.costs, std::identity()))
                  .add("rank_names", perk.rank_names)
                  .add("note", perk.note);
  if (perk.detail) {
    const auto name = [](const HitLocation& location) { return location.name; };
    json.add("detail", perk.detail_name)
        .add("detail_options", perk.detail == Perk::Detail::hit_location
                                   ? json_list(tables.hit_locations, name)
                                   : Json(perk.detail_options))
        .add("distinct", perk.detail == Perk::Detail::distinct);
  }
  return std::move(json).add_if_any("excludes",
                                    json_list(perk.excludes, [](const Perk* other) { return other->name; }));
}

/// By id, what each discount pays for: "Allies (moderate)".
Json gifts_shown(const Tables& tables, const std::vector<Rated<Perk>>& gifts) {
  Json json = Json::object();
  for (const auto& [id, points] : gifts) {
    const Perk& boon = tables.boons[id];
    const Amount rank = rank_covered(boon, points);
    json.add(boon.id,
             Json().add("title", rank > 0 ? perk_title(boon, rank) : boon.name).add("points", points));
  }
  return json;
}

Json race_shown(const Tables& tables, const Race& race) {
  const std::optional<Amount> pcp = pcp_for_race(tables, race);
  return Json()
      .add_if_any("pcp", pcp ? Json(*pcp) : Json())
      .add("tier", race.tier)
      .add("modifiers", modifiers_text(tables, race.modifiers))
      .add("free_boons", gifts_shown(tables, race.free_boons))
      .add("traits", race.traits)
      .add("notes", race.notes);
}

Json class_shown(const Tables& tables, const SocialClass& row) {
  return Json()
      .add("pcp", pcp_required(row, row))
      .add("money", to_text(row.money))
      .add("wealth_points", row.wealth_points)
      .add("picks", row.picks)
      .add("free_boons", gifts_shown(tables, row.free_boons));
}

Json school_shown(const Tables& tables, const School& school) {
  const auto bonus = [](const SchoolBonus& row) {
    return Json().add("id", row.id).add("name", row.name).add("note", row.note);
  };
  return Json()
      .add("cost", school.cost)
      .add("slots", school.slots)
      .add_if_any("fee", school.fee.copper > 0 ? to_text(school.fee) : "")
      .add_if_any("modifiers", modifiers_text(tables, school.modifiers))
      .add("bonuses", json_list(school.bonuses, bonus))
      .add("choose_one", json_list(school.choose_one, bonus));
}

/// What it does, and what learning it as a superior manoeuvre adds. One of two forms is told as its attack.
Json manoeuvre_shown(const Tables& tables, const Manoeuvre& manoeuvre) {
  const Table<CombatManoeuvre>& known = tables.combat->manoeuvres;
  auto id = known.find(manoeuvre.id);
  if (!id) id = known.find(manoeuvre.id + "-attack");
  if (!id) return {};
  const CombatManoeuvre& row = known[*id];
  std::vector<std::string> parts{row.when, row.effect,
                                 row.superior.empty() ? "" : "Superior: " + row.superior};
  std::erase(parts, "");
  return Json().add_if_any("note", join(parts, " "));
}

}  // namespace

Json tables_json(const Tables& tables, std::string_view only) {
  Selection all{only.empty() ? tables.source : Json(), only};
  if (const Json* rows = tables.source.find(only)) all.json.slot(only) = *rows;
  const auto name_only = [&](std::string_view key, const auto& table) {
    complete(all, key, table, [](const Named& /*row*/) { return Json(); });
  };
  name_only("categories", tables.categories);
  name_only("attributes", tables.attributes);
  name_only("encumbrance", tables.encumbrance);
  name_only("hit_locations", tables.hit_locations);
  name_only("proficiency_costs", tables.proficiency_costs);
  name_only("combat_manoeuvres", tables.combat->manoeuvres);
  complete(all, "manoeuvres", tables.manoeuvres,
           [&](const Manoeuvre& row) { return manoeuvre_shown(tables, row); });
  complete(all, "arts", tables.arts, [&](const Art& art) {
    return Json()
        .add("category", tables.categories[art.category].id)
        .add("note", art.note)
        .add("value_name", art.value_name)
        .add("pool_name", art.pool_name);
  });
  name_only("roles", tables.casting->roles);
  complete(all, "power_levels", tables.power_levels, [](const PowerLevel& level) {
    return Json().add("pcp", level.pcp).add("max_per_category", level.max_per_category);
  });
  complete(all, "derived", tables.derived,
           [](const Derived& value) { return Json().add("note", value.note); });
  complete(all, "races", tables.races, [&](const Race& race) { return race_shown(tables, race); });
  for (const Side side : sides)
    complete(all, key_of(side), tables.perks(side),
             [&](const Perk& perk) { return perk_shown(tables, perk); });
  complete(all, "skills", tables.skills, [](const Skill& skill) {
    return Json()
        .add("attributes", either(skill.attributes))
        .add("trained_only", skill.trained_only)
        .add("has_subjects", skill.has_subjects);
  });
  complete(all, "packets", tables.packets, [&](const Packet& packet) {
    return Json()
        .add("cost", tables.numbers.packet_cost)
        .add("grants",
             json_list(packet.grants, [&](const Grant& grant) { return grant_text(tables, grant); }));
  });
  complete(all, "classes", tables.classes, [&](const SocialClass& row) { return class_shown(tables, row); });
  complete(all, "assets", tables.assets, [&](const AssetSize& size) {
    return Json()
        .add("price", to_text(asset_price(tables, size)))
        .add("value", to_text(size.value))
        .add("wealth_points", size.wealth_points);
  });
  complete(all, "items", tables.items, [&](const Item& item) { return item_shown(tables, item); });
  complete(all, "schools", tables.schools,
           [&](const School& school) { return school_shown(tables, school); });
  complete(all, "proficiencies", tables.proficiencies,
           [](const Proficiency& proficiency) { return Json().add("max_levels", proficiency.max_levels); });
  complete(all, "talents", tables.talents, [&](const Talent& talent) {
    return Json()
        .add("requires", requirements_text(tables, talent))
        .add("repeatable", talent.repeatable)
        .add_if_any("asks", std::string(asked_for(talent)))
        .add("note", talent.note);
  });
  return std::move(all.json);
}

}  // namespace muster::swords
