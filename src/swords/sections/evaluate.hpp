#pragma once

#include "core/fields.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// The budgets, errors and warnings of every section, in the spec's order.
Report check(const Build& build);

/// The errors alone, for a search that tries many builds.
std::vector<Issue> errors_of(const Build& build);

/// Every field, with its limits and the reasons for them.
Fields form_fields(const Build& build);
/// One of its numbers, for which no later section is worked out.
std::optional<NumberField> form_number(const Build& build, FieldName name);

}  // namespace muster::swords
