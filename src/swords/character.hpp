#pragma once

#include "core/editable.hpp"
#include "swords/rulebook/library.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

inline constexpr std::array<std::string_view, 3> export_formats{"roll20", "roll20-script", "roll20-vttes"};

class Play;

class SwordsCharacter final : public Editable {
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

  /// The character as it was created.
  const Build& build() const { return build_; }
  /// The character after its history, in its condition. It is worked out when first asked for.
  const Play& play() const;

  Json file() const override;
  Report report() const override;
  Fields fields() const override;
  Json sheet() const override;
  Document sheet_document() const override;
  CharacterRow row() const override;
  Json details() const override;
  Json brief_sheet() const override;
  Json listing(std::string_view name) const override;
  Ledger ledger() const override;
  Anatomy anatomy() const override;
  std::unique_ptr<Assistant> assistant() const override;
  std::optional<std::string> exported(std::string_view format) const override;

 protected:
  std::vector<const FieldSpec*> field_specs() const override;
  Result<Counter> counter(const FieldSpec& spec, FieldName typed) const override;
  Result<std::unique_ptr<Character>> after_edit(const Json& file, std::string_view key) const override;
  bool has_imposed_rules() const override { return rules_.imposed; }
  Result<void> guard(const Character& after, const Edit& edit) const override;
  Result<std::unique_ptr<Character>> played(const FieldSpec& spec, const Edit& edit,
                                            bool force) const override;
  /// Each stack has a lasting id, and what is gone has no place.
  std::unique_ptr<Character> with_ids(std::unique_ptr<Character> after, const Edit& edit) const override;

 private:
  std::shared_ptr<Library> library_;
  Rulebook rules_;
  Choices choices_;
  Build build_;
  mutable std::shared_ptr<const Play> play_;
};

}  // namespace muster::swords
