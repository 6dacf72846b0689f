#include "server/access.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "server/replies.hpp"
#include "server/tokens.hpp"

namespace muster::server {
namespace {

/// 128 bits in base64.
constexpr std::size_t shortest_key = 22;

}  // namespace

std::string bearer_token(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.authorization;
  const auto same = [](unsigned char typed, char lower) { return std::tolower(typed) == lower; };
  if (!std::ranges::equal(header.substr(0, scheme.size()), scheme, same)) return {};
  return std::string(header.substr(scheme.size()));
}

void expect_host(const Request& request, std::string_view host_token) {
  // By their hashes, so that the time taken says nothing of the token.
  if (host_token.empty() || hash_of(bearer_token(request)) == hash_of(host_token)) return;
  throw Refusal(Status::unauthorized, "needs_host",
                "On this server, starting a table needs the host's link. Ask whoever runs it, open that link "
                "in this browser, and try again.")
      .with_header("WWW-Authenticate", "Bearer");
}

void authorize(Call& call, const Store& store, Role needed) {
  const std::optional<Holder> holder = store.holder_of(hash_of(call.token));
  if (!holder) {
    throw Refusal(Status::unauthorized, "unknown_token",
                  call.token.empty()
                      ? "This needs a token, in the header Authorization: Bearer TOKEN."
                      : "This link does not work here. It may be incomplete or have been replaced, "
                        "or its seat or table may have been removed.")
        .with_header("WWW-Authenticate", "Bearer");
  }
  if (holder->role != needed)
    throw Refusal(Status::forbidden, "wrong_token", "This link does not allow that.");
  call.table = store.table(holder->table_id);
  call.seat = needed == Role::player ? store.seat(holder->table_id, holder->seat_number) : std::nullopt;
}

RetryKey::RetryKey(const Request& request) : request_(request) {
  if (request.method == "GET" || request.idempotency_key.empty()) return;
  // The standard writes it in quotes, and most programs do not.
  std::string_view key = request.idempotency_key;
  if (key.size() > 1 && key.starts_with('"') && key.ends_with('"')) key = key.substr(1, key.size() - 2);
  if (key.size() < shortest_key) {
    throw Refusal(
        Status::bad_request, "unreadable",
        say("Idempotency-Key must be random, and at least {} characters long, as a UUID is.", shortest_key));
  }
  secret_ = bearer_token(request) + '\n' + std::string(key);
}

std::string RetryKey::seed() const { return secret_.empty() ? new_token() : hash_of("seed\n" + secret_); }

std::string RetryKey::request_hash() const {
  return hash_of(request_.method + ' ' + request_.path + '\n' + request_.body);
}

std::optional<std::string> RetryKey::earlier_answer(const Store& store) const {
  const std::optional<Receipt> receipt = secret_.empty() ? std::nullopt : store.receipt(hash_of(secret_));
  if (!receipt) return std::nullopt;
  if (receipt->request_hash != request_hash()) {
    throw Refusal(Status::unprocessable, "key_reused",
                  "This Idempotency-Key was sent with another request. Make a new one for each write.");
  }
  return unseal(receipt->sealed_token, secret_).value_or("");
}

void RetryKey::keep_receipt(Store& store, const Holder& sender, std::string_view new_token) const {
  if (secret_.empty()) return;
  store.save(hash_of(secret_), sender, {request_hash(), new_token.empty() ? "" : seal(new_token, secret_)});
}

}  // namespace muster::server
