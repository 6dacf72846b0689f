#pragma once

#include <string>

#include "core/json.hpp"

namespace muster {

/// On one line. Characters that steer terminals are escaped, so the text is safe to print.
std::string to_line(const Json& value);

/// Indented for people, with a final line break. What fits on one line stays on one line.
std::string to_pretty(const Json& value);

inline constexpr std::size_t pretty_width = 110;
/// A value inside such a text, whose line has been begun in `out` at `indent`.
void append_pretty(std::string& out, const Json& value, std::size_t indent);

}  // namespace muster
