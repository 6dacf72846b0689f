#pragma once

#include <string>
#include <string_view>

#include "api/engine.hpp"

namespace muster {

/// Answers one JSON request with one JSON reply: the door through which the browser reaches the engine.
/// docs/internals/web.md says where the operations are declared.
std::string answer(Engine& engine, std::string_view request);

}  // namespace muster
