#pragma once

#include <string>

#include "core/json.hpp"

// Song of Swords tables as CSV files. In each call, `rules` is a house-rules file, or null.
namespace muster::cli {

std::string table_as_csv(const Json& rules, const std::string& table);

/// The house rules with the file's rows. Tells on standard error what each row became.
std::string rules_from_csv(const Json& rules, const std::string& table, const std::string& path);

}  // namespace muster::cli
