#pragma once

#include <string>

#include "core/result.hpp"

namespace muster::arena {

/// No DOS program unpacks to more.
inline constexpr std::size_t largest_program = std::size_t{1} << 20;

/// The image of a program packed by PKLITE 1.12 with its "extra" option, as Arena's are.
Result<std::string> unpack_program(std::string_view file);

}  // namespace muster::arena
