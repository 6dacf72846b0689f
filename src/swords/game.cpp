#include "swords/game.hpp"

#include "swords/character.hpp"
#include "swords/present/listings.hpp"

namespace muster::swords {
namespace {

class SwordsGame final : public Game {
 public:
  std::string_view id() const override { return "swords"; }
  std::string_view name() const override { return "Song of Swords"; }

  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) override {
    if (rules.is_null()) return SwordsCharacter::open(library_, file, nullptr);
    return library_->open(rules).and_then(
        [&](const Rulebook& imposed) { return SwordsCharacter::open(library_, file, &imposed); });
  }

  Result<Json> tables(const Json& rules) override {
    return library_->open(rules).map([&](const Rulebook& book) {
      return Json(library_->choices_json(*book.tables).add_all(tables_json(*book.tables)));
    });
  }

  Result<Document> table_document(std::string_view table, const Json& rules) override {
    return library_->open(rules).map(
        [&](const Rulebook& book) { return listing(table, book, library_->choices_json(*book.tables)); });
  }

 private:
  std::shared_ptr<Library> library_ = std::make_shared<Library>();
};

}  // namespace

std::unique_ptr<Game> make_game() { return std::make_unique<SwordsGame>(); }

}  // namespace muster::swords
