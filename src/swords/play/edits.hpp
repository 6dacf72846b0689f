#pragma once

#include "core/edit.hpp"
#include "swords/play/play.hpp"

// Edits of `history` and `condition`. They leave creation as it is, so they need not read the file again.
namespace muster::swords {

/// New entries get an id, the prices that the rules know and the ids of their stacks. One that is there
/// already is passed over. An entry that is added or corrected must keep the rules, and the later ones that
/// it breaks show in the report. `history.fold=N` folds all but the last N.
Result<Choices> edit_history(const Play& play, const Edit& edit, bool force);

inline constexpr std::string_view carry_path = "condition.carry.";

/// Moves a stack, or with a `count` some of it, which the journal then records as a split.
Result<Choices> move_stack(const Play& play, const Edit& edit, bool force);

/// The condition without the places of stacks that are gone, so that no new thing inherits one.
std::shared_ptr<const Condition> with_places_kept(const Play& play);

/// A new wound gets the figures known for it, and joins one like it. Figures that are typed are remembered.
Result<Choices> edit_condition(const Play& play, const Edit& edit, bool force);

/// Refuses what could not be read and, unless forced, a key that Muster does not know and `choices` did not
/// have. Then `choices` has the warnings under `path` that were found.
Result<void> take_findings(Choices& choices, const Findings& findings, std::string_view path, bool force);

}  // namespace muster::swords
