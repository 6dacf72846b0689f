#include "arena/character.hpp"

#include "arena/advice.hpp"
#include "arena/assistant.hpp"
#include "arena/field_table.hpp"
#include "arena/migrations.hpp"
#include "arena/present/sheet.hpp"
#include "arena/rerolling.hpp"

namespace muster::arena {

ArenaCharacter::ArenaCharacter(std::shared_ptr<const Rulebook> rules, Choices choices, HouseRules house)
    : rules_(std::move(rules)), build_(*rules_, std::move(choices), std::move(house)) {}

Result<std::unique_ptr<ArenaCharacter>> ArenaCharacter::open(std::shared_ptr<const Rulebook> rules,
                                                             const Json& file, const HouseRules* imposed) {
  const Migrating current = migrated(file);
  Result<Choices> choices = read_choices(current.file(), *rules);
  if (!choices) return failure_of(choices);
  current.explain(choices->warnings);
  Result<HouseRules> house = imposed ? *imposed : read_house_rules(choices->rules, *rules, "rules");
  if (!house) return failure_of(house);
  house->imposed = imposed != nullptr;
  return std::make_unique<ArenaCharacter>(std::move(rules), std::move(*choices), std::move(*house));
}

std::unique_ptr<ArenaCharacter> ArenaCharacter::with(Choices choices) const {
  return std::make_unique<ArenaCharacter>(rules_, std::move(choices), build_.house);
}

Result<std::unique_ptr<ArenaCharacter>> ArenaCharacter::with_bonus_spent() const {
  if (Result<void> rolled = require_roll(build_); !rolled) return failure_of(rolled);
  Choices choices = build_.choices;
  choices.bonus = spend_to_suit(*build_.vocation, *build_.roll, choices.bonus);
  return with(std::move(choices));
}

Json ArenaCharacter::file() const { return choices_json(build_.choices, *rules_); }
Report ArenaCharacter::report() const { return check(build_); }
Fields ArenaCharacter::fields() const { return form_fields(build_); }
Json ArenaCharacter::sheet() const { return sheet_json(Sheet(build_)); }
CharacterRow ArenaCharacter::row() const { return sheet_row(Sheet(build_)); }
Document ArenaCharacter::sheet_document() const { return arena::sheet_document(build_); }
Json ArenaCharacter::details() const { return details_json(build_); }
Ledger ArenaCharacter::ledger() const { return ledger_of(build_); }
std::unique_ptr<Assistant> ArenaCharacter::assistant() const {
  return std::make_unique<ArenaAssistant>(*this);
}
std::string ArenaCharacter::picture_html(std::string_view png_url) const { return png_picture_html(png_url); }
std::vector<const FieldSpec*> ArenaCharacter::field_specs() const { return specs_of(field_table()); }

Result<Counter> ArenaCharacter::counter(const FieldSpec& spec, FieldName typed) const {
  return counter_in(field_table(), spec, build_, typed);
}

Result<std::unique_ptr<Character>> ArenaCharacter::after_edit(const Json& file,
                                                              std::string_view /*key*/) const {
  auto after = open(rules_, file, build_.house.imposed ? &build_.house : nullptr);
  if (!after) return failure_of(after);
  return (*after)->with(with_rolls_kept(build_, (*after)->build()));
}

Result<void> ArenaCharacter::guard(const Character& /*after*/, const Edit& edit) const {
  if (build_.saved() && edit.head() == "recorded") return refused(edit.field, saved_reason().text());
  return {};
}

Anatomy ArenaCharacter::anatomy() const {
  Anatomy file = anatomy_of(field_table(), *rules_);
  // Points belong to the roll that they were spent on.
  file.together = {
      "roll", {"dice", "recorded", "state", "rerolls", "found"}, {"rolled_as", "bonus", "other_rolls"}};
  return file;
}

const ArenaCharacter* as_arena(const Character& character) {
  return dynamic_cast<const ArenaCharacter*>(&character);
}

Result<void> require_roll(const Build& build) {
  if (build.roll) return {};
  return refused(build.vocation ? "race" : "class",
                 "Choose a class and a race first: the roll depends on them.");
}

}  // namespace muster::arena
