#include "cli/arena/typed_points.hpp"

namespace muster::cli {

std::vector<TypedPoints> parse_points(std::string_view text) {
  const auto take = [&](std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return std::string(taken);
  };
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr std::string_view separators = " ,;";
  std::vector<TypedPoints> parts;
  for (take(separators); !text.empty(); take(separators)) {
    TypedPoints part{.attribute = take(letters)};
    const std::string link = take(" :>=");
    part.assigned = link.find('=') != std::string::npos;
    part.number = take("+-");
    take(" ");
    const std::string digits = take("0123456789.");
    const bool is_strictly_above = link.find('>') != std::string::npos && !part.assigned;
    if (part.attribute.empty() || digits.empty() || is_strictly_above) return {};
    part.number += digits;
    parts.push_back(std::move(part));
  }
  return parts;
}

}  // namespace muster::cli
