#pragma once

#include <string>

#include "core/result.hpp"

// The ways in which images are compressed. Each gives exactly `size` bytes.
namespace muster::arena {

Result<std::string> expand_runs(std::string_view data, std::size_t size);

Result<std::string> expand_lzss(std::string_view data, std::size_t size);

/// `bits` is the stream alone, without the size that an image has in front of it.
Result<std::string> expand_lzhuf(std::string_view bits, std::size_t size);

/// Repeats earlier output, a byte at a time so that a copy may overlap itself. Before its start lie spaces.
inline void copy_back(std::string& output, std::size_t distance, std::size_t length) {
  for (; length > 0; --length) output += distance > output.size() ? ' ' : output[output.size() - distance];
}

}  // namespace muster::arena
