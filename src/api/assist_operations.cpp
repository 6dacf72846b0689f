#include "api/assistant.hpp"
#include "api/operations.hpp"
#include "core/json_write.hpp"
#include "swords/present/stat_block.hpp"

namespace muster {
namespace {

constexpr Amount most_npcs = 1'000;

Result<Json> proposal_json(const Proposal& proposal) {
  Result<std::string> text = file_text(*proposal.character);
  if (!text) return failure_of(text);
  return Json().add("text", std::move(*text)).add("changes", proposal.changes).add("points", proposal.points);
}

Result<Json> proposals_json(const std::vector<Proposal>& proposals) {
  Json list = Json::array();
  for (const Proposal& proposal : proposals) {
    Result<Json> entry = proposal_json(proposal);
    if (!entry) return entry;
    list.push(std::move(*entry));
  }
  return list;
}

Result<Json> plan(const Character& character, Reader& /*request*/) {
  return propose_plan(character).and_then(proposal_json);
}

Result<Json> fix(const Character& character, Reader& /*request*/) {
  return propose_repairs(character).and_then(proposals_json);
}

Result<Json> unlock(const Character& character, Reader& request) {
  return proposals_json(propose_unlocks(character, edits_argument(request)));
}

Result<Json> finish(const Character& character, Reader& request) {
  const std::string seed = request["seed"].name();
  Result<Finished> finished = propose_finish(character, seed, request["role"].name());
  if (!finished) return failure_of(finished);
  Result<std::string> text = file_text(*finished->character);
  if (!text) return failure_of(text);
  return Json().add("text", std::move(*text)).add("role", finished->role);
}

template <Result<Json> (*Work)(const Character&, Reader&)>
Result<Json> with_character(Engine& engine, Reader& request) {
  auto opened = character_argument(engine, request);
  if (!opened) return failure_of(opened);
  return Work(**opened, request);
}

Json npc_json(const swords::Npc& npc, const swords::Rulebook& rules) {
  const swords::StatBlock block = swords::stat_block(swords::Build(rules, npc.choices), npc.role->name);
  const auto fact_json = [](const Fact& fact) {
    return Json().add("label", fact.label).add("value", fact.value);
  };
  return Json()
      .add("name", block.name)
      .add("summary", block.summary)
      .add("facts", json_list(block.facts, fact_json))
      .add("text", to_line(swords::choices_json(npc.choices, rules)));
}

Result<Json> npcs(Engine& engine, Reader& request) {
  const swords::NpcRequest wanted{request["seed"].required().name(), request["role"].name(),
                                  request["race"].name(), request["power_level"].name()};
  const Amount first = request["first"].quantity();
  const Amount count = request["count"].integer(1, most_npcs, 1);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return rules;
  auto maker = npc_maker(engine, *rules, wanted);
  if (!maker) return failure_of(maker);
  Json list = Json::array();
  for (Amount number = first; number < first + count; ++number) {
    Result<swords::Npc> npc = maker->make(number);
    if (!npc) return failure_of(npc);
    list.push(npc_json(*npc, maker->rules()));
  }
  return list;
}

constexpr std::array<Operation, 5> assist_table{{{"plan", with_character<plan>},
                                                 {"fix", with_character<fix>},
                                                 {"unlock", with_character<unlock>},
                                                 {"finish", with_character<finish>},
                                                 {"npcs", npcs}}};

}  // namespace

std::span<const Operation> assist_operations() { return assist_table; }

}  // namespace muster
