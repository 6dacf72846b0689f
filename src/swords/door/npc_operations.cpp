#include "core/json_write.hpp"
#include "swords/assist/npc.hpp"
#include "swords/door/operations.hpp"
#include "swords/present/stat_block.hpp"

namespace muster::swords {
namespace {

constexpr Amount most_npcs = 1'000;

Json npc_json(const Npc& npc, const Rulebook& rules) {
  const StatBlock block = stat_block(Build(rules, npc.choices), npc.role->name);
  const auto fact_json = [](const Fact& fact) {
    return Json().add("label", fact.label).add("value", fact.value);
  };
  return Json()
      .add("name", block.name)
      .add("summary", block.summary)
      .add("facts", json_list(block.facts, fact_json))
      .add("text", to_line(choices_json(npc.choices, rules)));
}

Result<Json> npcs(SwordsGame& game, Reader& request) {
  const NpcRequest wanted{request["seed"].required().name(), request["role"].name(), request["race"].name(),
                          request["power_level"].name()};
  const Amount first = request["first"].quantity();
  const Amount count = request["count"].integer(1, most_npcs, 1);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return rules;
  auto maker =
      game.blank(*rules).and_then([&](const auto& blank) { return NpcMaker::open(blank->build(), wanted); });
  if (!maker) return failure_of(maker);
  Json list = Json::array();
  for (Amount number = first; number < first + count; ++number) {
    Result<Npc> npc = maker->make(number);
    if (!npc) return failure_of(npc);
    list.push(npc_json(*npc, maker->rules()));
  }
  return list;
}

}  // namespace

std::span<const Operation> npc_operations() {
  static constexpr auto operations = std::to_array<Operation>({{"npcs", npcs}});
  return operations;
}

}  // namespace muster::swords
