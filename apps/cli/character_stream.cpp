#include "cli/character_stream.hpp"

#include <algorithm>
#include <utility>

#include "core/json_parse.hpp"

namespace muster::cli {

CharacterStream::CharacterStream(const std::string& path) : file_(path) {
  const std::string start = file_.read(limits::file_bytes + 1);
  Result<Json> whole = parse_json(start);
  if (!whole) {
    text_ = decoder_.decode(start);
    is_lines_ = starts_like_lines();
  }
  if (!is_lines_) whole_ = Entry{std::move(whole)};
}

/// One of the first two lines is an object on its own. Looking at two allows for a damaged first line.
bool CharacterStream::starts_like_lines() const {
  std::string_view rest = text_;
  for (int seen = 0; seen < 2 && !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (is_blank(line)) continue;
    const Result<Json> json = parse_json(line);
    if (json && json->as_object()) return true;
    if (line.starts_with('[')) return false;
    ++seen;
  }
  return false;
}

bool CharacterStream::fill(std::size_t bytes) {
  const std::string more = file_.read(bytes);
  text_ = decoder_.decode(more);
  position_ = 0;
  return !more.empty();
}

/// A line past the size limit is cut short just past it, which is enough for the parser to refuse it.
std::optional<std::string> CharacterStream::next_line() {
  std::string line;
  do {
    // The two halves of a CRLF may come in different pieces of the file.
    if (position_ < text_.size() && std::exchange(after_return_, false) && text_[position_] == '\n')
      ++position_;
    const auto stop = std::find_if(text_.begin() + static_cast<std::ptrdiff_t>(position_), text_.end(),
                                   [](char c) { return c == '\n' || c == '\r'; });
    const auto end = static_cast<std::size_t>(stop - text_.begin());
    const std::size_t room = limits::file_bytes + 1 - line.size();
    line.append(text_, position_, std::min(room, end - position_));
    if (stop != text_.end()) {
      after_return_ = *stop == '\r';
      position_ = end + 1;
      return line;
    }
  } while (fill(std::size_t{64} << 10));
  return line.empty() ? std::nullopt : std::optional(std::move(line));
}

std::optional<CharacterStream::Entry> CharacterStream::next() {
  if (!is_lines_) return std::exchange(whole_, std::nullopt);
  while (const std::optional<std::string> line = next_line()) {
    ++line_;
    if (line->size() > limits::file_bytes || !is_blank(*line)) return Entry{parse_json(*line), line_};
  }
  return std::nullopt;
}

}  // namespace muster::cli
