#include "swords/choices/read_entries.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/read_item.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

template <class Row>
Ref<Row> required_row(const Table<Row>& table, const Reader& id) {
  return table.refer(id.required().name(), id.findings());
}

bool is_bare_id(const Reader& entry) { return entry.required().json().as_string() != nullptr; }

std::shared_ptr<const Item> read_own_item(Possession& possession, Reader& entry, const Tables& tables) {
  const Reader name = entry["name"];
  auto item = std::make_shared<Item>();
  item->name = name.name();
  if (trim(item->name).empty())
    name.fail(R"(is missing. An item has a catalogue "id", or a "name" of its own.)");
  const Links links([&](const Reader& place, const Unknown& unknown) {
    possession.unknown_ids.push_back({place.path(), unknown.message});
  });
  read_item(*item, entry, tables, links);
  return item;
}

}  // namespace

PerkEntry read_perk_entry(Reader& entry, const Table<Perk>& table, Side side) {
  if (is_bare_id(entry)) return {.perk = required_row(table, entry)};
  return {.perk = required_row(table, entry["id"]),
          .rank = entry["rank"].quantity(1),
          .detail = entry["detail"].text(),
          .earns = side == Side::boons || entry["earns"].flag(true),
          .given = side == Side::boons && entry["given"].flag(),
          .unknown_keys = entry.unknown_members()};
}

Pick read_pick(const Tables& tables, const Grant& grant, std::string typed) {
  Pick pick{std::move(typed)};
  if (trim(pick.typed).empty()) return pick;
  auto skill = parse_skill_name(tables, pick.typed, false);
  if (grant.skills.empty()) {
    // "Law" and "Knowledge (Law)" are the same pick.
    if (!skill || skill->skill != grant.subject_of)
      skill = parse_skill_name(tables, say("{} ({})", tables.skills[grant.subject_of].id, trim(pick.typed)),
                               false);
    if (skill) pick.skill = std::move(*skill);
  } else if (skill && std::ranges::count(grant.skills, skill->key, &SkillName::key) > 0) {
    pick.skill = std::move(*skill);
  }
  return pick;
}

PacketCopy read_packet_copy(Reader& entry, const Tables& tables) {
  if (is_bare_id(entry)) return {.packet = required_row(tables.packets, entry)};
  PacketCopy copy{.packet = required_row(tables.packets, entry["id"])};
  const Reader picks = entry["picks"];
  for (std::string& typed : picks.json().as_string() ? std::vector{picks.name()} : picks.names())
    copy.picks.push_back({std::move(typed)});
  if (copy.packet) {
    auto pick = copy.picks.begin();
    for (const Grant& grant : tables.packets[*copy.packet].grants) {
      if (!grant.open() || pick == copy.picks.end()) continue;
      *pick = read_pick(tables, grant, std::move(pick->typed));
      ++pick;
    }
  }
  copy.unknown_keys = entry.unknown_members();
  return copy;
}

Asset read_asset(Reader& entry, const Tables& tables) {
  if (is_bare_id(entry)) return {.size = required_row(tables.assets, entry)};
  return {.size = required_row(tables.assets, entry["size"]),
          .name = entry["name"].name(),
          .bought = entry["bought"].flag(),
          .liquidated = entry["liquidated"].flag(),
          .unknown_keys = entry.unknown_members()};
}

Possession read_possession(Reader& entry, const Tables& tables) {
  if (is_bare_id(entry)) return {.listed = required_row(tables.items, entry)};
  Possession possession{.listed = tables.items.refer(entry["id"]),
                        .quantity = entry["quantity"].quantity(1),
                        .stack = entry["stack"].text()};
  if (const Reader carry = entry["carry"]; carry.present()) possession.carry = carry.word<Carry>(carry_names);
  if (possession.listed || possession.listed.unknown) {
    possession.name = entry["name"].name();
    possession.note = entry["note"].text();
    if (const Reader price = entry["price"]; price.present()) possession.price = price.money();
    possession.weight = read_weight(entry["weight"]);
    if (const Reader side = entry["side"]; side.present())
      possession.side = side.word<BodySide>(body_side_names);
  } else {
    possession.own = read_own_item(possession, entry, tables);
  }
  entry.unknown_members();
  possession.other_keys = entry.json();
  for (const std::string_view key : {"id", "quantity", "carry", "stack"}) possession.other_keys.erase(key);
  return possession;
}

}  // namespace muster::swords
