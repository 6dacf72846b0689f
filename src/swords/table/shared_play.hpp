#pragma once

#include "core/referee.hpp"

// What passes between a player and the GM without a verdict. Each function is the one of its name in Referee.
namespace muster::swords::shared_play {

Json with_play(Json handed_in, const Json& current);

std::vector<Json> read_award(Reader& award);
std::string award_text(const Json& entry);
std::vector<bool> arrived(const Json& file, std::span<const Award> awards);
Json with_awards(Json file, std::span<const Award> awards);

}  // namespace muster::swords::shared_play
