#pragma once

#include "core/edit.hpp"
#include "swords/play/play.hpp"

// Edits of `history` and `condition`. They leave creation as it is, so they need not read the file again.
namespace muster::swords {

/// New entries get the prices that the rules know, and one whose `id` is there already is passed over. An
/// entry that is added or corrected must keep the rules. The later ones that it breaks show in the report.
Result<Choices> edit_history(const Play& play, const Edit& edit, bool force);

/// A new wound gets the figures known for it, and joins one like it. Figures that are typed are remembered.
Result<Choices> edit_condition(const Play& play, const Edit& edit, bool force);

/// Refuses what could not be read and, unless forced, a key that Muster does not know and `choices` did not
/// have. Then `choices` has the warnings under `path` that were found.
Result<void> take_findings(Choices& choices, const Findings& findings, std::string_view path, bool force);

}  // namespace muster::swords
