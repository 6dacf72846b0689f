#pragma once

#include <cstddef>

namespace muster::fuzz {

/// While it lives, any one allocation above `bytes` stops the fuzzer.
class AllocationLimit {
 public:
  explicit AllocationLimit(std::size_t bytes);
  AllocationLimit(const AllocationLimit&) = delete;
  AllocationLimit& operator=(const AllocationLimit&) = delete;
  ~AllocationLimit();
};

}  // namespace muster::fuzz
