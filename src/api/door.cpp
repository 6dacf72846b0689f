#include "api/door.hpp"

#include "api/arena_operations.hpp"
#include "api/operations.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// Room for a character and a house-rules file, each at its own limit and escaped as a string.
constexpr JsonLimits request_limits{.bytes = 8 * limits::file_bytes, .nesting = limits::nesting + 3};

const Operation* find_operation(std::string_view name) {
  for (const std::span<const Operation> group :
       {character_operations(), arena_operations(), exchange_operations(), assist_operations()}) {
    for (const Operation& operation : group) {
      if (operation.name == name) return &operation;
    }
  }
  return nullptr;
}

Result<Json> run(Engine& engine, const Json& json) {
  Findings findings;
  Reader request(json, findings);
  const std::string name = request["op"].required().name();
  if (findings.failed()) return findings.failure();
  const Operation* operation = find_operation(name);
  if (!operation) return unreadable("op", say("there is no operation {}.", in_quotes(name)));
  Result<Json> result = operation->run(engine, request);
  if (findings.failed()) return findings.failure();
  return result;
}

Json failure_json(const Failure& failure) {
  constexpr std::array<std::string_view, 3> kinds{"unreadable", "too_large", "refused"};
  const auto problem_json = [](const Problem& problem) {
    return Json().add("path", problem.path).add("message", problem.message);
  };
  return Json()
      .add("kind", kinds[static_cast<std::size_t>(failure.kind)])
      .add("message", describe(failure))
      .add("problems", json_list(failure.problems, problem_json));
}

}  // namespace

std::string answer(Engine& engine, std::string_view request) {
  Result<Json> result =
      parse_json(request, request_limits).and_then([&](const Json& json) { return run(engine, json); });
  return to_line(result ? Json().add("result", std::move(*result))
                        : Json().add("error", failure_json(result.error())));
}

}  // namespace muster
