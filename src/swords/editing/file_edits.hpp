#pragma once

#include "swords/character.hpp"

namespace muster::swords {

/// Edits a key of the file by its path. No field's limits apply to such an edit, so it is judged by what it
/// does to the report: it is refused if it breaks a rule of its own section, unless `force` is set.
Result<std::unique_ptr<SwordsCharacter>> edit_file(const SwordsCharacter& character, const Edit& edit,
                                                   bool force);

}  // namespace muster::swords
