#include "swords/workshop/typed_text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/columns.hpp"

namespace muster::swords {

std::string with_plain_signs(std::string_view text) {
  std::string plain = fold(text);
  for (const std::string_view dash : {"\u2212", "\u2013", "\u2014"}) {
    for (std::size_t at = plain.find(dash); at != std::string::npos; at = plain.find(dash, at))
      plain.replace(at, dash.size(), "-");
  }
  return plain;
}

bool reads_two_ways(std::string_view text, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && is_digit(text[start - 1])) --start;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
  return end - at == 4 && start < at && at - start <= 3 && text[start] != '0';
}

std::string without_grouping_spaces(std::string text) {
  for (std::size_t at = text.find(' '); at != std::string::npos; at = text.find(' ', at + 1)) {
    if (reads_two_ways(text, at)) text.erase(at, 1);
  }
  return text;
}

bool looks_like_a_date(std::string_view text) {
  if (text.empty() || !is_digit(text[0]) || text.find_first_not_of("0123456789/-.") != std::string_view::npos)
    return false;
  constexpr std::array<std::string_view, 3> marks{"/", "-", "."};
  const std::vector<std::string_view> parts = split_at(text, marks);
  const auto gives_it_away = [](std::string_view part) {
    return part.size() == 2 ? part[0] == '0'
                            : part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  const bool is_decimal = parts.size() == 2 && text.find('.') != std::string_view::npos;
  return (parts.size() == 2 || parts.size() == 3) && !is_decimal && std::ranges::any_of(parts, gives_it_away);
}

std::pair<std::string_view, std::string_view> bracketed(std::string_view text) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) return {text, {}};
  return {trim(text.substr(0, open)), trim(text.substr(open + 1, text.size() - open - 2))};
}

std::pair<std::string_view, std::string_view> around_colon(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return {text, {}};
  return {trim(text.substr(0, colon)), trim(text.substr(colon + 1))};
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    const bool is_blank = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : c;
  }
  return line;
}

std::string id_from(std::string_view name) {
  // The letters from U+00E0 on, without their accents.
  constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnooooo-ouuuuyty";
  const std::string folded = fold(name);
  std::string id;
  for (std::size_t at = 0; at < folded.size(); ++at) {
    char c = folded[at];
    if (c == '\xCC') {
      // An accent that follows its letter.
      ++at;
      continue;
    }
    if (c == '\xC3' && at + 1 < folded.size()) c = unaccented[static_cast<unsigned char>(folded[++at]) % 32];
    if (is_digit(c) || (c >= 'a' && c <= 'z'))
      id += c;
    else if (c != '\'' && !id.empty() && !id.ends_with('-'))
      id += '-';
  }
  id.resize(std::min(id.size(), limits::name_characters / 2));
  if (id.ends_with('-')) id.pop_back();
  if (id.find_first_not_of("0123456789-") != std::string::npos) return id;
  // By its hash (FNV-1a), a name in another script has the same id in every set, so that sets can be merged.
  std::uint32_t hash = 2'166'136'261U;
  for (const char c : folded) hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
  return say("row-{}", hash);
}

}  // namespace muster::swords
