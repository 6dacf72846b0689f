#include "core/embedded.hpp"

#include <utility>

namespace muster {
namespace {

std::string_view take_text(PreparedJson& rest, std::int32_t length) {
  return {std::exchange(rest.texts, rest.texts + length), static_cast<std::size_t>(length)};
}

Json take_value(PreparedJson& rest) {
  const std::int32_t code = *rest.codes++;
  const std::int32_t kind = code & (PreparedJson::kinds - 1);
  const std::int32_t number = (code - kind) / PreparedJson::kinds;
  switch (kind) {
    case PreparedJson::flag:
      return number != 0;
    case PreparedJson::integer:
      return number;
    case PreparedJson::decimal:
      return *rest.decimals++;
    case PreparedJson::text:
      return take_text(rest, number);
    case PreparedJson::list: {
      Json::Array elements;
      elements.reserve(number);
      for (std::int32_t left = number; left > 0; --left) elements.push_back(take_value(rest));
      return elements;
    }
    case PreparedJson::object: {
      Json::Object members;
      members.reserve(number);
      for (std::int32_t left = number; left > 0; --left) {
        const std::string_view key = take_text(rest, *rest.codes++ / PreparedJson::kinds);
        members.emplace_back(key, take_value(rest));
      }
      return members;
    }
    default:
      return {};
  }
}

}  // namespace

Json PreparedJson::json() const {
  PreparedJson rest = *this;
  return take_value(rest);
}

}  // namespace muster
