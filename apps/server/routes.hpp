#pragma once

#include <functional>
#include <span>

#include "api/engine.hpp"
#include "server/fights.hpp"
#include "server/hourly_limit.hpp"
#include "server/http.hpp"
#include "server/store.hpp"

namespace muster::server {

/// One request, with its token already checked and what it is about loaded.
struct Call {
  const Request& request;
  /// The path's {number}.
  Amount number = 0;
  std::string token;
  /// The table that the token is for. No route names a table, so none can reach another.
  GameTable table;
  /// A player's own, or the one in a GM's path.
  std::optional<SeatRow> seat;
  /// A token that the write gave out. It is in this answer and is never seen again.
  std::string new_token;
  /// For the ids of what a write makes.
  std::string seed;
};

/// What a write may touch, inside its transaction.
struct Records {
  Store store;
  Fights fights;
  HourlyLimit& new_tables;
};

/// The quick half of a write. The call is loaded anew for it, with the rules and the character that the slow
/// half saw, and its table is saved afterwards. Throws a Refusal to undo the transaction.
using Write = std::function<void(Call& call, Records& records)>;

/// What a route answers with.
enum class View { nothing, invitation, place, party, encounter };

struct Route {
  std::string_view method;
  /// As in openapi.json.
  std::string_view path;
  Role role = Role::anyone;
  View view = View::nothing;
  /// The slow half of a write: it reads the body and judges, away from the database. Null for a read.
  Write (*prepare)(const Call& call, const Engine& engine) = nullptr;
  Status status = Status::ok;
  /// Whose is the token that it gives out, if that is not its sender's own.
  Role token_for = Role::anyone;
};

/// Throws a Refusal where there is none. Gives the path's {number} too.
std::pair<const Route&, Amount> route_for(const Request& request);

}  // namespace muster::server
