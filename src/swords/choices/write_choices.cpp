#include "swords/choices/choices.hpp"

namespace muster::swords {
namespace {

Json with_strays(Json object, std::string_view map, const Choices& choices) {
  for (const Stray& stray : choices.strays) {
    if (stray.map == map) object.add(stray.key.typed, stray.value);
  }
  return object;
}

/// Leaves out a 0 that is also the default, so that a file names no more of the house rules than it uses.
template <class Row, class Minimum>
Json numbers_json(const std::vector<Amount>& numbers, const Table<Row>& table, Minimum minimum) {
  Json object = Json::object();
  for (const Row& row : table) {
    const Amount number = numbers[table.id_of(row).index];
    if (number > 0 || std::invoke(minimum, row) > 0) object.add(row.id, number);
  }
  return object;
}

Json story_json(const Story& story, std::span<const std::string_view> keys) {
  Json object;
  for (std::size_t at = 0; at < story.texts.size(); ++at) object.add_if_any(keys[at], story.texts[at]);
  return object.add_all(story.unknown_keys);
}

Json perks_json(const std::vector<PerkEntry>& entries, const Table<Perk>& table) {
  return json_list(entries, [&](const PerkEntry& entry) {
    Json json =
        Json().add("id", table.saved(entry.perk)).add("rank", entry.rank).add_if_any("detail", entry.detail);
    if (!entry.earns) json.add("earns", false);
    return std::move(json.add_all(entry.unknown_keys));
  });
}

Json packet_json(const PacketCopy& copy, const Tables& tables) {
  Json json = Json().add("id", tables.packets.saved(copy.packet));
  json.add_if_any("picks", json_list(copy.picks, [](const Pick& pick) { return pick.typed; }));
  return std::move(json.add_all(copy.unknown_keys));
}

Json asset_json(const Asset& asset, const Tables& tables) {
  Json json = Json().add("size", tables.assets.saved(asset.size)).add_if_any("name", asset.name);
  json.add_if_any("bought", asset.bought).add_if_any("liquidated", asset.liquidated);
  return std::move(json.add_all(asset.unknown_keys));
}

Json possession_json(const Possession& possession, const Tables& tables) {
  Json json = Json().add_if_any("id", tables.items.saved(possession.listed));
  json.add_all(possession.other_keys).add("quantity", possession.quantity);
  if (possession.carry) json.add("carry", carry_names[static_cast<std::size_t>(*possession.carry)]);
  return json;
}

template <class Row>
Json learned_json(const std::vector<Learned<Row>>& list, const Table<Row>& table) {
  return json_list(list, [&](const Learned<Row>& learned) {
    const Json id = learned.id ? table[*learned.id].id : learned.text;
    return learned.choice.empty() ? id : Json().add("id", id).add("choice", learned.choice);
  });
}

Json power_level_json(const Choices& choices, const Rulebook& rules) {
  const Tables& tables = *rules.tables;
  Json chosen = tables.power_levels.saved(choices.power_level);
  if (!chosen.is_null() || rules.fixed_power_level) return chosen;
  return tables.power_levels[tables.default_power_level()].id;
}

}  // namespace

Json choices_json(const Choices& choices, const Rulebook& rules) {
  const Tables& tables = *rules.tables;
  Json bought = Json::object();
  for (const BoughtSkill& skill : choices.bought_skills) bought.add(skill.name.id, skill.levels);
  const auto none = [](const Named& /*row*/) { return 0; };

  Json file = Json().add("format", file_format).add("game", "swords").add("name", choices.name);
  file.add_if_any("rules", choices.rules.is_null() && !rules.imposed ? Json().add("edition", rules.edition)
                                                                     : choices.rules)
      .add_if_any("power_level", power_level_json(choices, rules))
      .add("pcp",
           with_strays(numbers_json(choices.pcp, tables.categories, &Category::minimum), "pcp", choices))
      .add_if_any("race", tables.races.saved(choices.race))
      .add("attributes", with_strays(numbers_json(choices.attributes, tables.attributes, &Attribute::minimum),
                                     "attributes", choices))
      .add("boons", perks_json(choices.boons, tables.boons))
      .add("banes", perks_json(choices.banes, tables.banes))
      .add("packets",
           json_list(choices.packets, [&](const PacketCopy& copy) { return packet_json(copy, tables); }))
      .add("bought_skills", with_strays(std::move(bought), "bought_skills", choices))
      .add_if_any("social_class", tables.classes.saved(choices.social_class))
      .add_if_any("wealth", tables.classes.saved(choices.wealth))
      .add("class_boons",
           json_list(choices.class_boons, [&](const Ref<Perk>& boon) { return tables.boons.saved(boon); }))
      .add("assets", json_list(choices.assets, [&](const Asset& asset) { return asset_json(asset, tables); }))
      .add("inventory", json_list(choices.inventory,
                                  [&](const Possession& entry) { return possession_json(entry, tables); }))
      .add_if_any("school", tables.schools.saved(choices.school))
      .add_if_any("school_bonus", choices.school_bonus);
  if (choices.school || choices.school_level > 0) file.add("school_level", choices.school_level);
  file.add("proficiencies", with_strays(numbers_json(choices.proficiencies, tables.proficiencies, none),
                                        "proficiencies", choices))
      .add_if_any("talents", learned_json(choices.talents, tables.talents))
      .add_if_any("superior_manoeuvres", learned_json(choices.superior_manoeuvres, tables.manoeuvres))
      .add_if_any("mastery_manoeuvres", learned_json(choices.mastery_manoeuvres, tables.manoeuvres))
      .add_if_any("arts", with_strays(numbers_json(choices.arts, tables.arts, none), "arts", choices))
      .add_if_any("biography", story_json(choices.biography, biography_keys))
      .add_if_any("arcs", story_json(choices.arcs, arc_keys))
      .add_all(choices.unknown_keys);
  return file;
}

}  // namespace muster::swords
