#pragma once

#include "cli/inputs.hpp"
#include "swords/assist/advice/foes.hpp"
#include "swords/character.hpp"

// Song of Swords characters and roles, as arguments.
namespace muster::cli {

/// Throws for a character of another game.
const swords::SwordsCharacter& as_swords(const Character& character, std::string_view source);

/// Whether the argument is to be read as a file, and not as a role.
bool names_a_file(const std::string& typed);

/// A file, under --rules, or a typical NPC of a role under the rules and at the power level of `beside`.
swords::Foe foe_argument(const Engine& engine, const Arguments& arguments, const std::string& name,
                         const swords::Build& beside);

Parameter against_parameter();
/// The one that --against names, or else the typical ones.
std::vector<swords::Foe> foes_argument(const Engine& engine, const Arguments& arguments,
                                       const swords::Build& beside);

}  // namespace muster::cli
