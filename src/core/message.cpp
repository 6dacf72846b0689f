#include "core/message.hpp"

namespace muster {

std::string Message::Argument::to_text() const {
  const std::string_view text(letters, length);
  switch (kind) {
    case Kind::text:
      return std::string(text);
    case Kind::number:
      return std::to_string(number);
    case Kind::signed_number:
      return (number < 0 ? "" : "+") + std::to_string(number);
    case Kind::count:
      return std::to_string(number).append(" ").append(text).append(number == 1 ? "" : "s");
    case Kind::money:
      return muster::to_text(Money{number});
  }
  return {};
}

std::string Message::text() const {
  std::string text;
  std::string_view rest = pattern_;
  for (const Argument& argument : arguments_) {
    const std::size_t hole = rest.find("{}");
    if (hole == std::string_view::npos) break;
    text.append(rest.substr(0, hole)).append(argument.to_text());
    rest.remove_prefix(hole + 2);
  }
  return text.append(rest);
}

}  // namespace muster
