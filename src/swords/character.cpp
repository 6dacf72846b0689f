#include "swords/character.hpp"

#include "swords/editing/field_edits.hpp"
#include "swords/editing/file_edits.hpp"
#include "swords/present/details.hpp"
#include "swords/present/sheet.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {

SwordsCharacter::SwordsCharacter(std::shared_ptr<Library> library, Rulebook rules, Choices choices)
    : library_(std::move(library)),
      rules_(std::move(rules)),
      choices_(std::move(choices)),
      build_(rules_, choices_) {}

Result<std::unique_ptr<SwordsCharacter>> SwordsCharacter::open(std::shared_ptr<Library> library,
                                                               const Json& file, const Rulebook* imposed) {
  const Json none;
  const Json* own = file.find("rules");
  Result<Rulebook> rules = imposed ? Result<Rulebook>(*imposed) : library->open(own ? *own : none, "rules");
  if (!rules) return failure_of(rules);
  rules->imposed = imposed != nullptr;
  Result<Choices> choices = read_choices(file, *rules);
  if (!choices) return failure_of(choices);
  return std::make_unique<SwordsCharacter>(std::move(library), std::move(*rules), std::move(*choices));
}

Result<std::unique_ptr<SwordsCharacter>> SwordsCharacter::reopened(const Json& file) const {
  return open(library_, file, rules_.imposed ? &rules_ : nullptr);
}

std::unique_ptr<SwordsCharacter> SwordsCharacter::with(Choices choices) const {
  return std::make_unique<SwordsCharacter>(library_, rules_, std::move(choices));
}

Json SwordsCharacter::file() const { return choices_json(choices_, rules_); }
Report SwordsCharacter::report() const { return check(build_); }
Fields SwordsCharacter::fields() const { return form_fields(build_); }
Json SwordsCharacter::sheet() const { return sheet_json(build_); }
Document SwordsCharacter::sheet_document() const { return swords::sheet_document(build_); }
Json SwordsCharacter::details() const { return details_json(build_); }

Result<std::unique_ptr<Character>> SwordsCharacter::edited(const Edit& edit, bool force) const {
  if (!names_a_field(edit)) return edit_file(*this, edit, force);
  Result<Choices> choices = edit_field(build_, edit, force);
  if (!choices) return failure_of(choices);
  return reopened(choices_json(*choices, rules_));
}

}  // namespace muster::swords
