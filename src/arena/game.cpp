#include "arena/game.hpp"

#include "arena/door/operations.hpp"
#include "arena/present/listings.hpp"
#include "arena/referee.hpp"
#include "arena/saves/save_file.hpp"

namespace muster::arena {

const std::shared_ptr<const Rulebook>& ArenaGame::rulebook() {
  if (!rulebook_) {
    Findings findings;
    rulebook_ = std::make_shared<const Rulebook>(read_rulebook(findings));
  }
  return rulebook_;
}

Result<std::unique_ptr<Character>> ArenaGame::open(const Json& file, const Json& rules) {
  if (rules.is_null()) return ArenaCharacter::open(rulebook(), file, nullptr);
  Result<HouseRules> imposed = read_house_rules(rules, *rulebook());
  if (!imposed) return failure_of(imposed);
  return ArenaCharacter::open(rulebook(), file, &*imposed);
}

Result<Json> ArenaGame::tables(const Json& rules) {
  if (Result<HouseRules> house = read_house_rules(rules, *rulebook()); !house) return failure_of(house);
  return tables_json(*rulebook());
}

Result<Document> ArenaGame::table_document(std::string_view table, const Json& /*rules*/) {
  return listing(table, *rulebook());
}

std::unique_ptr<Referee> ArenaGame::referee() { return make_referee(rulebook()); }
bool ArenaGame::recognises_save(std::string_view bytes) const { return looks_like_save(bytes); }

Result<Imported> ArenaGame::import(std::string_view bytes) {
  Result<Choices> choices = read_save(bytes, *rulebook());
  if (!choices) return failure_of(choices);
  return Imported{
      .character = std::make_unique<ArenaCharacter>(rulebook(), std::move(*choices)),
      .left_out = {"Spells and diseases that are at work on the character, and the state of the world."}};
}

std::optional<Result<Json>> ArenaGame::answer(std::string_view operation, Reader& request) {
  return run_operation<ArenaGame>({arena_operations(), save_operations()}, operation, *this, request);
}

}  // namespace muster::arena
