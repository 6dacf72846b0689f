#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "core/limits.hpp"

namespace muster {

/// Pounds, shillings and pence (gp, sp, cp), counted in whole copper.
struct Money {
  Amount copper = 0;

  friend auto operator<=>(Money, Money) = default;
};

inline constexpr Amount copper_per_silver = 12;
inline constexpr Amount copper_per_gold = 240;
inline constexpr Money price_limit{limits::quantity * copper_per_gold};

/// "1 gp 2 sp 6 cp", leaving out coins of which there are none.
std::string to_text(Money money);

/// Reads "1 gp 6 sp", "1.5gp", "3 Silver, 2 copper" or "0". Empty unless it comes to whole copper.
std::optional<Money> parse_money(std::string_view text);

}  // namespace muster
