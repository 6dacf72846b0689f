#include "swords/workshop/typed_text.hpp"

#include <algorithm>
#include <cstdint>

#include "core/message.hpp"
#include "core/text.hpp"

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
