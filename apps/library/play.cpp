// Song of Swords in play.
#include "core/reader.hpp"
#include "library/state.hpp"
#include "swords/game.hpp"

namespace muster::v1 {
namespace {

std::int64_t figure_in(const Json& object, std::string_view key) {
  const Json* value = object.find(key);
  return value && value->as_integer() ? *value->as_integer() : 0;
}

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
  const Json sheet = state_->character->sheet();
  const Json* now = sheet.find("condition");
  if (!now) return std::nullopt;
  return Condition{figure_in(*now, "total_pain"),   figure_in(*now, "felt_pain"),
                   figure_in(*now, "total_bleed"),  figure_in(*now, "fatigue_level"),
                   figure_in(*now, "mob"),          figure_in(*now, "cp"),
                   figure_in(*now, "cp_after_pain")};
}

Result<DiceRoll> Engine::roll_dice(const DiceTest& test, std::string_view seed) const {
  if (!is_text(seed)) return not_text();
  // As the app asks, so that the limits and the dice of a seed are the same everywhere.
  const Json arguments =
      Json().add("pool", test.pool).add("tn", test.target_number).add("need", test.need).add("seed", seed);
  Findings findings;
  Reader request(arguments, findings);
  const muster::Result<Json> reply =
      state_->engine.game<swords::SwordsGame>().answer("dice", request).value();
  if (findings.failed()) return error_of(findings.failure().value());
  if (!reply) return error_of(reply.error());
  Reader thrown(*reply, findings);
  DiceRoll roll{.successes = thrown["successes"].quantity(),
                .probability = thrown["probability"].decimal(0, 1)};
  for (const Reader& die : thrown["rolled"].elements()) roll.rolled.push_back(die.quantity());
  return roll;
}

}  // namespace muster::v1
