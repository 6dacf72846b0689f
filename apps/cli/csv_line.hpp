#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::cli {

/// Without it, Excel reads a file in the system's old code page.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// One row of CSV (RFC 4180), with its CRLF. It cannot steer a terminal.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace muster::cli
