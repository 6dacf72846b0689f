#include "swords/door/operations.hpp"
#include "swords/play/play.hpp"
#include "swords/present/stat_block.hpp"

namespace muster::swords {
namespace {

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

}  // namespace

std::span<const Operation> npc_operations() {
  static constexpr auto operations = std::to_array<Operation>({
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
