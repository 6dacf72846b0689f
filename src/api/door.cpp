#include "api/door.hpp"

#include "api/operations.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// Room for a character and a house-rules file, each at its own limit and escaped as a string.
constexpr JsonLimits request_limits{.bytes = 8 * limits::file_bytes, .nesting = limits::nesting + 3};

/// Empty when there is no operation of that name.
std::optional<Result<Json>> any_operation(Engine& engine, std::string_view name, Reader& request) {
  std::optional<Result<Json>> result =
      run_operation<Engine>({character_operations(), handle_operations(), merge_operations(),
                             exchange_operations(), assist_operations(), table_operations()},
                            name, engine, request);
  for (const auto& game : engine.games()) {
    if (!result) result = game->answer(name, request);
  }
  return result;
}

Result<Json> run(Engine& engine, const Json& json) {
  Findings findings;
  Reader request(json, findings);
  const std::string name = request["op"].required().name();
  if (findings.failed()) return findings.failure();
  std::optional<Result<Json>> result = any_operation(engine, name, request);
  if (!result) return unreadable("op", say("there is no operation {}.", in_quotes(name)));
  if (findings.failed()) return findings.failure();
  return std::move(*result);
}

Json failure_json(const Failure& failure) {
  constexpr std::array<std::string_view, 3> kinds{"unreadable", "too_large", "refused"};
  const auto problem_json = [](const Problem& problem) {
    return Json().add("path", problem.path).add("message", problem.message).add("plain", plain_text(problem));
  };
  return Json()
      .add("kind", kinds[static_cast<std::size_t>(failure.kind)])
      .add("message", describe(failure))
      .add("plain", plain_text(failure))
      .add("problems", json_list(failure.problems, problem_json));
}

}  // namespace

std::string answer(Engine& engine, std::string_view request) {
  Result<Json> result =
      parse_json(request, request_limits).and_then([&](const Json& json) { return run(engine, json); });
  if (!result) return to_line(Json().add("error", failure_json(result.error())));
  return to_line(Json().add("result", std::move(*result)));
}

}  // namespace muster
