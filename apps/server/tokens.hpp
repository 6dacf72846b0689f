#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace muster::server {

/// 192 random bits, in letters that can stand in a link.
std::string new_token();

/// What is stored in a token's place. A token is too random to guess, so a fast hash is enough.
std::string hash_of(std::string_view token);

/// Encrypts a text so that only the holder of `token` can read it back. The token's hash cannot.
std::string seal(std::string_view text, std::string_view token);
std::optional<std::string> unseal(std::string_view sealed, std::string_view token);

/// A name that tells tables apart, and opens nothing.
std::string new_public_id();

std::uint32_t random_word();

}  // namespace muster::server
