#pragma once

#include "cli/command.hpp"

// Scripts with which a shell completes the commands, their options and file names.
namespace muster::cli {

std::string bash_completions(const Command& program);
std::string zsh_completions(const Command& program);
std::string fish_completions(const Command& program);

}  // namespace muster::cli
