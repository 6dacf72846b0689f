#include "core/anatomy.hpp"

#include "core/ids.hpp"
#include "core/json_write.hpp"

namespace muster {

const Anatomy& Anatomy::operator[](std::string_view key) const {
  static const Anatomy plain;
  const Anatomy* other = choose ? this : &plain;
  for (const Member& member : members) {
    if (member.key == key) return member.anatomy;
    if (member.key == "*") other = &member.anatomy;
  }
  return *other;
}

Anatomy list_of(std::function<Identity(const Json&)> identify, const std::vector<std::string_view>& prose) {
  Anatomy entry{Anatomy::Kind::record};
  for (const std::string_view key : prose) entry.members.push_back({key, {Anatomy::Kind::prose}});
  return {Anatomy::Kind::entries, {{"*", std::move(entry)}}, std::move(identify)};
}

Identity by_id(const Json& entry) {
  if (const std::string_view id = id_in(entry); !id.empty()) return {std::string(id)};
  const Json* other = entry.find("id");
  return {to_line(other ? *other : entry)};
}

Anatomy prose_by_key() { return {.members = {{"*", {Anatomy::Kind::prose}}}}; }

Anatomy rules_anatomy() {
  using enum Anatomy::Kind;
  const Anatomy table{.members = {{"*", {record}}}};
  return {.members = {{"format", {quiet}},
                      {"id", {quiet}},
                      {"packs", {entries}},
                      {"comments", {entries}},
                      {"tables", {.members = {{"*", table}}}}}};
}

}  // namespace muster
