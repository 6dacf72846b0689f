#include "core/json_write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace muster {
namespace {

void write_escape(std::string& out, unsigned code) {
  out += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) out += "0123456789abcdef"[(code >> shift) & 15U];
}

/// By byte. 0xC2 begins the second block of control characters.
constexpr auto may_need_escape = [] {
  std::array<bool, 256> table{};
  for (std::size_t c = 0; c < table.size(); ++c)
    table[c] = c < 0x20 || c == '"' || c == '\\' || c == 0x7F || c == 0xC2;
  return table;
}();

void write_string(std::string& out, std::string_view text) {
  const auto byte = [&](std::size_t at) -> unsigned { return at < text.size() ? text[at] & 0xFF : 0; };
  out += '"';
  std::size_t written = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const unsigned c = static_cast<unsigned char>(text[at]);
    if (!may_need_escape[c]) [[likely]]
      continue;
    const bool has_short_escape = c == '"' || c == '\\' || c == '\n';
    const bool is_control = c < 0x20 || c == 0x7F || (c == 0xC2 && byte(at + 1) < 0xA0);
    if (!has_short_escape && !is_control) continue;
    out += text.substr(written, at - written);
    if (has_short_escape) {
      out += '\\';
      out += c == '\n' ? 'n' : text[at];
    } else {
      write_escape(out, c == 0xC2 ? byte(++at) : c);
    }
    written = std::min(at + 1, text.size());
  }
  out += text.substr(written);
  out += '"';
}

/// Whether a space follows each separator and, when the members go on lines of their own, the indent that
/// they start at.
struct Layout {
  bool spaced = false;
  bool may_break = false;
  std::size_t indent = 0;
};

void write(std::string& out, const Json& value, const Layout& layout);

void write_entry(std::string& out, const Json& element, const Layout& layout) { write(out, element, layout); }

void write_entry(std::string& out, const Json::Member& member, const Layout& layout) {
  write_string(out, member.key);
  out += ':';
  if (layout.spaced) out += ' ';
  write(out, member.value, layout);
}

template <class Entries>
void write_entries(std::string& out, const Entries& entries, std::string_view brackets,
                   const Layout& layout) {
  const std::size_t start = out.size();
  if (!layout.may_break || layout.indent > 0 || entries.empty()) {
    out += brackets[0];
    for (const auto& entry : entries) {
      if (&entry != entries.data()) {
        out += ',';
        if (layout.spaced) out += ' ';
      }
      write_entry(out, entry, {layout.spaced});
    }
    out += brackets[1];
    if (!layout.may_break || entries.empty() || out.size() - out.rfind('\n') <= pretty_width) return;
    out.resize(start);
  }
  out += brackets[0];
  for (const auto& entry : entries) {
    out.append(&entry == entries.data() ? "\n" : ",\n").append(layout.indent + 2, ' ');
    write_entry(out, entry, {layout.spaced, true, layout.indent + 2});
  }
  out.append("\n").append(layout.indent, ' ') += brackets[1];
}

void write(std::string& out, const Json& value, const Layout& layout) {
  if (const std::string* text = value.as_string()) {
    write_string(out, *text);
  } else if (const Amount* integer = value.as_integer()) {
    const fmt::format_int digits(*integer);
    out.append(digits.data(), digits.size());
  } else if (const Json::Object* members = value.as_object()) {
    write_entries(out, *members, "{}", layout);
  } else if (const Json::Array* elements = value.as_array()) {
    write_entries(out, *elements, "[]", layout);
  } else if (const bool* flag = value.as_bool()) {
    out += *flag ? "true" : "false";
  } else if (const double* decimal = value.as_decimal(); decimal && std::isfinite(*decimal)) {
    out += decimal_text(*decimal);
  } else {
    out += "null";
  }
}

}  // namespace

std::string to_line(const Json& value) {
  std::string out;
  write(out, value, {});
  return out;
}

void append_pretty(std::string& out, const Json& value, std::size_t indent) {
  write(out, value, {.spaced = true, .may_break = true, .indent = indent});
}

std::string to_pretty(const Json& value) {
  std::string out;
  append_pretty(out, value, 0);
  return out += '\n';
}

}  // namespace muster
