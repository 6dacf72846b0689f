#include "arena/door/sent_folder.hpp"

#include <algorithm>

#include "arena/files/base64.hpp"

namespace muster::arena {
namespace {

/// Room for the largest directory that an archive can have.
constexpr std::size_t longest_part = 1'200'000;

Json key_of(const std::string& name, Span span) {
  return Json().add("name", name).add("offset", span.offset).add("length", span.length);
}

std::size_t position(const Reader& value) {
  return static_cast<std::size_t>(value.integer(0, largest_game_file));
}

std::optional<FilePart> read_part(Reader& part) {
  if (!part["size"].present()) return std::nullopt;
  const std::string* text = part["base64"].json().as_string();
  const std::optional<std::string> bytes = text ? from_base64(*text) : std::nullopt;
  if (!bytes) part["base64"].fail("must be base64 text.");
  return FilePart{bytes.value_or(""), static_cast<std::uint64_t>(part["size"].integer(0, Amount{1} << 53))};
}

}  // namespace

SentFolder::SentFolder(const Reader& parts) {
  for (Reader& part : parts.elements()) {
    const Json key = key_of(part["name"].name(), {position(part["offset"]), position(part["length"])});
    sent_.push_back({key, read_part(part)});
  }
}

Result<std::optional<FilePart>> SentFolder::read(const std::string& name, Span span) {
  const Json key = key_of(name, {span.offset, std::min(span.length, longest_part)});
  const auto found = std::ranges::find(sent_, key, &Sent::key);
  if (found == sent_.end()) {
    if (std::ranges::count(needs_, key) == 0) needs_.push_back(key);
    return unreadable(name, "has not been sent yet.");
  }
  const std::optional<FilePart>& part = found->part;
  if (part && span.length > longest_part && part->file_size > span.offset + longest_part)
    return unreadable(name, "is far larger than the game's own, and past the app's limit of 1.2 MB.");
  return part;
}

bool SentFolder::has_any_file() const {
  return std::ranges::any_of(sent_, [](const Sent& sent) { return sent.part.has_value(); });
}

Result<Json> SentFolder::reply(Result<Json> answer) const {
  if (needs_.empty()) return answer;
  return Json().add("needs", needs_);
}

}  // namespace muster::arena
