#include "swords/sheet/sheet.hpp"

namespace muster::swords {
namespace {

std::vector<ListedPerk> listed_perks(const Build& build, Side side) {
  std::vector<ListedPerk> perks;
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->side != side) continue;
    for (const OwnedPerk::Instance& instance : owned_perk.instances)
      perks.push_back(
          {owned_perk.perk, instance.rank, instance.entry ? std::string_view(instance.entry->detail) : ""});
  }
  return perks;
}

std::vector<ListedProficiency> listed_proficiencies(const Build& build) {
  std::vector<ListedProficiency> listed;
  if (!build.school) return listed;
  for (const Proficiency& proficiency : build.tables.proficiencies) {
    const Amount levels = build.choices.proficiencies[build.tables.proficiencies.id_of(proficiency).index];
    if (levels > 0) listed.push_back({&proficiency, levels});
  }
  return listed;
}

std::vector<ListedThing> listed_things(const Play& play) {
  const Build& build = play.now();
  std::vector<ListedThing> things;
  things.reserve(play.outfit.stacks.size());
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Possession& possession = build.choices.inventory[at];
    const Stack& stack = play.outfit.stacks[at];
    if (stack.count > 0) things.push_back({figures_of(build.tables, possession), &possession, &stack});
  }
  return things;
}

}  // namespace

Sheet::Sheet(const Play& played)
    : play(played),
      build(play.now()),
      effects(build),
      armour(build),
      standing(standing_of(play, effects)),
      skills(trained_skills(build)),
      boons(listed_perks(build, Side::boons)),
      banes(listed_perks(build, Side::banes)),
      proficiencies(listed_proficiencies(build)),
      arts(practices(build, standing.stats)),
      things(listed_things(play)),
      assets(listed_assets(build)) {}

std::vector<SkillLevel> trained_skills(const Build& build) {
  std::vector<SkillLevel> skills;
  std::ranges::copy_if(build.skills, std::back_inserter(skills),
                       [&](const SkillLevel& skill) { return build.skills.level(skill) > 0; });
  std::ranges::sort(skills, {}, [](const SkillLevel& skill) { return std::string_view(skill.name->key); });
  return skills;
}

std::vector<ListedAsset> listed_assets(const Build& build) {
  std::vector<ListedAsset> assets;
  for (const Asset& asset : build.choices.assets) {
    if (!asset.size || asset.liquidated) continue;
    const AssetSize& size = build.tables.assets[*asset.size];
    assets.push_back({asset.name, size.name, size.wealth_points});
  }
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->asset_worth == 0) continue;
    for (const OwnedPerk::Instance& instance : owned_perk.instances)
      assets.push_back({instance.entry ? instance.entry->detail : "", owned_perk.perk->name,
                        owned_perk.perk->asset_worth});
  }
  return assets;
}

}  // namespace muster::swords
