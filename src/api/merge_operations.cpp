#include "api/operations.hpp"
#include "core/merge.hpp"

namespace muster {
namespace {

Result<Json> merge_files(Engine& engine, Reader& request) {
  constexpr std::array<std::string_view, 3> kinds{"character", "rules", "data"};
  const auto kind = request["kind"].required().word<MergeKind>(kinds);
  Reader take = request["take"];
  std::array<Json, 4> files;
  const std::array arguments{request["base"], request["ours"].required(),
                             take.present() ? request["theirs"] : request["theirs"].required(),
                             request["rules"]};
  for (std::size_t at = 0; at < files.size(); ++at) {
    Result<Json> file = file_argument(arguments[at]);
    if (!file) return file;
    files[at] = std::move(*file);
  }
  const auto& [base, ours, theirs, rules] = files;
  Result<Merged> merged =
      !take.present()
          ? engine.merge(kind, base, ours, theirs, rules)
          : engine
                .take_theirs(kind, ours, {.before = take["before"].json(), .after = take["after"].json()},
                             rules)
                .map([](Json file) { return Merged{std::move(file)}; });
  if (!merged) return failure_of(merged);
  return file_text(merged->file).map([&](std::string text) {
    const auto clash_json = [](const Clash& clash) { return to_json(clash); };
    return Json().add("text", std::move(text)).add("clashes", json_list(merged->clashes, clash_json));
  });
}

}  // namespace

std::span<const EngineOperation> merge_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// Two versions, and the last one that both had if there is one. With `take`, a clash is settled their
      /// way.
      /// @takes { kind: MergeKind; base?: FileArgument; ours: FileArgument; theirs?: FileArgument; take?:
      /// Partial<Clash>;
      ///   rules?: unknown }
      /// @gives Merged
      {"merge", merge_files},
  });
  return operations;
}

}  // namespace muster
