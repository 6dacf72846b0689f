#pragma once

#include "server/addresses.hpp"
#include "server/hourly_limit.hpp"
#include "server/presence.hpp"
#include "server/store.hpp"

namespace muster::server {

/// For the storage thread alone.
struct Storage {
  SQLite::Database database;
  HourlyLimit new_tables;
  /// In every ETag and party, since another run may have other addresses, another engine or a restored
  /// database.
  std::string run_id;
  HourlyLimit::Clock::time_point last_failure;
  Presence presence;
};

/// Answers a route of routes.cpp, or throws a Refusal where there is none. The storage thread only loads and
/// saves: judging happens on other threads, and a party is shown a few seats at a time.
std::unique_ptr<Job> start_table_job(const Request& request, Storage& storage, const Addresses& addresses,
                                     const Log& log);

}  // namespace muster::server
