#pragma once

#include <span>
#include <string>

#include "cli/console.hpp"
#include "core/differences.hpp"
#include "core/fields.hpp"
#include "core/report.hpp"

namespace muster::cli {

/// The verdict, the rules, the budgets, then each error and warning.
std::string report_text(const Report& report, std::string_view source);

/// The errors and warnings alone, a line each.
std::string issues_text(const Report& report, Stream stream);

/// The choices, a line each after `indent`, and then what they do to the sheet.
std::string differences_text(const Differences& differences, std::string_view indent);

/// The fields whose names start with one of `prefixes`, or all of them, with their limits and reasons.
std::string fields_text(const Fields& fields, std::span<const std::string> prefixes);

}  // namespace muster::cli
