#include "server/replies.hpp"

#include <algorithm>

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::server {
namespace {

Json problem_json(const Problem& problem) {
  Json json = Json().add("path", problem.path).add("message", problem.message);
  if (problem.line > 0) json.add("line", problem.line).add("column", problem.column);
  return json;
}

bool is_too_large(const Failure& failure) { return failure.kind == Failure::Kind::too_large; }

}  // namespace

Response response_of(Status status, std::string_view content_type, std::string_view caching) {
  Response response{.status = status,
                    .headers = {{"Cache-Control", std::string(caching)},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Referrer-Policy", "no-referrer"},
                                {"Cross-Origin-Resource-Policy", "same-origin"}}};
  if (!content_type.empty()) response.headers.emplace_back("Content-Type", content_type);
  return response;
}

Response json_response(const Json& body, Status status) {
  Response response = response_of(status, "application/json");
  response.body = to_line(body) + '\n';
  return response;
}

Response error_response(Status status, std::string_view code, std::string_view message) {
  return Refusal(status, code, message).response();
}

Refusal::Refusal(Status status, std::string_view code, std::string_view message, const Json& more) {
  Json body = Json().add("error", message).add("code", code);
  if (more.as_object()) body.add_all(more);
  response_ = json_response(body, status);
}

Refusal::Refusal(const Failure& failure, std::string_view source)
    : Refusal(is_too_large(failure) ? Status::content_too_large : Status::bad_request,
              is_too_large(failure) ? "too_large" : "unreadable", describe(failure, source),
              Json().add("problems", json_list(failure.problems, problem_json))) {}

Refusal Refusal::with_header(std::string_view name, std::string value) && {
  response_.headers.emplace_back(name, std::move(value));
  return std::move(*this);
}

Refusal wrong_method(std::vector<std::string> allowed) {
  if (std::ranges::count(allowed, "GET") > 0) allowed.emplace_back("HEAD");
  return Refusal(Status::method_not_allowed, "wrong_method",
                 say("This address takes only {}.", either(allowed)))
      .with_header("Allow", join(allowed));
}

Refusal refusal_for(const party::Objection& objection) {
  using Kind = party::Objection::Kind;
  switch (objection.kind) {
    case Kind::unreadable:
      break;
    case Kind::stale:
      return {Status::conflict, "stale", objection.message};
    case Kind::not_handed_in:
      return {Status::conflict, "not_handed_in", objection.message};
    case Kind::too_many_awards:
      return {Status::conflict, "too_many_awards", objection.message};
    case Kind::illegal:
      return {Status::unprocessable, "illegal", objection.message,
              Json().add("report", to_json(objection.report.value()))};
  }
  return Refusal(objection.failure, "character");
}

Response internal_failure() {
  return error_response(Status::internal_error, "internal", "The server failed, and nothing was changed.");
}

}  // namespace muster::server
