#pragma once

#include <cstddef>
#include <cstdint>

namespace muster {

/// Points, levels, quantities and copper. Within the limits below, no sum of products overflows it.
using Amount = std::int64_t;

/// The newest character and house-rules format that this build reads, and the one it writes.
inline constexpr Amount file_format = 2;

namespace limits {
inline constexpr std::size_t file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t list_entries = 2'000;
inline constexpr std::size_t history_entries = 10'000;
inline constexpr std::size_t name_characters = 200;
inline constexpr std::size_t text_characters = 20'000;
inline constexpr Amount quantity = 1'000'000;
}  // namespace limits

/// Rounds down, also below zero, where `/` rounds up. The divisor must be positive.
constexpr Amount floor_div(Amount dividend, Amount divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

constexpr Amount ceil_div(Amount dividend, Amount divisor) { return -floor_div(-dividend, divisor); }

}  // namespace muster
