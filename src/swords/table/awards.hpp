#pragma once

#include "core/referee.hpp"
#include "swords/play/play.hpp"

// A GM's awards in a character's history. Referee describes each function. They work on the file as it came,
// before it is read, since reading would give a repeated entry an id of its own.
namespace muster::swords::awards {

std::vector<Json> read(Reader& award);
std::string text(const Json& entry);
std::vector<bool> arrived(const Json& file, std::span<const Award> given);
Json apply(Json file, std::span<const Award> given, const Json& earlier);
Earned earned(const Play& play, std::span<const Award> given);

}  // namespace muster::swords::awards
