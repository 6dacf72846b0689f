#include "swords/sections/bans.hpp"

#include "core/message.hpp"

namespace muster::swords {

std::vector<BannedChoice> banned_choices(const Build& build) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  std::vector<BannedChoice> held;
  const auto one = [&](std::string_view section, std::string_view field, const Named* row) {
    if (row && !row->ban.empty()) held.push_back({row, section, std::string(field)});
  };
  // `id_of` gives an entry's row, or nothing for an entry that holds none.
  const auto each = [&](std::string_view section, std::string_view field, const auto& table, const auto& list,
                        auto id_of) {
    for (std::size_t at = 0; at < list.size(); ++at) {
      if (const auto id = id_of(list[at]); id && !table[*id].ban.empty())
        held.push_back({&table[*id], section, say("{}[{}]", field, at)});
    }
  };
  const auto its_id = [](const auto& entry) { return entry.id; };

  one("pcp", "power_level", &build.power_level);
  one("race", "race", build.race);
  for (const Side side : sides) {
    each("boons_banes", key_of(side), tables.perks(side), choices.perks(side), [](const PerkEntry& entry) {
      return entry.rank > 0 && !entry.follows_gift() && !entry.overcome ? entry.perk.id : std::nullopt;
    });
  }
  each("skills", "packets", tables.packets, choices.packets,
       [](const PacketCopy& copy) { return copy.packet.id; });
  one("wealth", "social_class", &build.social_class);
  one("wealth", "wealth", &build.wealth == &build.social_class ? nullptr : &build.wealth);
  each("wealth", "class_boons", tables.boons, choices.class_boons, its_id);
  each("wealth", "assets", tables.assets, choices.assets, [](const Asset& asset) { return asset.size.id; });
  each("inventory", "inventory", tables.items, choices.inventory,
       [](const Possession& thing) { return thing.quantity > 0 ? thing.listed.id : std::nullopt; });
  one("proficiencies", "school", build.school);
  each("proficiencies", "talents", tables.talents, choices.talents, its_id);
  each("proficiencies", "superior_manoeuvres", tables.manoeuvres, choices.superior_manoeuvres, its_id);
  return held;
}

void check_bans(const Build& build, Report& report) {
  for (BannedChoice& choice : banned_choices(build))
    report.error(choice.section, "banned", std::move(choice.field), choice.row->ban);
}

}  // namespace muster::swords
