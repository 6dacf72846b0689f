#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/limits.hpp"

// Requests and responses as plain values, so that only listener.cpp has to compile Beast.
namespace muster::server {

enum class Status {
  ok = 200,
  created = 201,
  no_content = 204,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  request_timeout = 408,
  conflict = 409,
  content_too_large = 413,
  unprocessable = 422,
  too_many_requests = 429,
  headers_too_large = 431,
  internal_error = 500,
  unavailable = 503,
  insufficient_storage = 507,
};

/// A header that was not sent is empty.
struct Request {
  /// HEAD arrives as GET.
  std::string method;
  /// Without the query, which nothing reads.
  std::string path;
  std::string host;
  std::string origin;
  std::string authorization;
  std::string accept_encoding;
  std::string if_none_match;
  std::string idempotency_key;
  /// Whether a player's device says that it has play which it cannot send.
  bool behind = false;
  /// Whether a proxy says that it passed the request on.
  bool forwarded = false;
  std::string body;

  /// Weak or strong, alone or in a list: a proxy that compresses an answer weakens its tag.
  bool has_tag(std::string_view quoted) const { return if_none_match.find(quoted) != std::string::npos; }
};

struct Response {
  Status status = Status::ok;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
  /// Sent instead of `body`, for bytes that outlive every connection.
  std::string_view lasting_body;
};

/// `{"error": message, "code": code}`.
Response error_response(Status status, std::string_view code, std::string_view message);

/// Where a piece of work is done, so that neither a slow disk nor a long check holds up the rest.
enum class Lane {
  network,  ///< at once, on the thread that reads and writes the sockets
  light,    ///< on any of several threads
  heavy,    ///< on one thread, so that large inputs queue only behind each other and never add up in memory
  storage,  ///< on the one thread that uses the database
};

/// The lane for judging this much input.
inline Lane lane_for(std::size_t bytes) { return bytes > limits::light_bytes ? Lane::heavy : Lane::light; }

/// The answering of one request, a step at a time. Between steps, the body so far may be sent and emptied.
class Job {
 public:
  virtual ~Job() = default;

  /// Takes the next step, on the thread of `lane`. Never throws.
  virtual void advance() = 0;

  Lane lane = Lane::network;
  bool done = false;
  Response response;
  /// What the steps to come will hold in memory. Set only while giving up would still change nothing.
  std::size_t wanted_bytes = 0;
};

/// Hears of failures on the server's side, from any thread. It is never given any part of a request.
using Log = std::function<void(std::string_view)>;

class Handler {
 public:
  virtual ~Handler() = default;

  /// The request outlives the job.
  virtual std::unique_ptr<Job> start(const Request& request) = 0;
};

}  // namespace muster::server
