// Arena's rolls and odds.
#include "arena/advice.hpp"
#include "arena/game.hpp"
#include "arena/odds.hpp"
#include "arena/random_characters.hpp"
#include "core/text.hpp"
#include "library/state.hpp"

namespace muster::v1 {
namespace {

Chance copy_of(const arena::Chance& chance) { return {chance.probability(), chance.fraction()}; }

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
  ArenaRoll roll{.health = health_while_creating(*build.roll, build.dice),
                 .bonus_points = build.roll->bonus_points};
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
  return copy_of(chance_of_reaching(base, wishes->targets, wishes->dice));
}

Result<std::map<std::int64_t, Chance>> Engine::arena_odds(std::int64_t n, std::string_view dice) const {
  const auto wishes = wishes_of({.dice = std::string(dice)}, arena_rules(state_->engine));
  if (!wishes) return error_of(wishes.error());
  if (n < 1 || n > arena::largest_charted_roll)
    return Error{.message = say("n: must be from 1 to {}, not {}.", arena::largest_charted_roll, n)};
  const arena::Distribution totals = distribution_of(arena::Throw::of(static_cast<int>(n), wishes->dice));
  std::map<std::int64_t, Chance> odds;
  for (std::size_t total = 0; total < totals.ways.size(); ++total) {
    if (totals.ways[total] > 0)
      odds[static_cast<std::int64_t>(total)] = copy_of({totals.ways[total], totals.total()});
  }
  return odds;
}

}  // namespace muster::v1
