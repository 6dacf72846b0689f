#include "server/listener.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <thread>

#include "server/connection.hpp"

#include <boost/asio/detached.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace muster::server {
namespace {

using asio::ip::tcp;

/// Each thread keeps its own copy of the games' tables, and one network thread cannot feed more.
constexpr unsigned max_light_threads = 4;
constexpr std::chrono::milliseconds sweep_interval{200};

/// The usual 1,024 open files are fewer than the limit on connections.
void allow_more_open_files() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 2 * limits::connections));
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

/// IPv4 first, so that "localhost" means the same on every machine.
tcp::endpoint resolve(asio::io_context& context, const std::string& host, std::uint16_t port) {
  const auto found = tcp::resolver(context).resolve(host, std::to_string(port));
  for (const auto& entry : found) {
    if (entry.endpoint().address().is_v4()) return entry;
  }
  return *found.begin();
}

}  // namespace

class Listener::Loop {
 public:
  Loop(const std::string& host, std::uint16_t port) : acceptor_(context_, resolve(context_, host, port)) {}

  tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  void run(Handler& handler) {
    asio::thread_pool light(std::clamp(std::thread::hardware_concurrency(), 1U, max_light_threads));
    asio::thread_pool heavy(1);
    asio::thread_pool storage(1);
    traffic_ = {.handler = &handler, .light = &light, .heavy = &heavy, .storage = &storage};
    signals_.async_wait([this](error_code /*error*/, int /*signal*/) { stop(); });
    asio::co_spawn(context_, accept(), asio::detached);
    asio::co_spawn(context_, sweep(), asio::detached);
    context_.run();
  }

 private:
  asio::awaitable<void> serve(tcp::socket socket) {
    Connection connection(std::move(socket), traffic_);
    co_await connection.serve();
  }

  asio::awaitable<void> pause() {
    asio::steady_timer timer(context_, sweep_interval);
    co_await timer.async_wait(with_error);
  }

  asio::awaitable<void> accept() {
    while (!traffic_.stopping) {
      tcp::socket socket(context_);
      const auto [error] = co_await acceptor_.async_accept(socket, with_error);
      if (!error) {
        asio::co_spawn(context_, serve(std::move(socket)), asio::detached);
      } else if (!traffic_.stopping) {
        // Out of open files, most likely: the client waits in the queue until some close.
        co_await pause();
      }
    }
  }

  /// One clock for all the connections costs less than setting a timer for each read and write.
  asio::awaitable<void> sweep() {
    while (!traffic_.stopping || !traffic_.connections.empty()) {
      co_await pause();
      traffic_.date = http_date();
      const Clock::time_point now = Clock::now();
      for (Connection* connection : traffic_.connections) connection->interrupt_if_overdue(now);
    }
  }

  void stop() {
    traffic_.stopping = true;
    acceptor_.close();
    // A second signal ends the program at once.
    signals_.clear();
  }

  Traffic traffic_;
  asio::io_context context_{1};
  tcp::acceptor acceptor_;
  asio::signal_set signals_{context_, SIGTERM, SIGINT};
};

Listener::Listener(const std::string& host, std::uint16_t port) {
  allow_more_open_files();
  try {
    loop_ = std::make_unique<Loop>(host, port);
  } catch (const boost::system::system_error& error) {
    throw std::system_error(error.code());
  }
}

Listener::~Listener() = default;

std::string Listener::address() const { return loop_->endpoint().address().to_string(); }

std::uint16_t Listener::port() const { return loop_->endpoint().port(); }

void Listener::run(Handler& handler) { loop_->run(handler); }

}  // namespace muster::server
