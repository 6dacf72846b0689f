#pragma once

#include "arena/build.hpp"
#include "core/editable.hpp"

namespace muster::arena {

class ArenaCharacter final : public Editable {
 public:
  ArenaCharacter(std::shared_ptr<const Rulebook> rules, Choices choices, HouseRules house = {});

  /// Opens a file under `imposed`, or under its own rules where that is null.
  static Result<std::unique_ptr<ArenaCharacter>> open(std::shared_ptr<const Rulebook> rules, const Json& file,
                                                      const HouseRules* imposed);

  const Build& build() const { return build_; }

  /// The same character with other choices, under the same rules.
  std::unique_ptr<ArenaCharacter> with(Choices choices) const;

  /// With the remaining bonus points spent to suit the class. Refused until there is a roll.
  Result<std::unique_ptr<ArenaCharacter>> with_bonus_spent() const;

  Json file() const override;
  Report report() const override;
  Fields fields() const override;
  Json sheet() const override;
  Document sheet_document() const override;
  CharacterRow row() const override;
  Json details() const override;
  Ledger ledger() const override;
  Anatomy anatomy() const override;
  std::unique_ptr<Assistant> assistant() const override;
  std::string picture_html(std::string_view png_url) const override;

 protected:
  std::vector<const FieldSpec*> field_specs() const override;
  Result<Counter> counter(const FieldSpec& spec, FieldName typed) const override;
  Result<std::unique_ptr<Character>> after_edit(const Json& file, std::string_view key) const override;
  Result<void> guard(const Character& after, const Edit& edit) const override;
  bool has_imposed_rules() const override { return build_.house.imposed; }

 private:
  std::shared_ptr<const Rulebook> rules_;
  Build build_;
};

/// The character as Arena's, or null when it is of another game.
const ArenaCharacter* as_arena(const Character& character);

/// Refuses a character that has no roll yet.
Result<void> require_roll(const Build& build);

}  // namespace muster::arena
