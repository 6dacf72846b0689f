#pragma once

#include "arena/character.hpp"

namespace muster::arena {

class ArenaGame final : public Game {
 public:
  static constexpr std::string_view game_id = "arena";

  std::string_view id() const override { return game_id; }
  std::string_view name() const override { return "The Elder Scrolls: Arena"; }

  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) override;
  Result<Json> tables(const Json& rules) override;
  Result<Document> table_document(std::string_view table, const Json& rules) override;
  std::unique_ptr<Referee> referee() override;
  bool recognises_save(std::string_view bytes) const override;
  Result<Imported> import(std::string_view bytes) override;
  std::optional<Result<Json>> answer(std::string_view operation, Reader& request) override;

  /// Read when it is first needed.
  const std::shared_ptr<const Rulebook>& rulebook();

 private:
  std::shared_ptr<const Rulebook> rulebook_;
};

}  // namespace muster::arena
