#pragma once

#include <string>
#include <vector>

// Questions on standard error, answered on standard input. Each asks again after a bad answer, and throws a
// CommandError when the input ends.
namespace muster::cli {

/// One trimmed line of UTF-8, which may be empty.
std::string ask(std::string_view prompt);

/// The position of an option, given by its number from 1, by any of its names, or by how only it begins.
std::size_t ask_which(std::string_view prompt, const std::vector<std::vector<std::string>>& names_by_option);

bool ask_yes_or_no(std::string_view prompt);

}  // namespace muster::cli
