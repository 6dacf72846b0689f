#include "core/text.hpp"

#include <fmt/compile.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

namespace muster {
namespace {

constexpr std::size_t compared_bytes = 48;
constexpr std::size_t edit_weight = 100;

bool is_space(char32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F ||
         c == 0x3000 || c == 0xFEFF;
}

/// Covers the Latin, Greek and Cyrillic alphabets, without the megabytes of a full Unicode library.
char32_t to_lower(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within('A', 'Z') || (within(0xC0, 0xDE) && c != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) {
    return c + 0x20;
  }
  if (within(0x400, 0x40F)) return c + 0x50;
  if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) return c | 1U;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return c + (c & 1U);
  return c == 0x2018 || c == 0x2019 ? U'\'' : c;
}

/// Edits between two short words, where swapping neighbours is one edit. Anything past `limit` is given as
/// limit + 1, so only a band of that width around the diagonal is worked out.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
  const auto far = static_cast<std::uint8_t>(limit + 1);
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) return far;
  std::array<std::array<std::uint8_t, compared_bytes + 1>, 3> rows{};
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i - 1) % 3];
    row.fill(far);
    row[0] = static_cast<std::uint8_t>(i);
    int lowest = row[0];
    for (std::size_t j = i > limit ? i - limit : 1; j <= std::min(b.size(), i + limit); ++j) {
      int edits = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        edits = std::min(edits, rows[(i - 2) % 3][j - 2] + 1);
      row[j] = static_cast<std::uint8_t>(edits);
      lowest = std::min(lowest, edits);
    }
    if (lowest >= far) return far;
  }
  return std::min(rows[a.size() % 3][b.size()], far);
}

/// The start of a name in the form in which slips are looked for: "Half giant" and "half-giant" are the same.
std::string spelling_of(std::string_view text) {
  std::size_t end = std::min(text.size(), compared_bytes);
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  std::string spelling = fold(text.substr(0, end));
  std::ranges::replace_if(spelling, [](char c) { return c == '-' || c == '_'; }, ' ');
  spelling.resize(std::min(spelling.size(), compared_bytes));
  return spelling;
}

/// Whether `part`, of some length, starts a word of `whole`: "sword" in "1h sword", "soldier" in "soldiers".
bool starts_a_word(std::string_view part, std::string_view whole) {
  if (part.size() < 4) return false;
  const std::size_t at = whole.find(part);
  return at != std::string_view::npos && (at == 0 || whole[at - 1] == ' ');
}

bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Digits alone, or in thousands as in "12,000".
bool is_whole_part(std::string_view text) {
  if (is_digits(text)) return true;
  for (; text.size() > 4 && text[text.size() - 4] == ','; text.remove_suffix(4)) {
    if (!is_digits(text.substr(text.size() - 3))) return false;
  }
  return text.size() <= 3 && is_digits(text) && !text.starts_with('0');
}

}  // namespace

std::string_view trim(std::string_view text) {
  const char* first = text.data();
  const char* last = first + text.size();
  for (const char* at = first; first != last && is_space(utf8::unchecked::next(at));) first = at;
  for (const char* at = last; first != last && is_space(utf8::unchecked::prior(at));) last = at;
  return {first, last};
}

std::string fold(std::string_view text) {
  // Most of what is folded is ASCII with single spaces inside, and needs no decoding.
  const bool is_ascii = std::ranges::all_of(text, [](char c) { return c >= ' ' && c < 0x7F; });
  if (is_ascii && !text.starts_with(' ') && !text.ends_with(' ') &&
      text.find("  ") == std::string_view::npos) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
  }
  text = trim(text);
  std::string folded;
  folded.reserve(text.size());
  for (auto at = text.begin(); at != text.end();) {
    const char32_t c = utf8::unchecked::next(at);
    if (!is_space(c)) {
      utf8::unchecked::append(to_lower(c), std::back_inserter(folded));
    } else if (folded.back() != ' ') {
      folded += ' ';
    }
  }
  return folded;
}

std::size_t count_characters(std::string_view text) {
  return utf8::unchecked::distance(text.begin(), text.end());
}

std::string in_quotes(std::string_view text) {
  auto end = text.begin();
  for (int shown = 0; shown < 60 && end != text.end(); ++shown) utf8::unchecked::next(end);
  return '"' + std::string(text.begin(), end) + (end == text.end() ? "\"" : "...\"");
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (part.empty()) continue;
    if (!text.empty()) text += separator;
    text += part;
  }
  return text;
}

std::string either(std::span<const std::string> parts) {
  if (parts.size() < 2) return join(parts);
  return join(parts.first(parts.size() - 1)) + " or " + parts.back();
}

std::string title_of(std::string_view id) {
  std::string title(id);
  std::ranges::replace_if(title, [](char c) { return c == '_' || c == '-'; }, ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z')
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

std::optional<double> parse_decimal(std::string_view text) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view fraction = text.substr(std::min(text.size(), whole.size() + 1));
  if ((whole.empty() && fraction.empty()) || !is_whole_part(whole) || !is_digits(fraction))
    return std::nullopt;

  // Written with an exponent, since strtod's decimal point depends on the host program's locale.
  std::string digits = std::string(whole).append(fraction);
  std::erase(digits, ',');
  const double number = std::strtod((digits + "e-" + std::to_string(fraction.size())).c_str(), nullptr);
  return negative ? -number : number;
}

std::string decimal_text(double number) { return fmt::format(FMT_COMPILE("{}"), number); }

std::optional<TwoReadings> two_readings(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;) {
    std::string_view number = text.substr(at, text.find_first_not_of("0123456789.,", at) - at);
    const bool has_own_start = at == 0 || text[at - 1] != '.';
    at = text.find_first_of(digits, at + number.size());
    number = number.substr(0, number.find_last_of(digits) + 1);
    const std::size_t mark = number.find_first_of(".,");
    if (!has_own_start || mark > 3 || number[0] == '0' || number.size() != mark + 4 ||
        !is_digits(number.substr(mark + 1)))
      continue;
    const std::string whole(number.substr(0, mark));
    std::string fraction(number.substr(mark + 1));
    TwoReadings readings{std::string(number), whole + fraction, whole, number[mark] == ','};
    fraction.erase(fraction.find_last_not_of('0') + 1);
    // Three decimals would be read two ways again.
    if (!fraction.empty()) readings.decimal += "." + fraction + (fraction.size() == 3 ? "0" : "");
    return readings;
  }
  return std::nullopt;
}

NearestMatch::NearestMatch(std::string_view typed)
    : typed_(spelling_of(typed)),
      most_edits_(typed_.size() <= 5    ? 1
                  : typed_.size() <= 11 ? 2
                                        : 3) {}

void NearestMatch::consider(std::string_view candidate, std::string_view answer) {
  const std::string spelling = spelling_of(candidate);
  const std::size_t edits = edit_distance(typed_, spelling, most_edits_);
  std::size_t distance = edits * edit_weight;
  if (edits > most_edits_ || edits >= typed_.size()) {
    const bool is_part = typed_.size() >= 4 && spelling.find(typed_) != std::string::npos;
    if (!is_part && !starts_a_word(spelling, typed_)) return;
    // Between one edit and two, and the nearer the less is left over.
    distance =
        edit_weight + 1 + std::max(spelling.size(), typed_.size()) - std::min(spelling.size(), typed_.size());
  }
  if (distance < best_distance_) {
    best_distance_ = distance;
    best_ = answer.empty() ? candidate : answer;
  }
}

std::string NearestMatch::slip_for() const {
  return best_distance_ % edit_weight == 0 && best_distance_ <= 2 * edit_weight ? best_ : "";
}

std::string NearestMatch::hint() const {
  return best_.empty() ? "" : " Did you mean " + in_quotes(best_) + "?";
}

}  // namespace muster
