#pragma once

#include <chrono>
#include <deque>

namespace muster::server {

/// Lets something happen only so often in any one hour.
class HourlyLimit {
 public:
  using Clock = std::chrono::steady_clock;

  explicit HourlyLimit(std::size_t most) : most_(most) {}

  /// Counts one more and gives zero, or gives the time until there is room for one.
  std::chrono::seconds take(Clock::time_point now) {
    while (!expiries_.empty() && expiries_.front() <= now) expiries_.pop_front();
    if (expiries_.size() >= most_) return std::chrono::ceil<std::chrono::seconds>(expiries_.front() - now);
    expiries_.push_back(now + std::chrono::hours(1));
    return {};
  }

 private:
  std::size_t most_;
  std::deque<Clock::time_point> expiries_;
};

}  // namespace muster::server
