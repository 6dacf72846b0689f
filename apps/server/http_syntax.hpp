#pragma once

// Asio 1.81 uses std::exchange without including it.
#include <utility>

#include <array>
#include <boost/asio/error.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http.hpp>
#include <ctime>

#include "core/message.hpp"
#include "server/http.hpp"
#include "server/limits.hpp"

// Between Beast's messages and ours. A part of listener.cpp, and a header only so that Beast is compiled
// once.
namespace muster::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Parser = http::request_parser<http::string_body>;

inline Response busy(std::string_view reason) {
  Response response =
      error_response(Status::unavailable, "busy", say("The server {}. Try again in a moment.", reason));
  response.headers.emplace_back("Retry-After", "5");
  return response;
}

inline Response too_much_held() {
  return busy(say("holds its limit of {} MiB of requests", limits::held_bytes >> 20));
}

inline Response refusal_for(error_code error) {
  if (error == http::error::body_limit) {
    return error_response(Status::content_too_large, "too_large",
                          say("The request's body is over the limit of {} MiB.", limits::body_bytes >> 20));
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return error_response(
        Status::headers_too_large, "too_large",
        say("The request's headers are over the limit of {} KiB.", limits::header_bytes >> 10));
  }
  if (error == asio::error::operation_aborted) {
    return error_response(Status::request_timeout, "too_slow",
                          say("The request did not arrive within {} seconds.", limits::request_time.count()));
  }
  return error_response(Status::bad_request, "unreadable",
                        say("This is not valid HTTP: {}.", error.message()));
}

inline Request request_from(const http::request_header<>& head) {
  const std::string_view target = head.target();
  return {.method = head.method() == http::verb::head ? "GET" : std::string(head.method_string()),
          .path = std::string(target.substr(0, target.find('?'))),
          .host = head[http::field::host],
          .origin = head[http::field::origin],
          .authorization = head[http::field::authorization],
          .accept_encoding = head[http::field::accept_encoding],
          .if_none_match = head[http::field::if_none_match],
          .idempotency_key = head["Idempotency-Key"],
          .behind = head.count("Muster-Behind") > 0,
          .forwarded = head.count("X-Forwarded-For") + head.count("Forwarded") > 0};
}

/// Whether two programs could read these headers differently.
inline bool is_ambiguous(const Parser& parser) {
  const auto& head = parser.get();
  return head.count(http::field::host) > 1 || head.count(http::field::origin) > 1 ||
         head.count(http::field::authorization) > 1 ||
         (head.count(http::field::transfer_encoding) > 0 && !parser.chunked());
}

/// The present time for the header Date. The program never leaves the "C" locale, so the names are English.
inline std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&now, &parts))};
}

/// An empty one ends the body.
inline std::string chunk_of(std::string_view bytes) {
  return boost::beast::buffers_to_string(http::make_chunk(asio::buffer(bytes)));
}

}  // namespace muster::server
