#pragma once

#include "core/document.hpp"
#include "swords/rulebook/rulebook.hpp"

namespace muster::swords {

/// The tables as house rules see them. Each row has its name, and some have their numbers in words under
/// `shown`. `only` names one table, where the others are not needed.
Json tables_json(const Tables& tables, std::string_view only);

/// One table as a page. `editions` is what Library::choices_json gives.
Document listing(std::string_view table, const Rulebook& rules, const Json& editions);

}  // namespace muster::swords
