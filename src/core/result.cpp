#include "core/result.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// The last keys of a path as words, from its last list entry on: that is what a form has a label for.
std::string words_of_path(std::string_view path) {
  if (const std::size_t entry = path.rfind("]."); entry != std::string_view::npos)
    path.remove_prefix(entry + 2);
  std::string entry;
  if (const std::size_t open = path.find('['); open != std::string_view::npos) {
    const std::optional<double> index = parse_decimal(path.substr(open + 1, path.find(']', open) - open - 1));
    if (index) entry = say(", entry {},", decimal_text(*index + 1));
    path = path.substr(0, open);
  }
  for (const std::string_view wrapper :
       {"character.", "rules.", "options.", "tables.", "biography.", "condition.wounds."}) {
    if (path.starts_with(wrapper)) path.remove_prefix(wrapper.size());
  }
  while (std::ranges::count(path, '.') > 1) path.remove_prefix(path.find('.') + 1);
  std::string words(path);
  std::ranges::replace(words, '.', ' ');
  return title_of(words) + entry;
}

}  // namespace

tl::unexpected<Failure> unreadable(std::string path, std::string message) {
  return tl::unexpected(Failure{Failure::Kind::unreadable, {{std::move(path), std::move(message)}}});
}

tl::unexpected<Failure> refused(std::string path, std::string message) {
  return tl::unexpected(Failure{Failure::Kind::refused, {{std::move(path), std::move(message)}}});
}

std::string describe(const Problem& problem, std::string_view source) {
  std::string text(source);
  if (problem.line > 0) text += source.empty() ? say("line {}", problem.line) : say(":{}", problem.line);
  if (problem.column > 0)
    text += source.empty() ? say(", column {}", problem.column) : say(":{}", problem.column);
  if (!text.empty()) text += ": ";
  if (!problem.path.empty()) text += problem.path + ": ";
  return text + problem.message;
}

std::string describe(const Failure& failure, std::string_view source) {
  std::string text;
  for (const Problem& problem : failure.problems) {
    if (!text.empty()) text += '\n';
    text += describe(problem, source);
  }
  return text;
}

std::string plain_text(const Problem& problem) {
  if (!problem.plain.empty()) return problem.plain;
  std::string message = problem.message;
  const auto opens_with = [&](std::string_view verb) { return message.starts_with(verb); };
  // A message that starts with its verb has the path for its subject.
  if (std::ranges::any_of(std::array{"is ", "must ", "has ", "cannot ", "needs ", "can ", "may "},
                          opens_with))
    message = say("{} {}", problem.path.empty() ? "This" : words_of_path(problem.path), message);
  else if (!message.empty() && message[0] >= 'a' && message[0] <= 'z')
    message[0] = static_cast<char>(message[0] - 'a' + 'A');
  return problem.line > 0 ? say("Line {}: {}", problem.line, message) : message;
}

std::string plain_text(const Failure& failure) {
  std::vector<std::string> lines;
  lines.reserve(failure.problems.size());
  for (const Problem& problem : failure.problems) lines.push_back(plain_text(problem));
  return join(lines, "\n");
}

}  // namespace muster
