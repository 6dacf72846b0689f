#include "server/routes.hpp"

#include <array>
#include <charconv>

#include "server/replies.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

constexpr auto routes = std::to_array<Route>({
    {"POST", "/api/v1/tables", Role::anyone, View::party, open_table, Status::created},
    {"GET", "/api/v1/table", Role::gm, View::party},
    {"PUT", "/api/v1/table", Role::gm, View::party, change_table},
    {"DELETE", "/api/v1/table", Role::gm, View::nothing, close_table, Status::no_content},
    {"POST", "/api/v1/table/gm-token", Role::gm, View::party, replace_gm_token},
    {"POST", "/api/v1/table/join-token", Role::gm, View::party, replace_join_token},
    {"PUT", "/api/v1/table/seats/{number}/verdict", Role::gm, View::party, give_verdict},
    {"DELETE", "/api/v1/table/seats/{number}", Role::gm, View::party, remove_seat},
    {"POST", "/api/v1/table/seats/{number}/token", Role::gm, View::party, replace_seat_token, Status::ok,
     Role::player},
    {"PUT", "/api/v1/table/awards", Role::gm, View::party, record_awards},
    {"POST", "/api/v1/table/awards", Role::gm, View::party, give_award},
    {"DELETE", "/api/v1/table/awards/{number}", Role::gm, View::party, withdraw_award},
    {"PUT", "/api/v1/table/encounters", Role::gm, View::party, keep_encounter},
    {"GET", "/api/v1/table/encounters/{number}", Role::gm, View::encounter},
    {"GET", "/api/v1/invitation", Role::guest, View::invitation},
    {"POST", "/api/v1/seats", Role::guest, View::place, take_seat, Status::created},
    {"GET", "/api/v1/seat", Role::player, View::place},
    {"PUT", "/api/v1/seat/character", Role::player, View::place, hand_in},
    {"PUT", "/api/v1/seat/play", Role::player, View::place, share_play},
    {"POST", "/api/v1/seat/rolls", Role::player, View::place, tell_roll},
});

/// The path's {number}, 0 for a pattern without one, or nothing when the path is another.
std::optional<Amount> match(std::string_view pattern, std::string_view path) {
  const std::size_t hole = pattern.find('{');
  if (hole == std::string_view::npos) return pattern == path ? std::optional<Amount>(0) : std::nullopt;
  if (!path.starts_with(pattern.substr(0, hole))) return std::nullopt;
  Amount number = 0;
  const auto [rest, error] = std::from_chars(path.data() + hole, path.data() + path.size(), number);
  if (error != std::errc() || path.substr(rest - path.data()) != pattern.substr(pattern.find('}') + 1)) {
    return std::nullopt;
  }
  return number;
}

}  // namespace

std::pair<const Route&, Amount> route_for(const Request& request) {
  std::vector<std::string> allowed;
  for (const Route& route : routes) {
    const std::optional<Amount> number = match(route.path, request.path);
    if (!number) continue;
    if (route.method == request.method) return {route, *number};
    allowed.emplace_back(route.method);
  }
  if (!allowed.empty()) throw wrong_method(std::move(allowed));
  throw Refusal(Status::not_found, "not_found", "The API has no such address. See /api/v1/openapi.json.");
}

}  // namespace muster::server
