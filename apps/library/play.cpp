// Song of Swords in play.
#include "core/reader.hpp"
#include "library/state.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/character.hpp"
#include "swords/combat/dice.hpp"
#include "swords/play/standing.hpp"

namespace muster::v1 {
namespace {

std::array<Edit, 1> history_entry(Json entry) {
  return {Edit{"history", std::move(entry), Edit::Action::append}};
}

}  // namespace

Result<Character> Character::award(std::int64_t arc, std::string_view note) const {
  return state_->edited(history_entry(Json().add("do", "award").add("arc", arc).add_if_any("note", note)));
}

Result<Character> Character::advance(std::string_view field, std::optional<std::int64_t> arc) const {
  return state_->edited(history_entry(
      Json().add("do", "advance").add("field", field).add_if_any("arc", arc ? Json(*arc) : Json())));
}

std::optional<Condition> Character::condition() const {
  const auto* character = dynamic_cast<const swords::SwordsCharacter*>(state_->character.get());
  if (!character) return std::nullopt;
  const swords::Standing now = standing_of(character->play());
  return Condition{now.total_pain, now.felt_pain, now.total_bleed,  now.fatigue_level,
                   now.mob,        now.cp,        now.cp_after_pain};
}

Result<DiceRoll> Engine::roll_dice(const DiceTest& test, std::string_view seed) const {
  if (!is_text(seed)) return not_text();
  // As the app asks, so that the limits and the dice of a seed are the same everywhere.
  const Json arguments =
      Json().add("pool", test.pool).add("tn", test.target_number).add("need", test.need).add("seed", seed);
  Findings findings;
  Reader request(arguments, findings);
  const swords::DiceTest checked = swords::read_dice_test(request);
  Random random = swords::seeded(request["seed"].text());
  if (findings.failed()) return error_of(findings.failure().value());
  DiceRoll roll{.rolled = swords::roll_dice(checked.pool, random), .probability = chance(checked)};
  roll.successes = successes(checked, roll.rolled);
  return roll;
}

}  // namespace muster::v1
