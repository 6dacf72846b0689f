#include "arena/door/operations.hpp"

#include <array>

#include "arena/advice.hpp"
#include "arena/door/install_operation.hpp"
#include "arena/portraits/portrait.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/quiz.hpp"

namespace muster::arena {
namespace {

template <class Row>
Id<Row> row_argument(const Table<Row>& table, const Reader& value) {
  if (!value.present()) return {};
  return table.require(value.name(), value).value_or(Id<Row>{});
}

Json state(const Reader& seed) { return Json().add("state", state_from_seed(seed.required().name())); }

Result<Json> quiz(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  Reader given = request["quiz"];
  const Quiz pool = read_quiz(given, rules);
  Json result = Json().add("questions", questions_json(draw_questions(pool, read_state(request["state"]))));
  Tally tally{};
  const std::vector<Reader> answers = request["answers"].elements();
  for (const Reader& answer : answers) ++tally[answer.one_of(kind_names)];
  if (answers.size() > questions_asked) request["answers"].fail("the quiz has only ten questions.");
  if (answers.size() == questions_asked) result.add("class", rules.classes[suggest_class(pool, tally)].id);
  return result;
}

Result<Json> odds(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  const auto dice = static_cast<Dice>(row_argument(rules.dice, request["dice"]).index);
  if (const Reader n = request["roll"]; n.present()) {
    const Throw thrown = Throw::of(static_cast<int>(n.integer(1, largest_charted_roll, 1)), dice);
    return distribution_json(distribution_of(thrown));
  }
  const Race& race = rules.races[row_argument(rules.races, request["race"].required())];
  const auto gender = static_cast<Gender>(row_argument(rules.genders, request["gender"]).index);
  if (!request["at_least"].present()) return distribution_json(totals_of(race.base(gender), dice));
  return target_odds_json(
      chance_of_reaching(race.base(gender), read_targets(request["at_least"], rules), dice));
}

Result<Json> portrait(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  const auto race = static_cast<int>(row_argument(rules.races, request["race"].required()).index);
  const auto gender = static_cast<Gender>(row_argument(rules.genders, request["gender"]).index);
  const auto face = static_cast<int>(request["face"].integer(0, faces_per_portrait_set - 1, 0));
  return Json(portrait_svg(race, gender == Gender::female, face));
}

/// Runs `work` on the request's character, which must be Arena's and have a roll.
template <Result<Json> (*Work)(const ArenaCharacter&, Reader&)>
Result<Json> with_roll(ArenaGame& game, Reader& request) {
  auto opened = character_argument(game, request);
  if (!opened) return failure_of(opened);
  const ArenaCharacter* character = as_arena(**opened);
  if (Result<void> rolled = require_roll(character->build()); !rolled) return failure_of(rolled);
  return Work(*character, request);
}

Result<Json> spend(const ArenaCharacter& character, Reader& /*request*/) {
  return changed_reply(character, **character.with_bonus_spent());
}

Result<Json> find_roll(const ArenaCharacter& character, Reader& request) {
  const Build& build = character.build();
  if (build.house.max_rerolls)
    return refused("", "The house rules limit rerolls, so there is no searching for a roll.");
  const Attributes targets = read_targets(request["at_least"].required(), build.rules);
  if (request.findings().failed()) return request.findings().failure();
  const Roller roller = build.roller();
  if (Result<void> possible = check_reachable(roller.base(), targets, build.dice); !possible)
    return failure_of(possible);
  Result<Found> found = search(roller, build.roll->state_after, targets);
  if (!found) return failure_of(found);
  Choices choices = build.choices;
  choices.state = found->state;
  choices.rerolls = 0;
  choices.bonus = points_to_reach(found->roll, targets);
  Result<Json> reply = changed_reply(character, *character.with(std::move(choices)));
  if (reply) reply->add("rerolls", found->rerolls + 1);
  return reply;
}

constexpr std::array<Operation, 7> arena_table{{
    {"arena_state",
     [](ArenaGame& /*game*/, Reader& request) -> Result<Json> { return state(request["seed"]); }},
    {"arena_quiz", quiz},
    {"arena_odds", odds},
    {"arena_portrait", portrait},
    {"arena_install", read_install},
    {"arena_spend", with_roll<spend>},
    {"arena_search", with_roll<find_roll>},
}};

}  // namespace

std::span<const Operation> arena_operations() { return arena_table; }

}  // namespace muster::arena
