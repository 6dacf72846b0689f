#include "swords/exchange/roll20_fields.hpp"

#include <array>

#include "core/text.hpp"

namespace muster::swords {

std::string as_roll20_text(std::string_view text) {
  constexpr std::array<std::string_view, 9> commands{"[[", "]]", "@{", "%{", "?{", "&{", "{{", "}}", "]("};
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    plain += text[at];
    if (std::ranges::count(commands, text.substr(at, 2)) > 0) plain += "\u200B";
  }
  return plain;
}

void Roll20Fields::set_description(std::string_view text) {
  constexpr std::size_t lines = 4;
  constexpr std::size_t shortest_line = 60;
  constexpr std::string_view blanks = " \t\r\n";
  for (std::size_t line = 1; line <= lines; ++line) {
    text = trim(text);
    const std::size_t width = std::max(shortest_line, text.size() / (lines - line + 1));
    const std::size_t end = line == lines
                                ? text.size()
                                : std::min({text.find('\n'), text.find_first_of(blanks, width), text.size()});
    // The sheet's boxes hold one line each, and would run together the words on either side of a break.
    std::string part(trim(text.substr(0, end)));
    std::ranges::replace_if(part, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    set(say("desc{}", line), part);
    text.remove_prefix(end);
  }
}

}  // namespace muster::swords
