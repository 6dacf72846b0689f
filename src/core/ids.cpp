#include "core/ids.hpp"

#include "core/json_write.hpp"

namespace muster {
namespace {

std::uint64_t stirred(std::uint64_t bits) { return Random(bits).next(); }

/// FNV-1a.
std::uint64_t hash_of_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

}  // namespace

std::uint64_t fingerprint(const Json& value) {
  if (const std::string* text = value.as_string()) return hash_of_text(*text);
  std::uint64_t hash = 1;
  if (const Json::Array* list = value.as_array()) {
    for (const Json& entry : *list) hash = stirred(hash ^ fingerprint(entry));
    return hash;
  }
  if (const Json::Object* members = value.as_object()) {
    for (const auto& [key, member] : *members)
      hash += stirred(stirred(hash_of_text(key)) ^ fingerprint(member));
    return stirred(hash);
  }
  if (const Amount* number = value.as_integer()) return stirred(static_cast<std::uint64_t>(*number));
  return hash_of_text(to_line(value));
}

std::string id_from(std::uint64_t bits) {
  constexpr std::string_view signs = "abcdefghjkmnpqrstvwxyz0123456789";
  std::string id(1, signs[bits % 16]);
  for (bits /= 16; id.size() < 10; bits /= signs.size()) id += signs[bits % signs.size()];
  return id;
}

std::string_view id_in(const Json& object) {
  const Json* id = object.find("id");
  return id && id->as_string() ? std::string_view(*id->as_string()) : std::string_view();
}

std::string EntryIds::of(const Json& entry) {
  if (const std::string_view own = id_in(entry); !own.empty()) return std::string(own);
  const Json* number = entry.find("id");
  if (number && number->as_integer()) return to_line(*number);
  const std::uint64_t content = fingerprint(entry);
  return id_from(stirred(content + seen_[content]++));
}

void drop_derived_ids(Json::Array& entries) {
  std::unordered_map<std::uint64_t, std::uint64_t> seen;
  for (Json& entry : entries) {
    Json bare = entry;
    bare.erase("id");
    const std::uint64_t content = fingerprint(bare);
    if (id_in(entry) != id_from(stirred(content + seen[content]))) continue;
    ++seen[content];
    entry = std::move(bare);
  }
}

}  // namespace muster
