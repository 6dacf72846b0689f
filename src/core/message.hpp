#pragma once

#include <array>
#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/limits.hpp"
#include "core/money.hpp"

namespace muster {

/// Prints as "1 point" or "3 points".
struct Count {
  Amount amount;
  std::string_view noun;
};

/// Prints as "+2", "+0" or "-1".
struct Signed {
  Amount amount;
};

/// A sentence with one "{}" for each of its N arguments, which the compiler checks.
template <std::size_t N>
struct Pattern {
  consteval Pattern(const char* pattern) : text(pattern) {
    std::size_t holes = 0;
    for (std::size_t at = text.find("{}"); at != std::string_view::npos; at = text.find("{}", at + 2))
      ++holes;
    if (holes != N) arguments_do_not_match_the_pattern();
  }
  static void arguments_do_not_match_the_pattern() {}

  std::string_view text;
};

/// A sentence kept as its pattern and arguments until it is printed. A form holds hundreds of reasons and
/// most are never read, so this is what keeps evaluating cheap. It borrows the text of its arguments.
class Message {
 public:
  Message() = default;

  template <class... Arguments>
  explicit Message(Pattern<sizeof...(Arguments)> pattern, Arguments&&... arguments)
      : pattern_(pattern.text), arguments_{Argument(arguments)...} {
    static_assert((!std::is_same_v<Arguments, std::string> && ...),
                  "a temporary string would dangle: use say()");
  }

  bool empty() const { return pattern_.empty(); }
  std::string text() const;

 private:
  struct Argument {
    enum class Kind : std::uint8_t { text, number, signed_number, count, money };

    Argument() = default;
    explicit Argument(std::string_view value, Amount amount = 0, Kind of = Kind::text)
        : letters(value.data()), number(amount), length(static_cast<std::uint32_t>(value.size())), kind(of) {}
    explicit Argument(std::integral auto value) : number(static_cast<Amount>(value)), kind(Kind::number) {}
    explicit Argument(Signed value) : number(value.amount), kind(Kind::signed_number) {}
    explicit Argument(Count value) : Argument(value.noun, value.amount, Kind::count) {}
    explicit Argument(Money value) : number(value.copper), kind(Kind::money) {}

    std::string to_text() const;

    // A string_view, packed with `kind`: a form copies thousands of these.
    const char* letters = nullptr;
    Amount number = 0;
    std::uint32_t length = 0;
    Kind kind = Kind::text;
  };

  std::string_view pattern_;
  std::array<Argument, 5> arguments_;
};

/// The finished sentence, at once.
template <class... Arguments>
std::string say(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
  return Message(pattern, arguments...).text();
}

}  // namespace muster
