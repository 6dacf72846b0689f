#pragma once

#include <string>

#include "core/json.hpp"

namespace muster {

/// On one line. Characters that steer terminals are escaped, so the text is safe to print.
std::string to_line(const Json& value);

/// Indented for people, with a final line break. What fits on one line stays on one line.
std::string to_pretty(const Json& value);

}  // namespace muster
