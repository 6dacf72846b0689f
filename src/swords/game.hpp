#pragma once

#include "core/game.hpp"
#include "swords/assist/advice/foes.hpp"
#include "swords/character.hpp"

namespace muster::swords {

class SwordsGame final : public Game {
 public:
  static constexpr std::string_view game_id = "swords";

  std::string_view id() const override { return game_id; }
  std::string_view name() const override { return "Song of Swords"; }

  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) override;
  Result<std::unique_ptr<Character>> open_version(const Character& known, const Json& file,
                                                  const Json& rules) override;
  Result<Json> tables(const Json& rules) override;
  Result<Json> tables_with(std::string_view table, const Json& rules) override;
  Result<Document> table_document(std::string_view table, const Json& rules) override;
  std::unique_ptr<Referee> referee() override;
  Result<Differences> rule_differences(const Json& before, const Json& after) override;
  Result<Imported> import(std::string_view bytes) override;
  std::span<const std::string_view> export_formats() const override;
  Result<party::Scene> scene_of(const Json& encounter) override;
  std::optional<Result<Json>> answer(std::string_view operation, Reader& request) override;

  /// A new character that carries `rules`, a house-rules file or null, as its own.
  Result<std::unique_ptr<SwordsCharacter>> blank(const Json& rules);

  Library& library() { return *library_; }
  const std::vector<Foe>& typical_foes(const Build& build) { return foes_.of(build); }

 private:
  std::shared_ptr<Library> library_ = std::make_shared<Library>();
  FoeCache foes_;
};

}  // namespace muster::swords
