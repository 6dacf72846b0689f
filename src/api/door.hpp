#pragma once

#include <string>
#include <string_view>

#include "api/engine.hpp"

namespace muster {

/// Answers one JSON request with one JSON reply: the door through which the browser reaches the engine.
/// The operations are listed in docs/door.md.
std::string answer(Engine& engine, std::string_view request);

/// The same, with only the operations that a character's form is drawn from.
std::string answer_for_form(Engine& engine, std::string_view request);

}  // namespace muster
