#pragma once

#include <span>

#include "api/engine.hpp"
#include "server/addresses.hpp"
#include "server/hourly_limit.hpp"
#include "server/store.hpp"

namespace muster::server {

/// One request, inside a transaction and with its token already checked.
struct Call {
  const Request& request;
  const Engine& engine;
  const Addresses& addresses;
  HourlyLimit& new_tables;
  Store store;
  std::string_view token;
  /// The table that the token is for. No route names a table, so none can reach another.
  GameTable table;
  /// A player's own, or the one in a GM's path.
  Amount seat_number = 0;
};

struct Route {
  std::string_view method;
  /// As in openapi.json.
  std::string_view path;
  Role role = Role::anyone;
  /// Throws a Refusal to undo the transaction.
  Response (*run)(Call& call) = nullptr;
};

std::span<const Route> table_routes();

}  // namespace muster::server
