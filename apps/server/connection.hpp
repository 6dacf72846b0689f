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
#include "server/http_syntax.hpp"

// A part of listener.cpp, and a header only so that Beast is compiled once.
namespace muster::server {

using Clock = std::chrono::steady_clock;

inline constexpr auto with_error = asio::as_tuple(asio::use_awaitable);

class Connection;

/// What the connections share. Only the network thread touches it.
struct Traffic {
  Handler* handler = nullptr;
  asio::thread_pool* light = nullptr;
  asio::thread_pool* heavy = nullptr;
  asio::thread_pool* storage = nullptr;
  std::set<Connection*> connections;
  std::size_t held_bytes = 0;
  bool stopping = false;
  std::string date = http_date();

  asio::thread_pool& pool(Lane lane) const {
    if (lane == Lane::storage) return *storage;
    return lane == Lane::heavy ? *heavy : *light;
  }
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
      if (!co_await answer(request)) break;
    }
  }

  /// Interrupts a read or a write that is past its time. Unlike Beast's own timeout, this leaves the socket
  /// open for the 408.
  void interrupt_if_overdue(Clock::time_point now) {
    error_code ignored;
    if (now >= deadline_ || (idle_ && traffic_.stopping)) std::ignore = socket_.cancel(ignored);
  }

 private:
  static constexpr std::size_t first_read = 4096;
  static constexpr std::size_t part_bytes = std::size_t{256} << 10;
  static constexpr std::chrono::seconds linger_time{2};

  enum class Framing { whole, parts };

  bool is_http_1_0() const { return version_ < 11; }

  bool holds_too_much() const {
    return traffic_.held_bytes > limits::held_bytes && held_bytes_ > limits::light_bytes;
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

    if (!parser.is_done() && !is_http_1_0() &&
        boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), with_error);
    }
    parser.eager(true);
    while (!parser.is_done()) {
      const auto [error, count] = co_await http::async_read_some(socket_, buffer_, parser, with_error);
      if (error) co_return refusal_for(error);
      if (Clock::now() >= deadline_) co_return refusal_for(asio::error::operation_aborted);
      hold(parser.get().body().size());
      if (holds_too_much()) co_return too_much_held();
    }
    request.body = std::move(parser.get().body());
    co_return std::nullopt;
  }

  static asio::awaitable<void> advance_here(Job& job) {
    job.advance();
    co_return;
  }

  asio::awaitable<void> advance(Job& job) {
    if (job.lane == Lane::network) return advance_here(job);
    return asio::co_spawn(traffic_.pool(job.lane), advance_here(job), asio::use_awaitable);
  }

  /// Whether the connection can take another request. A long answer leaves in parts, as it is made.
  asio::awaitable<bool> answer(const Request& request) {
    const std::unique_ptr<Job> job = traffic_.handler->start(request);
    Response& response = job->response;
    std::optional<Status> begun;
    while (!job->done) {
      deadline_ = Clock::time_point::max();
      co_await advance(*job);
      if (job->wanted_bytes > 0) {
        hold(held_bytes_ + std::exchange(job->wanted_bytes, 0));
        if (holds_too_much()) co_return co_await write(too_much_held());
      }
      // Too late for an error: the client sees that the answer broke off.
      if (begun && response.status != *begun) co_return false;
      if (!begun && (job->done || response.body.size() < part_bytes)) continue;
      if (!begun && !co_await write(response, Framing::parts)) co_return false;
      begun = response.status;
      if (!co_await write_part(std::exchange(response.body, {}), job->done)) co_return false;
    }
    if (!begun) co_return co_await write(response);
    co_return keep_alive_;
  }

  /// A whole answer, and then whether the connection can take another request. Or only the head of one whose
  /// parts follow, and then whether that was sent.
  asio::awaitable<bool> write(const Response& response, Framing framing = Framing::whole) {
    // HTTP/1.0 has no chunks, and ends a body of unknown length by closing.
    keep_alive_ = keep_alive_ && !traffic_.stopping && (framing == Framing::whole || !is_http_1_0());
    const std::string_view body = response.lasting_body.empty() ? response.body : response.lasting_body;
    http::response<http::span_body<const char>> message;
    message.version(version_);
    message.result(static_cast<unsigned>(response.status));
    message.insert(http::field::date, traffic_.date);
    for (const auto& [name, value] : response.headers) message.insert(name, value);
    message.keep_alive(keep_alive_);
    if (framing == Framing::parts) {
      message.chunked(!is_http_1_0());
    } else if (response.status != Status::no_content && response.status != Status::not_modified) {
      message.content_length(body.size());
    }
    if (!head_only_) message.body() = {body.data(), body.size()};

    hold(held_bytes_ + response.body.size());
    allow(limits::response_time);
    http::response_serializer<http::span_body<const char>> serializer(message);
    if (framing == Framing::parts)
      co_return !std::get<0>(co_await http::async_write_header(socket_, serializer, with_error));
    co_return !std::get<0>(co_await http::async_write(socket_, serializer, with_error)) && keep_alive_;
  }

  /// Whether it was sent.
  asio::awaitable<bool> write_part(std::string part, bool is_last) {
    if (head_only_) co_return true;
    if (!is_http_1_0()) {
      if (!part.empty()) part = chunk_of(part);
      if (is_last) part += chunk_of("");
    }
    allow(limits::response_time);
    co_return !std::get<0>(co_await asio::async_write(socket_, asio::buffer(part), with_error));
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
