#include "swords/editing/changes.hpp"

#include <ranges>

namespace muster::swords {
namespace {

/// Adds copies of `blank`, or removes the last matching entries, until `count` of them match.
template <class Entry, class Matches>
void set_count(std::vector<Entry>& list, Matches matches, Amount count, const Entry& blank) {
  Amount seen = 0;
  std::vector<Entry> kept;
  for (Entry& entry : list) {
    if (!matches(entry) || ++seen <= count) kept.push_back(std::move(entry));
  }
  for (; seen < count; ++seen) kept.push_back(blank);
  list = std::move(kept);
}

bool is_bare(const PerkEntry& entry) {
  return entry.detail.empty() && entry.earns && entry.unknown_keys.is_null();
}

/// Leaves `given` on as many of a boon's entries as the gift pays for. The others are bought.
void mark_gifts(std::vector<PerkEntry>& list, Id<Perk> id, const OwnedPerk& owned_perk, Amount value) {
  const Amount covered = rank_covered(*owned_perk.perk, owned_perk.discount);
  Amount room = owned_perk.free_count();
  for (PerkEntry& entry : list) {
    if (entry.perk != id) continue;
    const bool is_gift = entry.given || value <= owned_perk.free_value();
    entry.given = --room >= 0 && is_gift && entry.rank <= covered;
    if (entry.given) entry.rank = 1;
  }
}

}  // namespace

void set_perk(Choices& choices, const Build& build, const Perk& perk, Amount value) {
  std::vector<PerkEntry>& list = choices.perks(perk.side);
  const Id<Perk> id = build.tables.perks(perk.side).id_of(perk);
  const auto is_it = [&](const PerkEntry& entry) { return entry.perk == id; };
  const OwnedPerk unowned{&perk};
  const OwnedPerk* held = build.owned_perks.find(perk);
  const OwnedPerk& owned_perk = held ? *held : unowned;
  std::erase_if(list,
                [&](const PerkEntry& entry) { return is_it(entry) && (entry.rank == 0 || value == 0); });
  if (value == 0) return;

  // What race or class gives is written out before it is added to.
  const Amount count =
      perk.counted() ? value : std::clamp<Amount>(std::ssize(owned_perk.instances), 1, perk.times);
  set_count(list, is_it, count, PerkEntry{.perk = {id}, .given = true});
  auto entries = list | std::views::filter(is_it);
  if (perk.counted()) {
    if (!owned_perk.instances.empty()) entries.front().rank = owned_perk.instances.front().rank;
  } else {
    std::ranges::max_element(entries, {}, &PerkEntry::rank)->rank = value;
    for (PerkEntry& entry : entries) entry.rank = std::min(entry.rank, value);
  }

  // Entries that say no more than the gift go again, so that they are not charged for if the gift goes.
  const Amount covered = rank_covered(perk, owned_perk.discount);
  const bool only_the_gift = value == owned_perk.free_value() && (perk.counted() || count == 1) &&
                             std::ranges::all_of(entries, [&](const PerkEntry& entry) {
                               return is_bare(entry) && entry.rank <= covered;
                             });
  if (only_the_gift) std::erase_if(list, is_it);
  mark_gifts(list, id, owned_perk, value);
}

void set_packet_copies(Choices& choices, Id<Packet> packet, Amount copies) {
  set_count(
      choices.packets, [&](const PacketCopy& copy) { return copy.packet == packet; }, copies,
      PacketCopy{.packet = {packet}});
}

void set_skill_level(Choices& choices, const Build& build, const SkillName& name, Amount level) {
  const Amount bought = level - build.skills.from_packets(build.skills.of(name));
  std::vector<BoughtSkill>& skills = choices.bought_skills;
  auto entry =
      std::ranges::find_if(skills, [&](const BoughtSkill& skill) { return skill.name.key == name.key; });
  if (entry == skills.end()) entry = skills.insert(entry, {name});
  entry->levels = bought;
  if (bought <= 0) skills.erase(entry);
}

void set_assets(Choices& choices, Id<AssetSize> size, bool bought, Amount count) {
  set_count(
      choices.assets, [&](const Asset& asset) { return asset.size == size && asset.bought == bought; }, count,
      Asset{.size = {size}, .bought = bought});
}

void set_item_quantity(Choices& choices, Id<Item> item, Amount quantity) {
  std::vector<Possession>& inventory = choices.inventory;
  const auto is_it = [&](const Possession& possession) { return possession.listed == item; };
  if (std::ranges::none_of(inventory, is_it)) inventory.push_back({.listed = {item}, .quantity = 0});
  Possession* last = nullptr;
  for (Possession& possession : inventory | std::views::filter(is_it)) {
    possession.quantity = std::min(possession.quantity, quantity);
    quantity -= possession.quantity;
    last = &possession;
  }
  if (last) last->quantity += quantity;
  std::erase_if(inventory,
                [&](const Possession& possession) { return is_it(possession) && possession.quantity == 0; });
}

void set_school(Choices& choices, const Tables& tables, std::optional<Id<School>> school) {
  if (!school || !tables.schools[*school].choose_one.find(choices.school_bonus)) choices.school_bonus.clear();
  choices.school = {school};
  choices.school_level = school ? std::max(choices.school_level, tables.school_levels.lowest) : 0;
  if (!school) std::ranges::fill(choices.proficiencies, 0);
}

}  // namespace muster::swords
