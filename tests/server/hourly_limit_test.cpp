#include "server/hourly_limit.hpp"

#include <gtest/gtest.h>

namespace muster::server {
namespace {

using namespace std::chrono_literals;

TEST(HourlyLimit, MakesRoomAnHourAfterEachUse) {
  HourlyLimit limit(2);
  const HourlyLimit::Clock::time_point start;
  EXPECT_EQ(limit.take(start), 0s);
  EXPECT_EQ(limit.take(start + 10min), 0s);
  EXPECT_EQ(limit.take(start + 15min), 45min);
  EXPECT_EQ(limit.take(start + 60min - 1ms), 1s);
  EXPECT_EQ(limit.take(start + 60min), 0s);
  EXPECT_EQ(limit.take(start + 60min), 10min);
}

}  // namespace
}  // namespace muster::server
