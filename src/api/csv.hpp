#pragma once

#include <string>

#include "core/game.hpp"

// Characters of any game as rows of one spreadsheet (RFC 4180). Each line ends in CRLF.
namespace muster {

/// Without it, Excel reads a file in the system's old code page.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string csv_header();
std::string csv_row(const Character& character);

}  // namespace muster
