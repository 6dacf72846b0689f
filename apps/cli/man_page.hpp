#pragma once

#include "cli/command.hpp"

namespace muster::cli {

/// The help of every command, as roff.
std::string man_page(const Command& program);

}  // namespace muster::cli
