#include "core/embedded.hpp"

#include <charconv>

#include "core/json_parse.hpp"

namespace muster {
namespace {

/// Follows the brackets, and leaves any value that is not plain to parse_json.
class BuiltInReader {
 public:
  explicit BuiltInReader(std::string_view text) : text_(text) {}

  Json value() {
    const char first = next();
    if (first == '{') return gather(members_, '}', [&] { return Json::Member{string(), value()}; });
    if (first == '[') return gather(elements_, ']', [&] { return value(); });
    if (first == '"') return string();
    const std::size_t start = at_;
    while (text_[at_] > ' ' && text_[at_] != ',' && text_[at_] != '}' && text_[at_] != ']') ++at_;
    const std::string_view word = text_.substr(start, at_ - start);
    if (word == "true") return true;
    Amount number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ptr == word.data() + word.size())
      return number;
    return parse_json(word).value_or(Json());
  }

 private:
  char next() {
    while (text_[at_] <= ' ' || text_[at_] == ',' || text_[at_] == ':') ++at_;
    return text_[at_];
  }

  std::string string() {
    const std::size_t open = at_++;
    for (; text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\' ? 1 : 0;
    const std::string_view quoted = text_.substr(open, ++at_ - open);
    if (quoted.find('\\') == std::string_view::npos) return std::string(quoted.substr(1, quoted.size() - 2));
    return *parse_json(quoted)->as_string();
  }

  /// The entries wait on a stack until their number is known, so that each container is allocated once.
  template <class Entry, class Read>
  Json gather(std::vector<Entry>& stack, char close, Read read) {
    const std::ptrdiff_t start = std::ssize(stack);
    for (++at_; next() != close;) stack.push_back(read());
    ++at_;
    std::vector<Entry> entries(std::make_move_iterator(stack.begin() + start),
                               std::make_move_iterator(stack.end()));
    stack.erase(stack.begin() + start, stack.end());
    return entries;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Json::Object members_;
  Json::Array elements_;
};

}  // namespace

Json EmbeddedFile::json() const { return BuiltInReader(bytes).value(); }

}  // namespace muster
