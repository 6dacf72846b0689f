#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  std::string body;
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

/// Where a request is answered, so that neither a slow disk nor a long check holds up the rest.
enum class Lane {
  network,  ///< at once, on the thread that reads and writes the sockets
  compute,  ///< on any of several threads
  storage,  ///< on the one thread that uses the database
};

class Handler {
 public:
  virtual ~Handler() = default;

  virtual Lane lane(const Request& request) const = 0;
  /// Never throws.
  virtual Response answer(const Request& request) = 0;
};

}  // namespace muster::server
