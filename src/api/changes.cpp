#include "api/changes.hpp"

#include <algorithm>

#include "core/json_write.hpp"

namespace muster {
namespace {

/// An object with more keys than this is sent whole when they change, since matching them is quadratic.
constexpr std::size_t most_keys_matched = 64;

Json replaced_by(const Json& value) { return Json::Array{value}; }

Json changed_elements(const Json::Array& before, const Json::Array& after) {
  Json changed = Json::object();
  for (std::size_t at = 0; at < after.size(); ++at) {
    Json change = at < before.size() ? changes_between(before[at], after[at]) : replaced_by(after[at]);
    if (!change.is_null()) changed.add(std::to_string(at), std::move(change));
  }
  if (before.size() == after.size()) return changed;
  Json resized;
  resized.push(std::move(changed));
  resized.push(after.size());
  return resized;
}

Json changed_members(const Json& before, const Json& after) {
  const Json::Object& old_members = *before.as_object();
  const Json::Object& members = *after.as_object();
  const bool same_keys = std::ranges::equal(old_members, members, {}, &Json::Member::key, &Json::Member::key);
  if (!same_keys && members.size() > most_keys_matched) return replaced_by(after);
  Json changed = Json::object();
  for (std::size_t at = 0; at < members.size(); ++at) {
    const auto& [key, value] = members[at];
    const Json* old = same_keys ? &old_members[at].value : before.find(key);
    Json change = old ? changes_between(*old, value) : replaced_by(value);
    if (!change.is_null()) changed.add(key, std::move(change));
  }
  if (same_keys) return changed;
  Json reshaped;
  reshaped.push(std::move(changed));
  reshaped.push(json_list(members, [](const Json::Member& member) { return member.key; }));
  return reshaped;
}

/// Such a list is too wide for a line, so each entry starts one whatever the others are.
bool is_long_list(const Json* value) {
  return value && value->as_array() && value->as_array()->size() > pretty_width;
}

/// `start`, and the value after it.
std::string piece(std::string start, const Json& value, std::size_t indent) {
  append_pretty(start, value, indent);
  return start;
}

/// A long list, such as a history, has a piece for each entry.
Json member_pieces(const Json::Member& member, const Json* earlier, const Json* earlier_pieces) {
  std::string start = "\n  " + to_line(member.key) + ": ";
  Json pieces;
  if (!is_long_list(&member.value)) {
    pieces.push(piece(std::move(start), member.value, 2));
    return pieces;
  }
  pieces.push(start + '[');
  const Json::Array& entries = *member.value.as_array();
  const std::size_t known = is_long_list(earlier) ? earlier->as_array()->size() : 0;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (at < known && (*earlier->as_array())[at] == entries[at])
      pieces.push((*earlier_pieces->as_array())[at + 1]);
    else
      pieces.push(piece(at == 0 ? "\n    " : ",\n    ", entries[at], 4));
  }
  pieces.push("\n  ]");
  return pieces;
}

}  // namespace

Json changes_between(const Json& before, const Json& after) {
  if (before == after) return {};
  if (before.as_object() && after.as_object()) return changed_members(before, after);
  if (before.as_array() && after.as_array()) return changed_elements(*before.as_array(), *after.as_array());
  return replaced_by(after);
}

Json text_pieces(const Json& file, const Json& earlier_file, const Json& earlier_pieces) {
  Json pieces;
  for (const Json::Member& member : *file.as_object()) {
    // JavaScript would move a key that is a number to the front.
    const std::string name = '.' + member.key;
    const Json* old_pieces = earlier_pieces.find(name);
    const Json* old = old_pieces ? earlier_file.find(member.key) : nullptr;
    pieces.add(name, old && *old == member.value ? *old_pieces
                                                 : Json::shared(member_pieces(member, old, old_pieces)));
  }
  return pieces;
}

std::size_t size_of_pieces(const Json& pieces) {
  std::size_t size = std::string_view("\n}\n").size();
  for (const Json::Member& member : *pieces.as_object()) {
    // The brace or the comma before it.
    ++size;
    for (const Json& text : *member.value.as_array()) size += text.as_string()->size();
  }
  return size;
}

}  // namespace muster
