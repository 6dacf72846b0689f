#include "server/tokens.hpp"

#include <sodium.h>

#include <stdexcept>
#include <vector>

namespace muster::server {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t token_bytes = 24;
constexpr std::size_t public_id_bytes = 9;
constexpr int base64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium could not start.");
}

Bytes random_bytes(std::size_t count) {
  start_sodium();
  Bytes bytes(count);
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::string to_text(const Bytes& bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), base64);
  text.pop_back();
  return text;
}

/// Empty when the text is damaged.
Bytes from_text(std::string_view text) {
  if (text.empty()) return {};
  Bytes bytes(text.size());
  std::size_t count = 0;
  const int failed = sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &count,
                                       nullptr, base64);
  bytes.resize(failed ? 0 : count);
  return bytes;
}

/// BLAKE2b of the token. Each `purpose` gives a value that says nothing about the others.
Bytes derive(std::string_view purpose, std::string_view token) {
  start_sodium();
  Bytes input(purpose.begin(), purpose.end());
  input.insert(input.end(), token.begin(), token.end());
  Bytes output(crypto_secretbox_KEYBYTES);
  crypto_generichash(output.data(), output.size(), input.data(), input.size(), nullptr, 0);
  return output;
}

}  // namespace

std::string new_token() { return to_text(random_bytes(token_bytes)); }

std::string hash_of(std::string_view token) { return to_text(derive("find:", token)); }

std::string seal(std::string_view text, std::string_view token) {
  const Bytes plain(text.begin(), text.end());
  Bytes box = random_bytes(crypto_secretbox_NONCEBYTES);
  box.resize(crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + plain.size());
  crypto_secretbox_easy(&box[crypto_secretbox_NONCEBYTES], plain.data(), plain.size(), box.data(),
                        derive("seal:", token).data());
  return to_text(box);
}

std::optional<std::string> unseal(std::string_view sealed, std::string_view token) {
  constexpr std::size_t overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
  const Bytes box = from_text(sealed);
  if (box.size() <= overhead) return std::nullopt;
  Bytes plain(box.size() - overhead);
  if (crypto_secretbox_open_easy(plain.data(), &box[crypto_secretbox_NONCEBYTES],
                                 box.size() - crypto_secretbox_NONCEBYTES, box.data(),
                                 derive("seal:", token).data()) != 0) {
    return std::nullopt;
  }
  return std::string(plain.begin(), plain.end());
}

std::string new_public_id() { return to_text(random_bytes(public_id_bytes)); }

std::uint32_t random_word() {
  start_sodium();
  return randombytes_random();
}

}  // namespace muster::server
