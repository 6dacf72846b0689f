#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/http.hpp"

namespace muster::server {

/// The HTTP/1.1 server: sockets, threads, and the limits on size and time.
class Listener {
 public:
  /// Port 0 is any free one. Throws std::system_error when it cannot listen there.
  Listener(const std::string& host, std::uint16_t port);
  ~Listener();

  /// The numeric address that `host` stood for.
  std::string address() const;
  std::uint16_t port() const;

  /// Serves until SIGTERM or SIGINT, and then until the requests in flight are answered.
  void run(Handler& handler);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace muster::server
