#include "swords/game.hpp"

#include "swords/door/operations.hpp"
#include "swords/encounter/scene.hpp"
#include "swords/exchange/import.hpp"
#include "swords/fields/rule_differences.hpp"
#include "swords/present/listings.hpp"
#include "swords/table/referee.hpp"

namespace muster::swords {

Result<std::unique_ptr<Character>> SwordsGame::open(const Json& file, const Json& rules) {
  if (rules.is_null()) return SwordsCharacter::open(library_, file, nullptr);
  Result<Rulebook> imposed = library_->open(rules);
  if (!imposed) return failure_of(imposed);
  return SwordsCharacter::open(library_, file, &*imposed);
}

Result<std::unique_ptr<Character>> SwordsGame::open_version(const Character& known, const Json& file,
                                                            const Json& /*rules*/) {
  // The game opened it, so it is the game's own.
  return static_cast<const SwordsCharacter&>(known).reopened(file);
}

Result<std::unique_ptr<SwordsCharacter>> SwordsGame::blank(const Json& rules) {
  return SwordsCharacter::open(library_, Json::object().add_if_any("rules", rules), nullptr);
}

Result<Json> SwordsGame::tables(const Json& rules) { return tables_with({}, rules); }

Result<Json> SwordsGame::tables_with(std::string_view table, const Json& rules) {
  return library_->open(rules).map([&](const Rulebook& book) {
    return Json(library_->choices_json(*book.tables).add_all(tables_json(*book.tables, table)));
  });
}

Result<Document> SwordsGame::table_document(std::string_view table, const Json& rules) {
  return library_->open(rules).map(
      [&](const Rulebook& book) { return listing(table, book, library_->choices_json(*book.tables)); });
}

Result<Differences> SwordsGame::rule_differences(const Json& before, const Json& after) {
  return library_->open(before).and_then([&](const Rulebook& one) {
    return library_->open(after).map(
        [&](const Rulebook& other) { return swords::rule_differences(*library_, one, other); });
  });
}

Result<Imported> SwordsGame::import(std::string_view bytes) {
  Result<Import> save = import_save(*library_, bytes);
  if (!save) return failure_of(save);
  Result<std::unique_ptr<Character>> character = open(save->file, {});
  if (!character) return failure_of(character);
  return Imported{std::move(*character), std::move(save->notes.inferred), std::move(save->notes.left_out)};
}

std::span<const std::string_view> SwordsGame::export_formats() const { return swords::export_formats; }

std::unique_ptr<Referee> SwordsGame::referee() { return make_referee(library_); }

Result<party::Scene> SwordsGame::scene_of(const Json& encounter) {
  return encounter::read(*this, encounter).map([&](const encounter::Encounter& read) {
    return encounter::scene_of(*this, read);
  });
}

std::optional<Result<Json>> SwordsGame::answer(std::string_view operation, Reader& request) {
  return run_operation<SwordsGame>(
      {advice_operations(), encounter_operations(), fight_operations(), npc_operations(), play_operations(),
       rule_set_operations(), rule_table_operations()},
      operation, *this, request);
}

}  // namespace muster::swords
