#pragma once

#include "swords/play/play.hpp"

// The history's wounds, healing and rests are laid over the file's condition, and not copied into it, so that
// two devices cannot each take one. Once the player changes such a wound, or their fatigue, its entry is
// `settled`, and the condition has the last word.
namespace muster::swords {

/// Null where no entry acts on it.
std::unique_ptr<const Condition> as_befallen(const Condition& written, std::span<const Entry> history);

/// What the file must say for things to stand as `wanted`.
Condition as_written(const Play& play, Condition wanted);

}  // namespace muster::swords
