#pragma once

#include "core/game.hpp"
#include "swords/rulebook/library.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

class SwordsCharacter final : public Character {
 public:
  /// `library` reads the rules anew when an edit changes them.
  SwordsCharacter(std::shared_ptr<Library> library, Rulebook rules, Choices choices);
  SwordsCharacter(const SwordsCharacter&) = delete;
  SwordsCharacter& operator=(const SwordsCharacter&) = delete;

  /// Opens a file under `imposed`, or under its own rules where that is null.
  static Result<std::unique_ptr<SwordsCharacter>> open(std::shared_ptr<Library> library, const Json& file,
                                                       const Rulebook* imposed);

  /// Opens another file, under the same imposed rules if this one has any.
  Result<std::unique_ptr<SwordsCharacter>> reopened(const Json& file) const;

  /// Other choices under the same rules.
  std::unique_ptr<SwordsCharacter> with(Choices choices) const;

  const Build& build() const { return build_; }

  Json file() const override;
  Report report() const override;
  Fields fields() const override;
  Json sheet() const override;
  Document sheet_document() const override;
  Json details() const override;
  Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const override;

 private:
  std::shared_ptr<Library> library_;
  Rulebook rules_;
  Choices choices_;
  Build build_;
};

}  // namespace muster::swords
