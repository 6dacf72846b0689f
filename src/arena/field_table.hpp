#pragma once

#include "arena/build.hpp"
#include "core/field_table.hpp"

namespace muster::arena {

using Field = FieldRow<Choices, Rulebook, Build>;

/// Every key of a character file, in the order in which they are read, saved and compared.
const std::vector<Field>& field_table();

void list_house_rules(const HouseRules& house, const Rulebook& rules, Ledger& ledger);

/// The choices, and the numbers that they come to.
Ledger ledger_of(const Build& build);

}  // namespace muster::arena
