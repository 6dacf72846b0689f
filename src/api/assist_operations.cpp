#include "api/operations.hpp"
#include "core/assistant.hpp"

namespace muster {
namespace {

Result<Json> plan(const Assistant& assistant, Reader& /*request*/) {
  return assistant.plan().and_then([](const Proposal& proposal) { return to_json(proposal); });
}

Result<Json> fix(const Assistant& assistant, Reader& /*request*/) {
  return assistant.repairs().and_then([](const std::vector<Proposal>& repairs) { return to_json(repairs); });
}

Result<Json> unlock(const Assistant& assistant, Reader& request) {
  return to_json(assistant.unlocks(edits_argument(request)));
}

Result<Json> finish(const Assistant& assistant, Reader& request) {
  const std::string seed = request["seed"].name();
  return assistant.finish(seed, request["role"].name()).and_then([](const Proposal& proposal) {
    return to_json(proposal);
  });
}

template <Result<Json> (*Work)(const Assistant&, Reader&)>
Result<Json> with_assistant(Engine& engine, Reader& request) {
  auto opened = character_argument(engine, request);
  if (!opened) return failure_of(opened);
  return Work(*(*opened)->assistant(), request);
}

}  // namespace

std::span<const EngineOperation> assist_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({{"plan", with_assistant<plan>},
                                                                     {"fix", with_assistant<fix>},
                                                                     {"unlock", with_assistant<unlock>},
                                                                     {"finish", with_assistant<finish>}});
  return operations;
}

}  // namespace muster
