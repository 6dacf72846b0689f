#pragma once

#include "arena/field_table.hpp"

// The rows of the field table for where a character's rolls come from, beyond its state.
namespace muster::arena {

Field recorded_field();
Field rolled_as_field();
Field found_field();
Field other_rolls_field();

}  // namespace muster::arena
