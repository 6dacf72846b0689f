#include "core/result.hpp"

#include "core/message.hpp"

namespace muster {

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

}  // namespace muster
