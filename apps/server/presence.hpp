#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/limits.hpp"

namespace muster::server {

struct Contact {
  bool in_touch = false;
  std::optional<std::chrono::system_clock::time_point> last_heard;
};

/// When each seat's player was last heard from. It is in memory only, so that a look costs no write.
class Presence {
 public:
  using Clock = std::chrono::system_clock;

  void hear(const std::string& table, Amount seat, Clock::time_point now) {
    if (!heard_.insert_or_assign({table, seat}, now).second) return;
    std::erase_if(heard_, [&](const auto& entry) { return entry.second + std::chrono::days(1) < now; });
  }

  Contact of(const std::string& table, Amount seat, Clock::time_point now) const {
    const auto found = heard_.find({table, seat});
    return found == heard_.end() ? Contact()
                                 : Contact{now < found->second + limits::quiet_time, found->second};
  }

  std::vector<Amount> in_touch(const std::string& table, Clock::time_point now) const {
    std::vector<Amount> seats;
    for (auto at = heard_.lower_bound({table, 0}); at != heard_.end() && at->first.first == table; ++at) {
      if (of(table, at->first.second, now).in_touch) seats.push_back(at->first.second);
    }
    return seats;
  }

 private:
  std::map<std::pair<std::string, Amount>, Clock::time_point> heard_;
};

}  // namespace muster::server
