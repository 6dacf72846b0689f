#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/limits.hpp"

namespace muster {

/// A JSON value whose objects keep their order. nlohmann parses it (json_parse.cpp), but its own value type
/// aborts on a wrong-typed access without exceptions and costs seconds to include, so this one travels
/// instead. Input is read through Reader, which reports what is wrong with it.
class Json {
 public:
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  Json() noexcept;
  Json(bool value);
  Json(Amount value);
  Json(double value);
  Json(std::string value);
  Json(std::string_view value);
  Json(const char* value);
  Json(Array value);
  Json(Object value);
  Json(const std::vector<std::string>& values);
  template <std::integral Number>
  Json(Number value) : Json(static_cast<Amount>(value)) {}

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json object();
  static Json array();
  /// The same value. If it is a list or an object, its copies share it until one is changed, and so cost
  /// nothing to make or to compare with each other.
  static Json shared(Json value);

  bool is_null() const { return std::holds_alternative<std::monostate>(value_); }

  // Each is null when the value is of another type.
  const bool* as_bool() const { return std::get_if<bool>(&value_); }
  const Amount* as_integer() const { return std::get_if<Amount>(&value_); }
  const double* as_decimal() const { return std::get_if<double>(&value_); }
  const std::string* as_string() const { return std::get_if<std::string>(&value_); }
  const Array* as_array() const { return std::get_if<Array>(&seen().value_); }
  const Object* as_object() const { return std::get_if<Object>(&seen().value_); }
  Array* as_array() { return std::get_if<Array>(&owned().value_); }
  Object* as_object() { return std::get_if<Object>(&owned().value_); }

  /// The member, or null when there is none or this is no object.
  const Json* find(std::string_view key) const;
  Json* find(std::string_view key);

  /// Adds a member that is not there yet. A value that is no object becomes one first.
  Json& add(std::string_view key, Json value) &;
  Json&& add(std::string_view key, Json value) &&;

  /// Like add, but leaves out null, false, and empty text, lists and objects.
  Json& add_if_any(std::string_view key, Json value) &;
  Json&& add_if_any(std::string_view key, Json value) && {
    return std::move(add_if_any(key, std::move(value)));
  }

  /// Adds all of another object's members.
  Json& add_all(Json other);

  /// The member, added as null if it is missing.
  Json& slot(std::string_view key);
  void erase(std::string_view key);

  /// Appends an element. A value that is no list becomes one first.
  void push(Json value);

  friend bool operator==(const Json& a, const Json& b);

 private:
  using Shared = std::shared_ptr<const Json>;

  const Json& seen() const {
    const Shared* shared = std::get_if<Shared>(&value_);
    return shared ? **shared : *this;
  }
  Json& owned() { return std::holds_alternative<Shared>(value_) ? unshared() : *this; }
  Json& unshared();
  Json& append(std::string_view key, Json&& value);

  std::variant<std::monostate, bool, Amount, double, std::string, Array, Object, Shared> value_;
};

struct Json::Member {
  Member(std::string_view name, Json&& held);
  Member(std::string_view name, const Json& held);

  std::string key;
  Json value;

  friend bool operator==(const Member&, const Member&) = default;
};

/// A list with one element for each of `items`.
template <class Items, class Convert>
Json json_list(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push(convert(item));
  return list;
}

/// Applies a JSON merge patch (RFC 7386). Members keep their places, and new ones go last.
void merge_patch(Json& target, const Json& patch);

}  // namespace muster
