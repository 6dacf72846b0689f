#pragma once

#include <optional>

#include "core/json.hpp"

namespace muster::swords {

/// A file may call a skill by the name that its own house rules gave it, which other rules do not know. This
/// is the file with ids in place of such names, or nothing where its rules rename no skill.
std::optional<Json> with_skill_ids(const Json& file);

}  // namespace muster::swords
