#include "core/json_write.hpp"
#include "swords/assist/finish/group.hpp"
#include "swords/door/operations.hpp"
#include "swords/play/play.hpp"
#include "swords/present/stat_block.hpp"

namespace muster::swords {
namespace {

constexpr Amount most_npcs = 1'000;

Json npc_json(const Npc& npc, const Rulebook& rules) {
  return Json().add("role", npc.role->name).add("text", to_line(choices_json(npc.choices, rules)));
}

Result<Json> npc_block(const SwordsCharacter& character, Reader& request) {
  const StatBlock block = stat_block(character.play().now(), request["role"].name());
  const auto fact_json = [](const Fact& fact) {
    return Json().add("label", fact.label).add("value", fact.value).add("note", fact.note);
  };
  return Json()
      .add("name", block.name)
      .add("summary", block.summary)
      .add("facts", json_list(block.facts, fact_json))
      .add("fighting", block.fighting)
      .add("errors", character.report().errors.size());
}

StatBlock read_block(Reader& entry) {
  StatBlock block{entry["name"].name(), entry["summary"].text()};
  for (Reader& fact : entry["facts"].elements())
    block.facts.push_back({fact["label"].text(), fact["value"].text(), fact["note"].text()});
  block.fighting = static_cast<std::size_t>(entry["fighting"].integer(0, std::ssize(block.facts)));
  return block;
}

/// From blocks and not from characters, each of which carries its rules and may be large.
Result<Json> npc_page(SwordsGame& game, Reader& request) {
  std::vector<StatBlock> blocks;
  for (Reader& entry : request["blocks"].elements()) blocks.push_back(read_block(entry));
  const auto blank =
      file_argument(request["rules"]).and_then([&](const Json& rules) { return game.blank(rules); });
  if (!blank) return tl::unexpected(blank.error());
  return render(
      group_page(request["name"].name(), request["seed"].name(), (*blank)->build().rules, std::move(blocks)),
      Format::html_fragment);
}

Result<Json> npcs(SwordsGame& game, Reader& request) {
  const NpcRequest wanted{request["seed"].required().name(), request["role"].name(), request["race"].name(),
                          request["power_level"].name()};
  const Amount first = request["first"].quantity();
  const Amount count = request["count"].integer(1, most_npcs, 1);
  const Amount line = request["line"].quantity();
  const Amount rerolls = request["rerolls"].quantity();
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return rules;
  auto maker =
      game.blank(*rules).and_then([&](const auto& blank) { return NpcMaker::open(blank->build(), wanted); });
  if (!maker) return failure_of(maker);
  Json list = Json::array();
  for (Amount number = first; number < first + count; ++number) {
    Result<Npc> npc = maker->make({number, line, rerolls});
    if (!npc) return failure_of(npc);
    list.push(npc_json(*npc, maker->rules()));
  }
  return list;
}

}  // namespace

std::span<const Operation> npc_operations() {
  static constexpr auto operations = std::to_array<Operation>({
      /// Each `text` is a character file.
      /// @takes UnderRules & { seed: string; role?: string; race?: string; power_level?: string; first?:
      /// number; count?: number; line?: number; rerolls?: number }
      /// @gives { role: string; text: string }[]
      {"npcs", npcs},
      /// @takes OfCharacter & { role?: string }
      /// @gives StatBlock
      {"npc_block", with_character<npc_block>},
      /// Stat blocks as HTML to print.
      /// @takes UnderRules & { blocks: StatBlock[]; name: string; seed: string }
      /// @gives string
      {"npc_page", npc_page},
  });
  return operations;
}

}  // namespace muster::swords
