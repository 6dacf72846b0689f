#pragma once

#include "core/document.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// What a GM needs to run a character in a fight, in a few lines.
struct StatBlock {
  std::string name;
  /// "Human soldier · Freeman".
  std::string summary;
  std::vector<Fact> facts;
  /// How many of the facts, from the first, are for a fight.
  std::size_t fighting = 0;
};

StatBlock stat_block(const Build& build, std::string_view role);

/// The block with boxes for wounds, of a size that goes six to a page.
Section stat_block_card(StatBlock block);

/// How to read the blocks, for the foot of their page.
inline constexpr std::string_view stat_block_key =
    "An attack reads target number (damage, with the bonus added); a defence reads target number (guard). "
    "Armour reads cutting/piercing/bludgeoning, against a swing.";

/// The stat blocks as a page to print, with the seed that gives them again.
Document group_page(std::string_view name, std::string_view seed, const Rulebook& rules,
                    std::vector<StatBlock> blocks);

}  // namespace muster::swords
