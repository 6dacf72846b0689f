#include "swords/choices/write_entries.hpp"

#include "core/text.hpp"
#include "swords/choices/stack_ids.hpp"

namespace muster::swords {

Json with_strays(Json object, std::string_view map, const Choices& choices) {
  for (const Stray& stray : choices.strays) {
    if (stray.map == map) object.add(stray.key.typed, stray.value);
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
    json.add_if_any("given", entry.given);
    return std::move(json.add_all(entry.unknown_keys));
  });
}

Json packet_json(const PacketCopy& copy, const Tables& tables) {
  Json json = Json().add("id", tables.packets.saved(copy.packet));
  json.add_if_any("picks", json_list(copy.picks, [](const Pick& pick) {
                    // A skill is saved by its id where house rules could change its name, or have.
                    const bool names_skill = pick.skill && fold(pick.typed) == pick.skill->key;
                    const bool needs_id = names_skill && (pick.typed.ends_with(')') ||
                                                          pick.skill->key != fold(title_of(pick.skill->id)));
                    return needs_id ? pick.skill->id : pick.typed;
                  }));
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
  if (possession.stack != plain_stack_id(tables, possession)) json.add_if_any("stack", possession.stack);
  return json;
}

}  // namespace muster::swords
