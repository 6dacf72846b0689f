#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/http.hpp"

namespace muster::server {

/// The addresses by which people reach this server, and so the ones that a request may name.
class Addresses {
 public:
  /// `host` is what the user asked to listen on, and `bound` is its numeric address. `public_url` may be
  /// empty. Throws std::invalid_argument when it is no web address.
  Addresses(const std::string& host, const std::string& bound, std::uint16_t port, std::string public_url);

  /// For a browser on this computer.
  const std::string& local() const { return local_; }
  /// For other people, the likeliest first. There are none on loopback without a public address.
  const std::vector<std::string>& shared() const { return shared_; }

  /// Whether anyone but this computer may be asking.
  bool is_public() const { return is_public_; }

  /// Refuses a request that another website made a browser send. Such a site shows in Origin, or in Host
  /// when it has pointed its own name at this computer.
  void admit(const Request& request) const;

 private:
  std::string local_;
  std::vector<std::string> shared_;
  std::vector<std::string> names_;
  std::string public_origin_;
  bool is_public_ = false;
};

}  // namespace muster::server
