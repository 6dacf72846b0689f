#include "core/json.hpp"

#include <utility>

namespace muster {

// Out of line, so that the variant's machinery is compiled once.
Json::Json() noexcept = default;
Json::Json(bool value) : value_(value) {}
Json::Json(Amount value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(std::string_view value) : value_(std::in_place_type<std::string>, value) {}
Json::Json(const char* value) : value_(std::in_place_type<std::string>, value) {}
Json::Json(Array value) : value_(std::move(value)) {}
Json::Json(Object value) : value_(std::move(value)) {}
Json::Json(const std::vector<std::string>& values) : value_(Array(values.begin(), values.end())) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Member::Member(std::string_view name, Json&& held) : key(name), value(std::move(held)) {}
Json::Member::Member(std::string_view name, const Json& held) : key(name), value(held) {}

Json Json::object() { return Object{}; }
Json Json::array() { return Array{}; }

Json Json::shared(Json value) {
  const auto share = [](Json& own) {
    if (!std::holds_alternative<Array>(own.value_) && !std::holds_alternative<Object>(own.value_)) return;
    auto held = std::make_shared<const Json>(std::exchange(own, Json()));
    own.value_ = std::move(held);
  };
  // So that changing one member of a copy does not copy the others.
  if (Object* members = std::get_if<Object>(&value.value_)) {
    for (Member& member : *members) share(member.value);
  }
  share(value);
  return value;
}

Json& Json::unshared() { return *this = Json(seen()); }

bool operator==(const Json& a, const Json& b) {
  const Json& one = a.seen();
  const Json& other = b.seen();
  return &one == &other || one.value_ == other.value_;
}

const Json* Json::find(std::string_view key) const {
  if (const Object* members = as_object()) {
    for (const Member& member : *members) {
      if (member.key == key) return &member.value;
    }
  }
  return nullptr;
}

Json* Json::find(std::string_view key) { return const_cast<Json*>(std::as_const(owned()).find(key)); }

Json& Json::append(std::string_view key, Json&& value) {
  Object* members = as_object();
  if (!members) members = &value_.emplace<Object>();
  if (members->empty()) members->reserve(6);
  members->emplace_back(key, std::move(value));
  return *this;
}

Json& Json::add(std::string_view key, Json value) & { return append(key, std::move(value)); }
Json&& Json::add(std::string_view key, Json value) && { return std::move(append(key, std::move(value))); }

Json& Json::add_if_any(std::string_view key, Json value) & {
  const auto is_empty = [](const auto* container) { return container && container->empty(); };
  const Json& given = value;
  const bool nothing = given.is_null() || (given.as_bool() && !*given.as_bool()) ||
                       is_empty(given.as_string()) || is_empty(given.as_array()) ||
                       is_empty(given.as_object());
  return nothing ? *this : append(key, std::move(value));
}

Json& Json::add_all(Json other) {
  if (is_null() && other.as_object() && !other.as_object()->empty()) return *this = std::move(other);
  if (Object* members = other.as_object()) {
    for (Member& member : *members) append(member.key, std::move(member.value));
  }
  return *this;
}

Json& Json::slot(std::string_view key) {
  Json* found = find(key);
  return found ? *found : add(key, {}).as_object()->back().value;
}

void Json::erase(std::string_view key) {
  if (Object* members = as_object())
    std::erase_if(*members, [&](const Member& member) { return member.key == key; });
}

void Json::push(Json value) {
  if (!as_array()) value_.emplace<Array>();
  as_array()->push_back(std::move(value));
}

void merge_patch(Json& target, const Json& patch) {
  if (!patch.as_object()) {
    target = patch;
    return;
  }
  if (!target.as_object()) target = Json::object();
  for (const auto& [key, value] : *patch.as_object()) {
    if (value.is_null()) {
      target.erase(key);
    } else {
      merge_patch(target.slot(key), value);
    }
  }
}

}  // namespace muster
