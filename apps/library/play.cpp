// Song of Swords in play.
#include "core/reader.hpp"
#include "library/state.hpp"
#include "swords/assist/advice/kit.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/character.hpp"
#include "swords/combat/aim.hpp"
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

Result<BlowOdds> Character::blow(const Character& defender, const BlowRequest& request) const {
  const auto* one = dynamic_cast<const swords::SwordsCharacter*>(state_->character.get());
  const auto* other = dynamic_cast<const swords::SwordsCharacter*>(defender.state_->character.get());
  if (!one || !other) return Error{.message = "Only Song of Swords characters come to blows here."};
  const auto number = [](std::optional<std::int64_t> given) { return given ? Json(*given) : Json(); };
  const Json arguments = Json()
                             .add("weapon", request.weapon)
                             .add("zone", request.zone)
                             .add("defence", request.defence)
                             .add("dice", number(request.dice))
                             .add("defence_dice", number(request.defence_dice));
  if (!is_text(arguments)) return not_text();
  Findings findings;
  Reader reader(arguments, findings);
  const swords::Aim aim = swords::read_aim(reader);
  if (findings.failed()) return error_of(findings.failure().value());
  const swords::Fighter striking{swords::Sheet(one->play())}, struck{swords::Sheet(other->play())};
  const auto aimed = aim_blow(striking, struck, aim);
  if (!aimed) return error_of(aimed.error());
  const auto& [hit, wound, levels] = aimed->odds;
  return BlowOdds{hit,
                  wound,
                  {levels.begin(), levels.end()},
                  {aimed->weapon->name, aimed->terms.zone->id, aimed->defence->name, aimed->terms.dice,
                   aimed->terms.defence.dice},
                  uncounted_in(*aimed)};
}

Result<Proposal> Character::kit() const {
  const auto* own = dynamic_cast<const swords::SwordsCharacter*>(state_->character.get());
  if (!own) return Error{.message = "Only a Song of Swords character buys armour here."};
  const std::vector<swords::Foe> foes = typical_foes(own->build().rules, own->build().power_level);
  auto dressed = kit_proposal(*own, plan_kit(own->play(), foes, {}), entropy());
  if (!dressed) return error_of(dressed.error());
  return state_->offered(std::move(*dressed));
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
