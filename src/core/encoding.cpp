#include "core/encoding.hpp"

#include <fmt/compile.h>
#include <utf8/unchecked.h>

#include <algorithm>

namespace muster {
namespace {

constexpr char16_t first_trail = 0xDC00;

bool is_lead_surrogate(char16_t unit) { return unit >= 0xD800 && unit < first_trail; }
bool is_trail_surrogate(char16_t unit) { return unit >= first_trail && unit < 0xE000; }

std::u16string code_units(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
    units += static_cast<char16_t>((bytes[at + (big_endian ? 0 : 1)] & 0xFF) << 8 |
                                   (bytes[at + (big_endian ? 1 : 0)] & 0xFF));
  return units;
}

bool steers_terminals(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

std::size_t columns_of(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within(0x300, 0x36F) || within(0x200B, 0x200F) || within(0xFE00, 0xFE0F)) return 0;
  const bool wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                    within(0xF900, 0xFAFF) || within(0xFF00, 0xFF60) || within(0x1F300, 0x1FAFF) ||
                    within(0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

void append_printable(std::string& out, std::string_view valid, bool keep_lines) {
  for (auto at = valid.begin(); at != valid.end();) {
    const auto start = at;
    const std::uint32_t c = utf8::unchecked::next(at);
    if (!steers_terminals(c)) {
      out.append(start, at);
    } else if (c == '\n' || c == '\t') {
      out += c == '\n' && keep_lines ? '\n' : ' ';
    } else if (c != '\r') {
      out += fmt::format(FMT_COMPILE("\\{}{:02x}"), c < 0x100 ? 'x' : 'u', c);
    }
  }
}

}  // namespace

void Decoder::decide(std::string_view& bytes) {
  const bool little_mark = bytes.starts_with("\xFF\xFE");
  const bool big_mark = bytes.starts_with("\xFE\xFF");
  encoding_ = Encoding::utf8;
  if (little_mark || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) encoding_ = Encoding::utf16_little;
  if (big_mark || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) encoding_ = Encoding::utf16_big;
  if (little_mark || big_mark) bytes.remove_prefix(2);
  if (encoding_ == Encoding::utf8 && bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
}

std::string Decoder::decode(std::string_view bytes) {
  if (encoding_ == Encoding::undecided) decide(bytes);
  if (encoding_ == Encoding::utf8) return std::string(bytes);

  unfinished_ += bytes;
  std::u16string units = code_units(unfinished_, encoding_ == Encoding::utf16_big);
  if (!units.empty() && is_lead_surrogate(units.back())) units.pop_back();
  unfinished_.erase(0, 2 * units.size());
  // utfcpp would pair a lead with whatever follows it. A stray trail it leaves for check_utf8 to point at.
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is_lead_surrogate(units[at]) && !is_trail_surrogate(units[at + 1])) units[at] = first_trail;
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

Problem problem_at(std::string_view text, std::size_t offset, std::string message) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {.message = std::move(message),
          .line = 1 + static_cast<std::size_t>(std::ranges::count(before, '\n')),
          .column = 1 + static_cast<std::size_t>(std::ranges::count_if(line, starts_character))};
}

Result<void> check_utf8(std::string_view text) {
  const auto past_ascii =
      std::ranges::find_if(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  const auto bad = utf8::find_invalid(past_ascii, text.end());
  if (bad == text.end()) return {};
  Problem problem = problem_at(text, bad - text.begin(), "this is not UTF-8 text. Save the file as UTF-8.");
  return tl::unexpected(Failure{.problems = {std::move(problem)}});
}

std::string mended_utf8(std::string_view text) {
  std::string mended;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(mended));
  return mended;
}

std::string printable(std::string_view text, bool keep_lines) {
  std::string out;
  while (!text.empty()) {
    const std::size_t valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
    append_printable(out, text.substr(0, valid), keep_lines);
    if (valid == text.size()) break;
    out += fmt::format(FMT_COMPILE("\\x{:02x}"), static_cast<unsigned char>(text[valid]));
    text.remove_prefix(valid + 1);
  }
  return out;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (auto at = text.begin(); at != text.end();) width += columns_of(utf8::unchecked::next(at));
  return width;
}

}  // namespace muster
