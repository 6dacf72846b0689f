#include "core/json_parse.hpp"

#include <nlohmann/json.hpp>
#include <span>

#include "core/encoding.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

constexpr std::string_view white_space = " \t\r\n";

/// A carriage return on its own ends a line too.
std::string decoded(std::string_view bytes) {
  std::string text = Decoder().decode(bytes);
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

/// Overwrites comments and trailing commas with spaces, so that every other byte keeps its line.
void blank_extras(std::string& text, std::vector<std::string>* comments = nullptr) {
  std::size_t last_token = std::string::npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
      const bool is_block = text[at + 1] == '*';
      const std::size_t close = text.find(is_block ? "*/" : "\n", at + 2);
      if (is_block && close == std::string::npos) return;
      if (comments) comments->emplace_back(trim(std::string_view(text).substr(at + 2, close - at - 2)));
      const std::size_t end = is_block ? close + 2 : std::min(close, text.size());
      for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
      --at;
      continue;
    }
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    }
    if ((c == '}' || c == ']') && last_token != std::string::npos && text[last_token] == ',')
      text[last_token] = ' ';
    if (c > ' ') last_token = at;
  }
}

/// nlohmann's words for a syntax error, without its error code and its copy of the input.
std::string syntax_cause(std::string_view what) {
  if (what.find("number overflow") != std::string_view::npos) return "a number is too large";
  what.remove_prefix(std::min(what.size(), what.find(" - ") + 3));
  const std::size_t quote = what.find("; last read");
  if (quote == std::string_view::npos) return std::string(what);
  if (what.starts_with("invalid literal"))
    return "unexpected text (keys and text need straight double quotes)";
  return std::string(what.substr(0, quote));
}

/// Builds a Json from nlohmann's events, and stops at the first thing that is wrong.
class Builder {
 public:
  Builder(std::string_view text, const JsonLimits& bounds) : text_(text), bounds_(bounds) {}

  bool null() { return put({}); }
  bool boolean(bool value) { return put(value); }
  bool number_integer(std::int64_t value) { return put(value); }
  bool number_unsigned(std::uint64_t value) {
    return value >> 63 ? put(static_cast<double>(value)) : put(value);
  }
  bool number_float(double value, const std::string& text) {
    // No program writes 1.000 or 2.500. Kept as text, it reads as the same number, with a warning.
    return text.ends_with('0') && text.find_first_of("eE") == std::string::npos && two_readings(text)
               ? put(text)
               : put(value);
  }
  bool string(std::string& value) { return put(std::string_view(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& key) {
    Json& object = *open_.back();
    if (object.as_object()->size() == bounds_.entries) return too_many_entries();
    const bool repeated = object.find(key) != nullptr;
    object.add(key, {});
    return !repeated || fail(open_.size(), "this key is given twice. Keep one of them.");
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    const bool at_end = position > text_.size();
    const std::string message = at_end ? "the JSON ends too early. Was the file cut off?"
                                       : say("this is not valid JSON: {}.", syntax_cause(error.what()));
    problem_ = problem_at(text_, at_end ? text_.find_last_not_of(white_space) + 1 : position - 1, message);
    return false;
  }

  Result<Json> run() {
    if (nlohmann::json::sax_parse(text_.data(), text_.data() + text_.size(), this)) return std::move(root_);
    return tl::unexpected(Failure{.problems = {std::move(problem_)}});
  }

 private:
  Json* next_slot() {
    if (open_.empty()) return &root_;
    if (Json::Object* members = open_.back()->as_object()) return &members->back().value;
    Json::Array& elements = *open_.back()->as_array();
    return elements.size() < most_entries() ? &elements.emplace_back() : nullptr;
  }

  /// For the innermost container. A history grows for as long as a character is played, so it has more room.
  std::size_t most_entries() const {
    const Json::Object* outer = open_.size() > 1 ? open_[open_.size() - 2]->as_object() : nullptr;
    const bool is_history = outer && outer->back().key == "history" && open_.back()->as_array();
    return is_history ? std::max(bounds_.entries, limits::history_entries) : bounds_.entries;
  }

  bool put(Json value) {
    Json* slot = next_slot();
    if (!slot) return too_many_entries();
    *slot = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (open_.size() == bounds_.nesting)
      return fail(1, say("nested more than {} deep, which is the limit.", bounds_.nesting));
    Json* slot = next_slot();
    if (!slot) return too_many_entries();
    *slot = std::move(container);
    open_.push_back(slot);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool too_many_entries() {
    return fail(open_.size() - 1, say("has more than {} entries, which is the limit.", most_entries()));
  }

  /// Names the place by the last entries of the outermost `depth` containers.
  bool fail(std::size_t depth, std::string message) {
    std::string path;
    for (const Json* container : std::span(open_).first(depth)) {
      if (const Json::Object* members = container->as_object()) {
        path += (path.empty() ? "" : ".") + members->back().key;
      } else {
        path += say("[{}]", container->as_array()->size() - 1);
      }
    }
    problem_ = {std::move(path), std::move(message)};
    return false;
  }

  std::string_view text_;
  JsonLimits bounds_;
  Json root_;
  std::vector<Json*> open_;
  Problem problem_;
};

}  // namespace

Result<Json> parse_json(std::string_view bytes, const JsonLimits& bounds) {
  if (bytes.size() > bounds.bytes) {
    const std::string message = say("larger than {} MiB, which is the limit.", bounds.bytes >> 20);
    return tl::unexpected(Failure{Failure::Kind::too_large, {{.message = message}}});
  }
  std::string text = decoded(bytes);
  if (auto valid = check_utf8(text); !valid) return failure_of(valid);
  // nlohmann would take a zero byte for the end of the text, and so accept what follows it unread.
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    return tl::unexpected(
        Failure{.problems = {problem_at(text, zero, "this is not text: it holds a zero byte.")}});
  }
  if (Result<Json> strict = Builder(text, bounds).run()) return strict;
  blank_extras(text);
  if (text.find_first_not_of(white_space) == std::string::npos) return unreadable("", "it is empty.");
  return Builder(text, bounds).run();
}

std::vector<std::string> comments_in(std::string_view bytes) {
  std::string text = decoded(bytes);
  std::vector<std::string> comments;
  blank_extras(text, &comments);
  return comments;
}

bool is_blank(std::string_view text) {
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos || text[first] != '/') return first == std::string_view::npos;
  std::string copy(text);
  blank_extras(copy);
  return copy.find_first_not_of(white_space) == std::string::npos;
}

}  // namespace muster
