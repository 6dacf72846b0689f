#include "swords/exchange/haxe.hpp"

#include <algorithm>
#include <charconv>

#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::optional<std::string> percent_decoded(std::string_view encoded) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    unsigned char byte = encoded[at] == '+' ? ' ' : encoded[at];
    if (byte == '%') {
      const std::string_view digits = encoded.substr(at + 1, 2);
      const char* first = std::to_address(digits.begin());
      if (std::from_chars(first, first + digits.size(), byte, 16).ptr - first != 2) return std::nullopt;
      at += 2;
    }
    text += static_cast<char>(byte);
  }
  return check_utf8(text) ? std::optional(text) : std::nullopt;
}

/// Follows a back-reference by reading the object's text again, so it keeps nothing but positions.
class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Result<Json> parse() {
    Json root = value(0);
    if (at_ < text_.size()) fail("there is more after the end of the save. A file holds one character.");
    if (failure_) return tl::unexpected(std::move(*failure_));
    return root;
  }

 private:
  Json fail(std::string message, Failure::Kind kind = Failure::Kind::unreadable) {
    if (!failure_) failure_ = Failure{kind, {{say("character {}", at_), std::move(message)}}};
    return {};
  }

  bool spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > limits::file_bytes)
      fail("with its back-references written out, the save is larger than 1 MiB, which is the limit.",
           Failure::Kind::too_large);
    return !failure_;
  }

  bool take(char tag) {
    const bool found = at_ < text_.size() && text_[at_] == tag;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string_view take_run(std::string_view characters) {
    const std::size_t start = at_;
    at_ = std::min(text_.size(), text_.find_first_not_of(characters, at_));
    spend(at_ - start);
    return text_.substr(start, at_ - start);
  }

  Json cut_short() { return fail("the save ends too soon. Copy all of its text."); }

  Json number(std::string_view characters) {
    const std::string_view digits = take_run(characters);
    if (at_ == text_.size()) return cut_short();
    Result<Json> parsed = parse_json(digits);
    return parsed ? std::move(*parsed) : fail(say("{} is not a number.", in_quotes(digits)));
  }

  /// A length or a position. Empty, with a failure, unless it is below `end`.
  std::optional<std::size_t> count_below(std::size_t end, std::string_view otherwise) {
    const Json read = number("0123456789");
    const Amount* count = read.as_integer();
    if (count && *count < static_cast<Amount>(end)) return static_cast<std::size_t>(*count);
    fail(std::string(otherwise));
    return std::nullopt;
  }

  Json string() {
    const auto length = count_below(limits::file_bytes, "a text is longer than the save.");
    if (!length) return {};
    if (!take(':')) return fail("a colon is missing after the length of a text.");
    if (*length > text_.size() - at_) return cut_short();
    std::optional<std::string> text = percent_decoded(text_.substr(at_, *length));
    if (!text) return fail("a text is not percent-encoded UTF-8.");
    at_ += *length;
    spend(*length);
    if (rereading_ == 0) strings_.push_back(*text);
    return std::move(*text);
  }

  Json earlier_string() {
    const auto index = count_below(strings_.size(), "this refers to a text that the save does not have.");
    return index && spend(strings_[*index].size()) ? Json(strings_[*index]) : Json();
  }

  Json earlier_object(std::size_t depth) {
    const auto index = count_below(objects_.size(), "this refers to an object that the save does not have.");
    if (!index || std::ranges::count(open_, objects_[*index]) > 0) return {};
    const std::size_t resume = std::exchange(at_, objects_[*index]);
    ++rereading_;
    Json copy = value(depth);
    --rereading_;
    at_ = resume;
    return copy;
  }

  Json array(std::size_t depth) {
    Json list = Json::array();
    Json::Array& elements = *list.as_array();
    const std::string too_long =
        say("a list has more than {} entries, which is the limit.", limits::list_entries);
    while (!failure_ && !take('h')) {
      if (!take('u')) {
        elements.push_back(value(depth));
      } else if (const auto nulls = count_below(limits::list_entries + 1, too_long); nulls && spend(*nulls)) {
        elements.resize(elements.size() + *nulls);
      }
      if (elements.size() > limits::list_entries) fail(too_long);
    }
    return list;
  }

  Json instance(bool has_class, std::size_t depth) {
    Json object = Json::object();
    if (has_class) object.add(class_key, value(depth));
    while (!failure_ && !take('g')) {
      const Json key = value(depth);
      if (!key.as_string()) return fail("a field's name is not a text.");
      object.add(*key.as_string(), value(depth));
      if (object.as_object()->size() > limits::list_entries)
        fail(say("an object has more than {} fields, which is the limit.", limits::list_entries));
    }
    return object;
  }

  Json container(char tag, std::size_t depth) {
    if (depth == limits::nesting)
      return fail(say("the save is nested more than {} deep, which is the limit.", limits::nesting));
    if (rereading_ == 0) objects_.push_back(at_ - 1);
    open_.push_back(at_ - 1);
    Json read = tag == 'a' ? array(depth + 1) : instance(tag == 'c', depth + 1);
    open_.pop_back();
    return read;
  }

  Json value(std::size_t depth) {
    if (at_ == text_.size()) return cut_short();
    if (!spend(1)) return {};
    switch (const char tag = text_[at_++]) {
      case 'n':
      case 'k':  // Not a number and the infinities, which no field has a use for.
      case 'm':
      case 'p':
        return {};
      case 't':
      case 'f':
        return tag == 't';
      case 'z':
        return 0;
      case 'i':
        return number("-0123456789");
      case 'd':
        return number("+-.eE0123456789");
      case 'y':
        return string();
      case 'R':
        return earlier_string();
      case 'r':
        return earlier_object(depth);
      case 'a':
      case 'o':
      case 'c':
        return container(tag, depth);
      default:
        return fail(say("{} starts no value that the builder saves.", in_quotes(printable({&tag, 1}))));
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t spent_ = 0;
  std::size_t rereading_ = 0;
  std::vector<std::string> strings_;
  /// Where each object starts, and those of them that are being read.
  std::vector<std::size_t> objects_;
  std::vector<std::size_t> open_;
  std::optional<Failure> failure_;
};

}  // namespace

Result<Json> parse_haxe(std::string_view bytes) {
  if (bytes.size() > limits::file_bytes) {
    return tl::unexpected(
        Failure{Failure::Kind::too_large, {{"", "the save is larger than 1 MiB, which is the limit."}}});
  }
  // The format has no white space, so any that is there came from an editor or an e-mail.
  std::string text = Decoder().decode(bytes);
  std::erase_if(text, [](char c) { return white_space.find(c) != std::string_view::npos; });
  return Parser(text).parse();
}

}  // namespace muster::swords
