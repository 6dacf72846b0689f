#pragma once

#include <memory>
#include <string>

#include "api/engine.hpp"
#include "cli/command.hpp"

// The parameters that several commands share, and what they turn into.
namespace muster::cli {

Parameter file_parameter();
Parameter rules_parameter();
Parameter json_parameter();

/// The house rules that --rules names, checked, or null.
Json rules_argument(const Engine& engine, const Arguments& arguments);

/// Opens FILE under --rules.
std::unique_ptr<Character> character_argument(const Engine& engine, const Arguments& arguments);

/// The same, where --rules is read already.
std::unique_ptr<Character> character_argument(const Engine& engine, const Arguments& arguments,
                                              const Json& rules);

Format format_argument(const Arguments& arguments, Format fallback);

/// "Saved FILE: legal.", or not yet. A verdict under --rules says so, since the file keeps its own.
std::string saved_text(const Arguments& arguments, const Report& report);

Game& game_argument(const Engine& engine, const Arguments& arguments);

/// Random bits, for new ids.
std::uint64_t entropy();
/// Short enough to type again.
std::string new_seed();

/// The FIELD=VALUE arguments.
std::vector<Edit> edits_argument(const Arguments& arguments);

}  // namespace muster::cli
