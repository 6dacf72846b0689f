#pragma once

#include <cstdint>

#include "core/json.hpp"

namespace muster::fuzz {

/// For LLVMFuzzerCustomMutator. Changes to bytes mostly give broken JSON, so three times in four this changes
/// a value instead, or grafts in a branch of `donor`. Gives the new size.
std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed,
                        const Json& donor);

}  // namespace muster::fuzz
