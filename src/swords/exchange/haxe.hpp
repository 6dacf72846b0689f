#pragma once

#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

namespace muster::swords {

/// The key under which an instance has the name of its class.
inline constexpr std::string_view class_key = "$class";

/// Reads Haxe's serialization format as a tree. A back-reference becomes a copy, or null where it would close
/// a cycle, and the size limit holds for the text with those copies written out. Line breaks are ignored.
Result<Json> parse_haxe(std::string_view bytes);

}  // namespace muster::swords
