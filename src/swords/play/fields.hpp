#pragma once

#include "swords/fields/table.hpp"

// The rows of the table of fields that play adds.
namespace muster::swords {

Field history_field();
Field condition_field();

}  // namespace muster::swords
