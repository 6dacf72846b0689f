#include "core/money.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace muster {
namespace {

struct Coin {
  std::string_view symbol;
  std::string_view metal;
  Amount copper;
};

constexpr std::array<Coin, 3> coins{
    {{"gp", "gold", copper_per_gold}, {"sp", "silver", copper_per_silver}, {"cp", "copper", 1}}};

std::string_view take_span(std::string_view& text, std::string_view characters) {
  const std::string_view span = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(span.size());
  return span;
}

}  // namespace

std::string to_text(Money money) {
  if (money.copper == 0) return "0 cp";
  std::string text = money.copper < 0 ? "-" : "";
  Amount rest = std::abs(money.copper);
  for (const Coin& coin : coins) {
    if (rest < coin.copper) continue;
    text.append(std::to_string(rest / coin.copper)).append(" ").append(coin.symbol);
    rest %= coin.copper;
    if (rest > 0) text += ' ';
  }
  return text;
}

std::optional<Money> parse_money(std::string_view text) {
  const std::string folded = fold(text);
  if (folded == "0" || folded == "free") return Money{};
  if (folded.empty()) return std::nullopt;
  double copper = 0;
  for (std::string_view rest = folded; !rest.empty(); take_span(rest, " ,")) {
    const std::optional<double> amount = parse_decimal(take_span(rest, "0123456789.,"));
    take_span(rest, " ");
    const std::string_view unit = take_span(rest, "abcdefghijklmnopqrstuvwxyz");
    const auto coin =
        std::ranges::find_if(coins, [&](const Coin& c) { return unit == c.symbol || unit == c.metal; });
    if (!amount || coin == coins.end()) return std::nullopt;
    copper += *amount * static_cast<double>(coin->copper);
  }
  // Far past the price limit the exact figure no longer matters, only that it fits.
  copper = std::min(copper, 1e15);
  if (std::abs(copper - std::round(copper)) > 1e-6) return std::nullopt;
  return Money{std::llround(copper)};
}

}  // namespace muster
