#pragma once

#include "core/field_table.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

using Field = FieldRow<Choices, Rulebook, Build>;

/// Every key of a character file, in the order in which they are read, saved and compared.
const std::vector<Field>& field_table();

/// The choices alone, which is quick enough for a search.
Ledger choices_ledger(const Build& build);

}  // namespace muster::swords
