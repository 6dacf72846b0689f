#include "arena/random_characters.hpp"

#include <algorithm>

#include "arena/advice.hpp"
#include "arena/odds.hpp"

namespace muster::arena {

RandomCharacters::RandomCharacters(const Rulebook& rules, Wishes wishes, std::string_view seed)
    : rules_(&rules), wishes_(std::move(wishes)), random_(hash_seed(seed)) {}

Result<RandomCharacters> RandomCharacters::start(const Rulebook& rules, Wishes wishes,
                                                 std::string_view seed) {
  RandomCharacters characters(rules, std::move(wishes), seed);
  const Wishes& wanted = characters.wishes_;
  std::vector<Attributes> too_weak;
  for (const Race& race : rules.races) {
    for (const Gender gender : {Gender::male, Gender::female}) {
      const Origin origin{rules.races.id_of(race), gender};
      if (origin != Origin{wanted.race.value_or(origin.race), wanted.gender.value_or(gender)}) continue;
      if (check_reachable(race.base(gender), wanted.targets, wanted.dice)) {
        characters.origins_.push_back(origin);
      } else {
        too_weak.push_back(race.base(gender));
      }
    }
  }
  if (!characters.origins_.empty()) return characters;
  const auto closeness = [&](const Attributes& base) {
    const Attributes lacking = points_to_reach({.attributes = base}, wanted.targets);
    return std::pair(chance_of_reaching(base, wanted.targets, wanted.dice).probability(), -sum_of(lacking));
  };
  Result<void> refusal =
      check_reachable(std::ranges::max(too_weak, {}, closeness), wanted.targets, wanted.dice);
  return failure_of(refusal);
}

Result<RandomCharacter> RandomCharacters::next() {
  const Rulebook& rules = *rules_;
  // Every draw is made whether it is needed or not, and in this order: saved seeds rely on it.
  const std::uint32_t state = wishes_.state.value_or(odd_state(random_.next()));
  const Id<Class> vocation = wishes_.vocation.value_or(Id<Class>{random_.below(rules.classes.size())});
  Origin origin{wishes_.race.value_or(Id<Race>{random_.below(rules.races.size())}),
                wishes_.gender.value_or(static_cast<Gender>(random_.below(rules.genders.size())))};
  const Origin fitting = random_.pick(origins_);
  if (std::ranges::find(origins_, origin) == origins_.end()) origin = fitting;
  const Race& race = rules.races[origin.race];
  const std::string& name = random_.pick(race.names_by_gender[static_cast<std::size_t>(origin.gender)]);
  const auto portrait = static_cast<int>(random_.below(faces_per_portrait_set));
  wishes_.state.reset();

  const Roller roller(race.base(origin.gender), rules.classes[vocation].health_die, wishes_.dice);
  Result<Found> found = search(roller, state, wishes_.targets);
  if (!found) return failure_of(found);
  const Attributes needed = points_to_reach(found->roll, wishes_.targets);
  return RandomCharacter{{.name = wishes_.name.value_or(name),
                          .vocation = {vocation},
                          .race = {origin.race},
                          .gender = {rules.genders.id_of(rules.row(origin.gender))},
                          .dice = {rules.dice.id_of(rules.row(wishes_.dice))},
                          .state = found->state,
                          .bonus = spend_to_suit(rules.classes[vocation], found->roll, needed),
                          .portrait = portrait},
                         found->rerolls};
}

}  // namespace muster::arena
