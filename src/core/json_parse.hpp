#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/result.hpp"

namespace muster {

struct JsonLimits {
  std::size_t bytes = limits::file_bytes;
  std::size_t nesting = limits::nesting;
  std::size_t entries = limits::list_entries;
};

/// Reads a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, comments and trailing
/// commas. Refuses a repeated key and anything past the limits, naming the line or the path.
Result<Json> parse_json(std::string_view bytes, const JsonLimits& bounds = {});

/// The comments that parse_json passes over, without their markers.
std::vector<std::string> comments_in(std::string_view bytes);

/// Whether the text is only white space and comments.
bool is_blank(std::string_view text);

}  // namespace muster
