#pragma once

#include "server/routes.hpp"

// Who is asking, and whether they have asked this before.
namespace muster::server {

std::string bearer_token(const Request& request);

/// Refuses a request that lacks the host's token, unless that is empty.
void expect_host(const Request& request, std::string_view host_token);

/// Lets the call through only with a token of this kind, and loads that token's table and seat.
void authorize(Call& call, const Store& store, Role needed);

/// The header Idempotency-Key of a write. The receipt is found by the key together with the token that was
/// sent, so the one who replaced a token can ask again with the old one, and nobody else can.
class RetryKey {
 public:
  /// Refuses a key that is short enough to guess.
  explicit RetryKey(const Request& request);

  /// Random, and the same each time that the write is sent, even to a server that has lost its receipt.
  std::string seed() const;

  /// If this write was made before: the token that it gave out, or an empty text.
  std::optional<std::string> earlier_answer(const Store& store) const;
  void keep_receipt(Store& store, const Holder& sender, std::string_view new_token) const;

 private:
  std::string request_hash() const;

  const Request& request_;
  /// Empty for a read, and for a write without a key.
  std::string secret_;
};

}  // namespace muster::server
