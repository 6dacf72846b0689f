#pragma once

#include <string>
#include <string_view>
#include <utility>

// Taking apart the text that people type into cells.
namespace muster::swords {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Folded, and with the dashes that word processors put in made plain again.
std::string with_plain_signs(std::string_view text);

/// Whether the mark at `at` is like that of 1.250 or 1,250, which is a thousand in some lands and not in
/// others.
bool reads_two_ways(std::string_view text, std::size_t at);

/// "1 500" becomes "1500".
std::string without_grouping_spaces(std::string text);

/// Like 1/3/2005, 01/03 or 2005-01-03: numbers of which one is a year or has a zero in front.
bool looks_like_a_date(std::string_view text);

/// What is before the round brackets that end a text, and what is in them.
std::pair<std::string_view, std::string_view> bracketed(std::string_view text);
std::pair<std::string_view, std::string_view> around_colon(std::string_view text);

std::string on_one_line(std::string_view text);

/// "Warrior's Grit" becomes "warriors-grit".
std::string id_from(std::string_view name);

}  // namespace muster::swords
