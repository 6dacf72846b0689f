#pragma once

#include <exception>

#include "core/json.hpp"
#include "core/party/seat.hpp"
#include "core/result.hpp"
#include "server/http.hpp"

namespace muster::server {

/// With the headers that every response has.
Response response_of(Status status, std::string_view content_type, std::string_view caching = "no-store");

Response json_response(const Json& body, Status status = Status::ok);

/// Ends a request with an error.
class Refusal : public std::exception {
 public:
  /// `more` holds further members for the body.
  Refusal(Status status, std::string_view code, std::string_view message, const Json& more = {});
  /// For input that the engine could not read. `source` says which part of the request it was.
  explicit Refusal(const Failure& failure, std::string_view source = {});

  Refusal with_header(std::string_view name, std::string value) &&;

  const Response& response() const { return response_; }

 private:
  Response response_;
};

Refusal wrong_method(std::vector<std::string> allowed);

Response internal_failure();

template <class T>
T or_refuse(Result<T> result, std::string_view source = {}) {
  if (!result) throw Refusal(result.error(), source);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

Refusal refusal_for(const party::Objection& objection);

template <class T>
T or_refuse(party::Decided<T> decided) {
  if (!decided) throw refusal_for(decided.error());
  if constexpr (!std::is_void_v<T>) return std::move(*decided);
}

}  // namespace muster::server
