#include "server/site.hpp"

#include <SQLiteCpp/Transaction.h>

#include <algorithm>
#include <charconv>

#include "core/embedded.hpp"
#include "core/json_parse.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "server/database.hpp"
#include "server/limits.hpp"
#include "server/table_routes.hpp"
#include "server/tokens.hpp"

namespace muster::embedded {
std::span<const EmbeddedFile> openapi();
}

namespace muster::server {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::string_view check_path = "/api/v1/check";
constexpr std::string_view openapi_path = "/api/v1/openapi.json";
constexpr std::string_view health_path = "/healthz";

bool is_for_tables(const Request& request) {
  return request.path.starts_with("/api/") && request.path != check_path && request.path != openapi_path;
}

const Engine& this_threads_engine() {
  thread_local const Engine engine;
  return engine;
}

Refusal wrong_method(std::vector<std::string> allowed) {
  if (std::ranges::count(allowed, "GET") > 0) allowed.emplace_back("HEAD");
  return Refusal(Status::method_not_allowed, "wrong_method",
                 say("This address takes only {}.", either(allowed)))
      .with_header("Allow", join(allowed));
}

Response check(const Request& request) {
  if (request.method != "POST") throw wrong_method({"POST"});
  const auto character = or_refuse(this_threads_engine().open(or_refuse(parse_json(request.body))));
  return json_response(to_json(character->report()));
}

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

const Route& route_for(const Request& request) {
  std::vector<std::string> allowed;
  for (const Route& route : table_routes()) {
    if (!match(route.path, request.path)) continue;
    if (route.method == request.method) return route;
    allowed.emplace_back(route.method);
  }
  if (!allowed.empty()) throw wrong_method(std::move(allowed));
  throw Refusal(Status::not_found, "not_found", say("The API has no such address. See {}.", openapi_path));
}

std::string_view token_in(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.authorization;
  const auto same = [](unsigned char typed, char lower) { return std::tolower(typed) == lower; };
  return std::ranges::equal(header.substr(0, scheme.size()), scheme, same) ? header.substr(scheme.size())
                                                                           : "";
}

/// Lets the call through only with a token of the route's kind, and gives it that token's table.
void authorize(Call& call, Role needed) {
  call.token = token_in(call.request);
  const std::optional<Holder> holder = call.store.holder_of(hash_of(call.token));
  if (!holder) {
    throw Refusal(Status::unauthorized, "unknown_token",
                  call.token.empty()
                      ? "This needs a token, in the header Authorization: Bearer TOKEN."
                      : "This link does not work here. It may be incomplete or have been replaced, "
                        "or its seat or table may have been removed.")
        .with_header("WWW-Authenticate", "Bearer");
  }
  if (holder->role != needed)
    throw Refusal(Status::forbidden, "wrong_token", "This link does not allow that.");
  call.table = call.store.table(holder->table_id);
  if (needed == Role::player) call.seat_number = holder->seat_number;
}

}  // namespace

/// For the storage thread alone.
struct Site::Storage {
  SQLite::Database database;
  HourlyLimit new_tables{limits::new_tables_an_hour};
  Clock::time_point last_failure;
};

Site::Site(const std::filesystem::path& data_folder, Addresses addresses, Log log)
    : addresses_(std::move(addresses)),
      log_(std::move(log)),
      storage_(std::make_unique<Storage>(Storage{open_database(data_folder)})) {}

Site::~Site() = default;

Lane Site::lane(const Request& request) const {
  if (request.path == health_path) return Lane::network;
  return is_for_tables(request) ? Lane::storage : Lane::compute;
}

Response Site::answer(const Request& request) {
  try {
    addresses_.admit(request);
    return route(request);
  } catch (const Refusal& refusal) {
    return refusal.response();
  } catch (const SQLite::Exception& error) {
    log_(say("{}: {}.", storage_->database.getFilename(), std::string_view(error.what())));
    storage_->last_failure = Clock::now();
    return refusal_for(error).response();
  } catch (const std::exception& error) {
    log_(say("a request failed: {}.", std::string_view(error.what())));
    return error_response(Status::internal_error, "internal", "The server failed, and nothing was changed.");
  }
}

Response Site::route(const Request& request) {
  if (request.path == check_path) return check(request);
  if (is_for_tables(request)) return answer_for_tables(request);
  if (request.method != "GET") throw wrong_method({"GET"});
  if (request.path == health_path) return json_response(Json().add("status", "ok"));
  if (request.path != openapi_path) return app_.answer(request);
  Response response = response_of(Status::ok, "application/json", "no-cache");
  response.lasting_body = embedded::openapi().front().bytes;
  return response;
}

Response Site::answer_for_tables(const Request& request) {
  using Behavior = SQLite::TransactionBehavior;
  const Route& route = route_for(request);
  Call call{.request = request,
            .engine = this_threads_engine(),
            .addresses = addresses_,
            .new_tables = storage_->new_tables,
            .store = Store(storage_->database),
            .seat_number = *match(route.path, request.path)};
  // A queue of requests must not each wait out the same lock.
  const bool just_failed = Clock::now() < storage_->last_failure + std::chrono::milliseconds(100);
  storage_->database.setBusyTimeout(just_failed ? 0 : static_cast<int>(limits::lock_time.count()));
  const bool writes = route.method != "GET";
  SQLite::Transaction transaction(storage_->database, writes ? Behavior::IMMEDIATE : Behavior::DEFERRED);
  if (route.role != Role::anyone) authorize(call, route.role);
  Response response = route.run(call);
  // The answer leaves only once this has returned, with the change on the disk.
  transaction.commit();
  return response;
}

}  // namespace muster::server
