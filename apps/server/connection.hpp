#pragma once

// Asio 1.81 uses std::exchange without including it.
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <optional>
#include <set>

#include "core/message.hpp"
#include "server/http.hpp"
#include "server/limits.hpp"

// A part of listener.cpp, and a header only so that Beast is compiled once.
namespace muster::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Clock = std::chrono::steady_clock;
using boost::system::error_code;

inline constexpr auto with_error = asio::as_tuple(asio::use_awaitable);

class Connection;

/// What the connections share. Only the network thread touches it.
struct Traffic {
  Handler* handler = nullptr;
  asio::thread_pool* compute = nullptr;
  asio::thread_pool* storage = nullptr;
  std::set<Connection*> connections;
  std::size_t held_bytes = 0;
  bool stopping = false;
};

/// One client's socket, with its requests answered in turn.
class Connection {
 public:
  Connection(asio::ip::tcp::socket socket, Traffic& traffic) : socket_(std::move(socket)), traffic_(traffic) {
    traffic_.connections.insert(this);
    error_code ignored;
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() {
    hold(0);
    traffic_.connections.erase(this);
  }

  asio::awaitable<void> serve() {
    if (traffic_.connections.size() > limits::connections) {
      co_await refuse(busy(say("has its limit of {} connections open", limits::connections)));
      co_return;
    }
    while (co_await wait_for_request()) {
      Request request;
      if (std::optional<Response> refusal = co_await read(request)) {
        co_await refuse(std::move(*refusal));
        break;
      }
      deadline_ = Clock::time_point::max();
      const Response response = co_await answer(request);
      if (!co_await write(response)) break;
    }
  }

  /// Interrupts a read or a write that is past its time. Unlike Beast's own timeout, this leaves the socket
  /// open for the 408.
  void interrupt_if_overdue(Clock::time_point now) {
    error_code ignored;
    if (now >= deadline_ || (idle_ && traffic_.stopping)) std::ignore = socket_.cancel(ignored);
  }

 private:
  using Parser = http::request_parser<http::string_body>;

  static constexpr std::size_t first_read = 4096;
  static constexpr std::chrono::seconds linger_time{2};

  static Response busy(std::string_view reason) {
    Response response =
        error_response(Status::unavailable, "busy", say("The server {}. Try again in a moment.", reason));
    response.headers.emplace_back("Retry-After", "5");
    return response;
  }

  static Response refusal_for(error_code error) {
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
      return error_response(
          Status::request_timeout, "too_slow",
          say("The request did not arrive within {} seconds.", limits::request_time.count()));
    }
    return error_response(Status::bad_request, "unreadable",
                          say("This is not valid HTTP: {}.", error.message()));
  }

  static Request request_from(const http::request_header<>& head) {
    const std::string_view target = head.target();
    return {.method = head.method() == http::verb::head ? "GET" : std::string(head.method_string()),
            .path = std::string(target.substr(0, target.find('?'))),
            .host = head[http::field::host],
            .origin = head[http::field::origin],
            .authorization = head[http::field::authorization],
            .accept_encoding = head[http::field::accept_encoding],
            .if_none_match = head[http::field::if_none_match]};
  }

  /// Whether two programs could read these headers differently.
  static bool is_ambiguous(const Parser& parser) {
    const auto& head = parser.get();
    return head.count(http::field::host) > 1 || head.count(http::field::origin) > 1 ||
           head.count(http::field::authorization) > 1 ||
           (head.count(http::field::transfer_encoding) > 0 && !parser.chunked());
  }

  void allow(Clock::duration time) { deadline_ = Clock::now() + time; }

  void hold(std::size_t bytes) { traffic_.held_bytes += bytes - std::exchange(held_bytes_, bytes); }

  asio::awaitable<bool> wait_for_request() {
    hold(0);
    if (buffer_.size() > 0) co_return true;
    allow(limits::idle_time);
    idle_ = true;
    auto [error, count] = co_await socket_.async_read_some(buffer_.prepare(first_read), with_error);
    idle_ = false;
    buffer_.commit(count);
    // A request that arrived together with the signal to stop is in flight too.
    co_return !error || (error == asio::error::operation_aborted && socket_.available(error) > 0);
  }

  /// Fills in the request, or says why not.
  asio::awaitable<std::optional<Response>> read(Request& request) {
    allow(limits::request_time);
    Parser parser;
    parser.header_limit(limits::header_bytes);
    parser.body_limit(limits::body_bytes);
    head_only_ = false;
    const auto [head_error, head_bytes] =
        co_await http::async_read_header(socket_, buffer_, parser, with_error);
    if (head_error) co_return refusal_for(head_error);
    if (head_bytes > limits::header_bytes) co_return refusal_for(http::error::header_limit);
    if (is_ambiguous(parser)) co_return refusal_for(http::error::bad_field);

    // Now, because Beast adds a chunked body's trailers to the headers.
    request = request_from(parser.get());
    head_only_ = parser.get().method() == http::verb::head;
    keep_alive_ = parser.get().keep_alive();
    version_ = parser.get().version();

    if (!parser.is_done() && boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), with_error);
    }
    parser.eager(true);
    while (!parser.is_done()) {
      const auto [error, count] = co_await http::async_read_some(socket_, buffer_, parser, with_error);
      if (error) co_return refusal_for(error);
      if (Clock::now() >= deadline_) co_return refusal_for(asio::error::operation_aborted);
      hold(parser.get().body().size());
      if (traffic_.held_bytes > limits::held_bytes && held_bytes_ > limits::header_bytes) {
        co_return busy(say("holds its limit of {} MiB of requests", limits::held_bytes >> 20));
      }
    }
    request.body = std::move(parser.get().body());
    co_return std::nullopt;
  }

  asio::awaitable<Response> answer_here(const Request& request) {
    co_return traffic_.handler->answer(request);
  }

  asio::awaitable<Response> answer(const Request& request) {
    const Lane lane = traffic_.handler->lane(request);
    if (lane == Lane::network) return answer_here(request);
    asio::thread_pool& pool = lane == Lane::storage ? *traffic_.storage : *traffic_.compute;
    return asio::co_spawn(pool, answer_here(request), asio::use_awaitable);
  }

  /// Whether the connection can take another request.
  asio::awaitable<bool> write(const Response& response) {
    const std::string_view body = response.lasting_body.empty() ? response.body : response.lasting_body;
    http::response<http::span_body<const char>> message;
    message.version(version_);
    message.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) message.insert(name, value);
    message.keep_alive(keep_alive_ && !traffic_.stopping);
    if (response.status != Status::no_content && response.status != Status::not_modified) {
      message.content_length(body.size());
    }
    if (!head_only_) message.body() = {body.data(), body.size()};

    hold(held_bytes_ + response.body.size());
    allow(limits::response_time);
    const auto [error, count] = co_await http::async_write(socket_, message, with_error);
    co_return !error && message.keep_alive();
  }

  /// Answers a request that was not read to its end. Closing on unread bytes would reset the connection and
  /// lose the answer, so they are read and dropped for a moment.
  asio::awaitable<void> refuse(Response refusal) {
    hold(0);
    keep_alive_ = false;
    co_await write(refusal);
    error_code error;
    std::ignore = socket_.shutdown(asio::socket_base::shutdown_send, error);
    allow(linger_time);
    buffer_.clear();
    while (!error && Clock::now() < deadline_) {
      error = std::get<0>(co_await socket_.async_read_some(buffer_.prepare(first_read), with_error));
    }
  }

  asio::ip::tcp::socket socket_;
  Traffic& traffic_;
  /// Its limit also bounds a chunk's extensions and the trailers.
  boost::beast::flat_buffer buffer_{2 * limits::header_bytes};
  Clock::time_point deadline_ = Clock::time_point::max();
  std::size_t held_bytes_ = 0;
  unsigned version_ = 11;
  bool idle_ = false;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace muster::server
