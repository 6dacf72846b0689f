// Arena's rolls and odds.
#include "arena/advice.hpp"
#include "arena/game.hpp"
#include "arena/odds.hpp"
#include "arena/random_characters.hpp"
#include "core/text.hpp"
#include "library/state.hpp"

namespace muster::v1 {
namespace {

/// For the dice that are wished for and, unless they were `named`, for each in `by_dice`.
Chance chance_by_dice(const arena::Rulebook& rules, arena::Dice wished, bool named, const auto& chance_with) {
  const auto copy = [&](arena::Dice dice) {
    const arena::Chance chance = chance_with(dice);
    return Chance{chance.probability(), chance.fraction(), rules.row(dice).id};
  };
  Chance chance = copy(wished);
  if (named) return chance;
  for (const arena::Dice dice : arena::dice_for_odds({})) chance.by_dice.push_back(copy(dice));
  return chance;
}

muster::Result<arena::Wishes> wishes_of(const ArenaRequest& request, const arena::Rulebook& rules) {
  Json targets = Json::object();
  for (const auto& [id, target] : request.at_least) targets.add(id, target);
  const Json typed = Json()
                         .add("at_least", std::move(targets))
                         .add_if_any("seed", request.seed)
                         .add_if_any("name", request.name)
                         .add_if_any("class", request.character_class)
                         .add_if_any("race", request.race)
                         .add_if_any("gender", request.gender)
                         .add_if_any("dice", request.dice);
  if (!is_text(typed)) return unreadable("", not_text().message);
  Findings findings;
  Reader reader(typed, findings);
  const auto row = [&](const auto& table, std::string_view key) {
    const Reader value = reader[key];
    return value.present() ? table.require(value.name(), value) : std::nullopt;
  };
  arena::Wishes wishes{.vocation = row(rules.classes, "class"),
                       .race = row(rules.races, "race"),
                       .targets = read_targets(reader["at_least"], rules)};
  if (!request.name.empty()) wishes.name = reader["name"].name();
  if (const auto gender = row(rules.genders, "gender"))
    wishes.gender = static_cast<arena::Gender>(gender->index);
  if (const auto dice = row(rules.dice, "dice")) wishes.dice = static_cast<arena::Dice>(dice->index);
  if (findings.failed()) return findings.failure();
  return wishes;
}

const arena::Rulebook& arena_rules(const muster::Engine& engine) {
  return *engine.game<arena::ArenaGame>().rulebook();
}

}  // namespace

std::optional<ArenaRoll> Character::arena_roll() const {
  const arena::ArenaCharacter* own = arena::as_arena(*state_->character);
  if (!own || !own->build().roll) return std::nullopt;
  const arena::Build& build = own->build();
  ArenaRoll roll{.health = build.shown_health().value_or(0), .bonus_points = build.roll->bonus_points};
  for (std::size_t at = 0; at < arena::attribute_count; ++at)
    roll.attributes[build.rules.attribute(at).id] = build.roll->attributes[at];
  return roll;
}

Result<Character> Engine::roll_arena(const ArenaRequest& request) const {
  const arena::Rulebook& rules = arena_rules(state_->engine);
  auto rolled = wishes_of(request, rules)
                    .and_then([&](const arena::Wishes& wishes) {
                      return arena::RandomCharacters::start(rules, wishes, request.seed);
                    })
                    .and_then([](arena::RandomCharacters characters) { return characters.next(); })
                    .and_then([&](const arena::RandomCharacter& made) {
                      return state_->engine.open(choices_json(made.choices, rules));
                    });
  if (!rolled) return error_of(rolled.error());
  return state_->adopt(std::move(*rolled));
}

Result<Chance> Engine::arena_chance(const ArenaRequest& request) const {
  const arena::Rulebook& rules = arena_rules(state_->engine);
  const muster::Result<arena::Wishes> wishes = wishes_of(request, rules);
  if (!wishes) return error_of(wishes.error());
  if (!wishes->race) return Error{.message = "race: is missing. The chance depends on it."};
  const arena::Attributes& base =
      rules.races[*wishes->race].base(wishes->gender.value_or(arena::Gender::male));
  return chance_by_dice(rules, wishes->dice, !request.dice.empty(),
                        [&](arena::Dice dice) { return chance_of_reaching(base, wishes->targets, dice); });
}

Result<std::map<std::int64_t, Chance>> Engine::arena_odds(std::int64_t n, std::string_view dice) const {
  const arena::Rulebook& rules = arena_rules(state_->engine);
  const auto wishes = wishes_of({.dice = std::string(dice)}, rules);
  if (!wishes) return error_of(wishes.error());
  if (n < 1 || n > arena::largest_charted_roll)
    return Error{.message = say("n: must be from 1 to {}, not {}.", arena::largest_charted_roll, n)};
  std::map<arena::Dice, arena::Distribution> totals;
  for (const arena::Dice each : arena::dice_for_odds({}))
    totals[each] = distribution_of(arena::Throw::of(static_cast<int>(n), each));
  std::map<std::int64_t, Chance> odds;
  for (std::size_t total = 0; total < totals[wishes->dice].ways.size(); ++total) {
    if (totals[wishes->dice].ways[total] == 0) continue;
    odds[static_cast<std::int64_t>(total)] =
        chance_by_dice(rules, wishes->dice, !dice.empty(), [&](arena::Dice each) {
          const arena::Distribution& of = totals[each];
          return arena::Chance{total < of.ways.size() ? of.ways[total] : 0, of.total()};
        });
  }
  return odds;
}

}  // namespace muster::v1
