#include "arena/door/operations.hpp"

#include <algorithm>
#include <array>

#include "arena/advice.hpp"
#include "arena/door/install_operation.hpp"
#include "arena/levels.hpp"
#include "arena/names.hpp"
#include "arena/portraits/portrait.hpp"
#include "arena/present/counsel.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/quiz.hpp"
#include "arena/rerolling.hpp"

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
  std::optional<Dice> named;
  if (request["dice"].present()) named = static_cast<Dice>(row_argument(rules.dice, request["dice"]).index);
  if (request["roll"].present()) {
    const auto n = static_cast<int>(request["roll"].integer(1, largest_charted_roll, 1));
    return odds_by_dice(rules, named,
                        [&](Dice dice) { return distribution_json(distribution_of(Throw::of(n, dice))); });
  }
  const Race& race = rules.races[row_argument(rules.races, request["race"].required())];
  const Attributes& base =
      race.base(static_cast<Gender>(row_argument(rules.genders, request["gender"]).index));
  if (!request["at_least"].present())
    return odds_by_dice(rules, named, [&](Dice dice) { return distribution_json(totals_of(base, dice)); });
  const Attributes targets = read_targets(request["at_least"], rules);
  return odds_by_dice(rules, named, [&](Dice dice) {
    return target_odds_json(chance_of_reaching(base, targets, dice), dice);
  });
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
  const Attributes targets = read_targets(request["at_least"].required(), character.build().rules);
  if (request.findings().failed()) return request.findings().failure();
  Result<Choices> found = with_roll_found(character.build(), targets);
  if (!found) return failure_of(found);
  return changed_reply(character, *character.with(std::move(*found)));
}

Result<Json> advise(ArenaGame& game, Reader& request) {
  const auto level = static_cast<int>(request["level"].integer(1, highest_level, 1));
  return character_argument(game, request).map([&](const auto& opened) {
    return counsel_json(as_arena(*opened)->build(), level);
  });
}

Result<Json> name(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  NameFragments fragments;
  for (const Reader& list : request["fragments"].elements()) fragments.push_back(list.names());
  if (fragments.size() < name_lists ||
      std::ranges::any_of(fragments, [](const auto& list) { return list.empty(); }))
    fragments.clear();
  Generator generator(read_state(request["state"].required()) | 1U);
  const Id<Race> any_race{static_cast<std::size_t>(generator.below(static_cast<int>(rules.races.size())))};
  const Race& race =
      rules.races[request["race"].present() ? row_argument(rules.races, request["race"]) : any_race];
  const auto gender = static_cast<Gender>(row_argument(rules.genders, request["gender"]).index);
  std::string suggested = request["other_than"].name();
  const std::string present = suggested;
  for (int tries = 20; tries > 0 && suggested == present; --tries)
    suggested = suggest_name(fragments, race, gender, generator);
  return Json(std::move(suggested));
}

constexpr auto arena_table = std::to_array<Operation>({
    /// The state that a new character starts from.
    /// @takes { seed: string }
    /// @gives { state: number }
    {"arena_state",
     [](ArenaGame& /*game*/, Reader& request) -> Result<Json> { return state(request["seed"]); }},
    /// `answers` has the `kind` of each so far. After ten comes the class.
    /// @takes { answers: string[]; state?: number; quiz?: unknown }
    /// @gives { questions: Question[]; class?: string }
    {"arena_quiz", quiz},
    /// The totals of one throw or of a whole roll, or the chance of meeting targets.
    /// @takes ({ roll: number; dice?: string } | OfRoller) & { at_least?: undefined }
    /// @gives Totals
    /// @takes OfRoller & { at_least: Record<string, number | string> }
    /// @gives Chance & { summary: string }
    {"arena_odds", odds},
    /// @takes { state: number; race?: string | null; gender?: string; other_than?: string; fragments?:
    /// unknown }
    /// @gives string
    {"arena_name", name},
    /// Our advice for the class, as far as the character is made, with what to expect at a `level`.
    /// @takes OfCharacter & { level?: number }
    /// @gives Counsel
    {"arena_advice", advise},
    /// Our drawing, as SVG.
    /// @takes { race: string; gender: string; face: number }
    /// @gives string
    {"arena_portrait", portrait},
    /// @takes OfFolder
    /// @gives OrNeeds<Install>
    {"arena_install", read_install},
    /// Spends the remaining points to suit the class.
    /// @takes OfCharacter
    /// @gives View<Arena> & { differences: Difference[] }
    {"arena_spend", with_roll<spend>},
    /// Rerolls until a roll can meet the targets, and spends the points that they need.
    /// @takes OfCharacter & { at_least: Record<string, number | string> }
    /// @gives View<Arena> & { differences: Difference[] }
    {"arena_search", with_roll<find_roll>},
});

}  // namespace

std::span<const Operation> arena_operations() { return arena_table; }

}  // namespace muster::arena
