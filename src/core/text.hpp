#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Helpers for text that is already valid UTF-8 (see encoding.hpp).
namespace muster {

/// Without white space at either end, no-break and zero-width spaces included.
std::string_view trim(std::string_view text);

/// The form in which names are compared: lower case, trimmed, single spaces, straight apostrophes.
std::string fold(std::string_view text);

std::size_t count_characters(std::string_view text);

/// The start of a long text, in quotes, for a message.
std::string in_quotes(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator = ", ");

/// "a, b or c".
std::string either(std::span<const std::string> parts);

/// "boons_banes" becomes "Boons banes".
std::string title_of(std::string_view id);

/// Reads "3", " +3.0 ", "-0.5" or "1,000". A decimal comma is not guessed at.
std::optional<double> parse_decimal(std::string_view text);

/// The shortest text that reads back as this number.
std::string decimal_text(double number);

/// A number such as "1.000" or "1,500", whose mark sets off thousands in one country and decimals in another.
struct TwoReadings {
  std::string typed;
  /// Each written so that it can be read only one way.
  std::string thousands;
  std::string decimal;
  bool read_as_thousands = false;
};

/// The first such number in a text.
std::optional<TwoReadings> two_readings(std::string_view text);

/// Finds the candidate that a mistyped word most likely meant: one within a few edits, or that is part of it.
class NearestMatch {
 public:
  explicit NearestMatch(std::string_view typed);
  /// `answer` is what to offer if this is the one, where that is not the candidate itself.
  void consider(std::string_view candidate, std::string_view answer = {});

  /// ` Did you mean "dwarf"?`, or nothing when no candidate is near.
  std::string hint() const;

  /// The best candidate, if it is so close that the word is surely a slip for it; otherwise nothing.
  std::string slip_for() const;

 private:
  std::string typed_;
  std::size_t most_edits_;
  std::string best_;
  std::size_t best_distance_ = std::string::npos;
};

}  // namespace muster
