#pragma once

#include "core/random.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/character.hpp"
#include "swords/player.hpp"

namespace muster::swords {

/// How many seeds a property is tried on: `usual`, times MUSTER_TEST_EFFORT where that is set.
Amount sample_count(Amount usual);

std::unique_ptr<SwordsCharacter> swords_character(const Json& file);
const Build& build_of(const Player& player);

/// A file of tests/swords/assist/faults, each of which a release once got wrong.
Json fault(const std::string& name);

/// Either edition with random options, and now and then one of the example house rules.
Json random_rules(Random& random);

std::unique_ptr<SwordsCharacter> npc(const Json& rules, const NpcRequest& request);

/// After so many forced edits of random fields, to values in and out of their range.
std::unique_ptr<SwordsCharacter> meddled_with(std::unique_ptr<SwordsCharacter> character, Random& random,
                                              Amount edits);

/// A whole character or a blank one, meddled with. Most are illegal, in all manner of ways.
std::unique_ptr<SwordsCharacter> wild_character(Amount seed);

/// Each error's message, for an assertion that there are none.
Texts error_texts(const Character& character);
Texts unspent_texts(const Character& character);

}  // namespace muster::swords
