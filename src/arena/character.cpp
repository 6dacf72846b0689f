#include "arena/character.hpp"

#include "arena/advice.hpp"
#include "arena/editing.hpp"
#include "arena/present/sheet.hpp"

namespace muster::arena {

ArenaCharacter::ArenaCharacter(std::shared_ptr<const Rulebook> rules, Choices choices, HouseRules house)
    : rules_(std::move(rules)), build_(*rules_, std::move(choices), std::move(house)) {}

Result<std::unique_ptr<ArenaCharacter>> ArenaCharacter::open(std::shared_ptr<const Rulebook> rules,
                                                             const Json& file, const HouseRules* imposed) {
  Result<Choices> choices = read_choices(file, *rules);
  if (!choices) return failure_of(choices);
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
Json ArenaCharacter::sheet() const { return sheet_json(build_); }
Document ArenaCharacter::sheet_document() const { return arena::sheet_document(build_); }
Json ArenaCharacter::details() const { return details_json(build_); }

Result<std::unique_ptr<Character>> ArenaCharacter::edited(const Edit& edit, bool force) const {
  Result<Json> file = edited_file(build_, edit, force);
  if (!file) return failure_of(file);
  auto after = open(rules_, *file, build_.house.imposed ? &build_.house : nullptr);
  if (!after) return failure_of(after);
  const Build& next = (*after)->build();
  if (Result<void> allowed = force ? Result<void>() : guard(build_, next, edit); !allowed)
    return failure_of(allowed);
  if (!is_reroll(build_, next)) return std::move(*after);
  Choices refunded = next.choices;
  refunded.bonus = {};
  return (*after)->with(std::move(refunded));
}

Result<void> require_roll(const Build& build) {
  if (build.roll) return {};
  return refused(build.vocation ? "race" : "class",
                 "Choose a class and a race first: the roll depends on them.");
}

}  // namespace muster::arena
