#pragma once

#include "arena/rulebook.hpp"
#include "core/document.hpp"

namespace muster::arena {

/// What there is to choose from, with a member for each table.
Json tables_json(const Rulebook& rules);

/// One of those tables as a page.
Document listing(std::string_view table, const Rulebook& rules);

/// A grid with these leading columns, and then one for each attribute.
Grid attribute_grid(std::vector<Column> leading, const Rulebook& rules);
void add_attribute_row(Grid& grid, std::vector<std::string> leading, const Attributes& values);

/// "Leather, Chain", or "None".
std::string allowed_text(const std::vector<std::string>& allowed);

/// What sets a class apart, in sentences.
std::string abilities_text(const Class& vocation);

}  // namespace muster::arena
