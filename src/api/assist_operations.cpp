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
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// Works out the PCP that the choices need.
      /// @takes OfCharacter
      /// @gives Proposal
      {"plan", with_assistant<plan>},
      /// Up to three repairs, and none for a legal character.
      /// @takes OfCharacter
      /// @gives Proposal[]
      {"fix", with_assistant<fix>},
      /// Up to two ways to make edits that were refused.
      /// @takes OfCharacter & { edits: Edit[] }
      /// @gives Proposal[]
      {"unlock", with_assistant<unlock>},
      /// Spends all that is left.
      /// @takes OfCharacter & { seed: string; role?: string }
      /// @gives Proposal
      {"finish", with_assistant<finish>},
  });
  return operations;
}

}  // namespace muster
