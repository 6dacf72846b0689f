#include <array>

#include "api/operations.hpp"
#include "core/referee.hpp"

namespace muster {
namespace {

/// The request's file `key` as the engine would save it, so that two spellings of one thing are the same.
Result<Json> saved_file(Engine& engine, Reader& request, std::string_view key) {
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return rules;
  return file_argument(request[key].required())
      .and_then([&](const Json& file) { return engine.open(file, *rules); })
      .map([](const auto& character) { return character->file(); });
}

std::unique_ptr<Referee> referee_for(const Engine& engine, const Json& saved) {
  return (*engine.game_of(saved))->referee();
}

Result<Json> at_table(Engine& engine, Reader& request) {
  Result<Json> current = saved_file(engine, request, "character");
  if (!current) return current;
  return saved_file(engine, request, "handed_in").and_then([&](const Json& handed_in) -> Result<Json> {
    Result<Json> rules = file_argument(request["rules"]);
    // Saved again, to put its keys in order.
    return engine.open(referee_for(engine, handed_in)->with_play(handed_in, *current), *rules)
        .map([&](const auto& character) {
          Json shared = character->file();
          Json reply = Json().add("same", handed_in == *current).add("needs_approval", shared != *current);
          if (shared != handed_in) reply.add("shared", std::move(shared));
          return reply;
        });
  });
}

Result<Json> receive_awards(Engine& engine, Reader& request) {
  std::vector<Award> awards;
  for (Reader& award : request["awards"].elements())
    awards.push_back({award["id"].required().name(), award["entry"].json(), award["withdrawn"].flag()});
  return saved_file(engine, request, "character").map([&](Json file) {
    const std::unique_ptr<Referee> referee = referee_for(engine, file);
    const std::vector<bool> arrived = referee->arrived(file, awards);
    Json changed = Json::array();
    for (std::size_t at = 0; at < awards.size(); ++at) {
      if (!arrived[at]) changed.push(awards[at].id);
    }
    return Json()
        .add("changed", std::move(changed))
        .add("character", referee->with_awards(std::move(file), awards));
  });
}

Result<Json> effects_of_rules(Engine& engine, Reader& request) {
  const auto open = [&](std::string_view key) {
    return file_argument(request[key].required()).and_then([&](const Json& file) {
      return engine.open(file);
    });
  };
  return open("before").and_then([&](const auto& before) {
    return open("after").map([&](const auto& after) {
      Differences found = differences(*before, *after);
      drop_rules_line(found);
      return to_json(found);
    });
  });
}

}  // namespace

std::span<const EngineOperation> table_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// @takes OfCharacter & { handed_in: FileArgument }
      /// @gives { same: boolean; needs_approval: boolean; shared?: Record<string, unknown> }
      {"at_table", at_table},
      /// @takes OfCharacter & { awards: object[] }
      /// @gives { character: Record<string, unknown>; changed: string[] }
      {"receive_awards", receive_awards},
      /// @takes { before: FileArgument; after: FileArgument }
      /// @gives Difference[]
      {"rule_effects", effects_of_rules},
  });
  return operations;
}

}  // namespace muster
