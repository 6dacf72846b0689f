#include "swords/present/sheet.hpp"

namespace muster::swords {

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
