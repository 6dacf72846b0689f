// What the rules do not allow is given back, or exchanged where a character cannot do without.
#include "swords/assist/repair/repairing.hpp"

namespace muster::swords {
namespace {

/// The highest allowed row that is no higher than the banned one, or else the lowest.
template <class Row>
void step_down(Ref<Row>& choice, const Table<Row>& table, Amount Row::* height) {
  if (!choice || table[*choice].ban.empty()) return;
  const Amount was = table[*choice].*height;
  const auto distance = [&](const Row& row) {
    return std::pair(row.*height > was, std::abs(row.*height - was));
  };
  choice = {table.id_of(*std::ranges::min_element(table, {}, distance))};
}

}  // namespace

void repair_bans(Draft& draft, const Rows& past) {
  const Tables& tables = draft.tables;
  Choices& choices = draft.change();
  const auto goes = [&](const auto& table, const auto& id) {
    return id && !table[*id].ban.empty() && !past.contains(&table[*id]);
  };
  if (!draft.rules.fixed_power_level) step_down(choices.power_level, tables.power_levels, &PowerLevel::pcp);
  step_down(choices.social_class, tables.classes, &SocialClass::level);
  step_down(choices.wealth, tables.classes, &SocialClass::level);
  // The later steps choose another race, and another school where the training needs one.
  if (goes(tables.races, choices.race.id)) choices.race = {};
  if (goes(tables.schools, choices.school.id)) choices.school = {};
  for (const Side side : sides)
    std::erase_if(choices.perks(side),
                  [&](const PerkEntry& entry) { return goes(tables.perks(side), entry.perk.id); });
  std::erase_if(choices.class_boons, [&](const Ref<Perk>& pick) { return goes(tables.boons, pick.id); });
  std::erase_if(choices.packets,
                [&](const PacketCopy& copy) { return goes(tables.packets, copy.packet.id); });
  std::erase_if(choices.assets, [&](const Asset& asset) { return goes(tables.assets, asset.size.id); });
  std::erase_if(choices.inventory,
                [&](const Possession& thing) { return goes(tables.items, thing.listed.id); });
  std::erase_if(choices.talents,
                [&](const Learned<Talent>& talent) { return goes(tables.talents, talent.id); });
  std::erase_if(choices.superior_manoeuvres,
                [&](const Learned<Manoeuvre>& manoeuvre) { return goes(tables.manoeuvres, manoeuvre.id); });
  std::erase_if(choices.strays, [](const Stray& stray) { return !stray.key.banned.empty(); });
}

}  // namespace muster::swords
