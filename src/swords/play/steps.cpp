#include "swords/play/steps.hpp"

#include "core/text.hpp"
#include "swords/rulebook/play_tables.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

using StepKind = Target::Kind;

/// More than anything costs, so that a field stops only at the limits that are not about points.
constexpr Amount boundless = Amount{1} << 50;

std::string refusal_at(const NumberField& field) {
  return field.value < field.max ? "" : field.reason.text();
}

Step school_step(const Play& play, const Target& target) {
  const Tables& tables = play.created().tables;
  Build build = play.now();
  build.budgets.proficiencies.total = build.budgets.money.total = boundless;
  if (target.kind == StepKind::school) {
    const School& school = tables.schools[{*target.row}];
    const Amount level = tables.school_levels.lowest;
    const Option option = school_option(build, school);
    return {level, school.cost + school_level_cost(tables, level),
            build.school       ? say("You have a school already: {}.", build.school->name)
            : option.enabled() ? ""
                               : option.reason.text()};
  }
  if (target.kind == StepKind::school_level) {
    const Amount level = build.choices.school_level;
    return {level + 1, school_level_cost(tables, level + 1) - school_level_cost(tables, level),
            refusal_at(school_level_field(build))};
  }
  const NumberField field = proficiency_field(build, tables.proficiencies[{*target.row}]);
  const Training before = training_of(build.choices);
  const Training after{before.proficiencies + (field.value == 0 ? 1 : 0), before.levels + 1};
  const Amount price =
      build.school ? training_cost(build, *build.school, after) - training_cost(build, *build.school, before)
                   : 0;
  return {field.value + 1, std::max<Amount>(0, price), refusal_at(field)};
}

template <class Row>
bool has_learned(const std::vector<Learned<Row>>& list, const Target& target) {
  return std::ranges::any_of(list, [&](const Learned<Row>& learned) {
    return target.row ? learned.id == Id<Row>{*target.row} : fold(learned.text) == fold(target.words);
  });
}

Step learning_step(const Build& build, const Target& target) {
  const Choices& choices = build.choices;
  const bool is_talent = target.kind == StepKind::talent;
  const bool is_superior = target.kind == StepKind::superior_manoeuvre;
  const auto& manoeuvres = is_superior ? choices.superior_manoeuvres : choices.mastery_manoeuvres;
  const SlotList list = is_talent     ? talent_list(build.tables)
                        : is_superior ? superior_list(build.tables)
                                      : mastery_list(build.tables);
  Step step{.level = 1 + (is_talent ? std::ssize(choices.talents) : std::ssize(manoeuvres))};
  const Talent* talent = is_talent && target.row ? &build.tables.talents[{*target.row}] : nullptr;
  const bool again = is_talent ? talent && !talent->repeatable && has_learned(choices.talents, target)
                               : has_learned(manoeuvres, target);
  if (again) {
    step.refusal = say("{} can be taken only once.", name_of(build.tables, target));
  } else if (step.level > slots_at_level(build, *list.by_level)) {
    step.refusal = slots_reason(build, list).text();
  } else if (talent) {
    if (const Option option = talent_option(build, stats_of(build), *talent); !option.enabled())
      step.refusal = option.reason.text();
  }
  return step;
}

std::string detail_refusal(const Perk& perk, const OwnedPerk* held, const Target& target) {
  if (target.rank > perk.ranks()) return say("{} has only {}.", perk.name, Count{perk.ranks(), "rank"});
  if (perk.detail != Perk::Detail::distinct || trim(target.detail).empty()) return "";
  if (std::ranges::count(perk.detail_options, fold(target.detail), fold) == 0)
    return say("{} cannot be {}. It must be {}.", perk.name, in_quotes(target.detail),
               either(perk.detail_options));
  return instance_of(held, target) ? say("You have {} ({}) already.", perk.name, target.detail) : "";
}

Step perk_step(const PerksInPlay& perks, const Perk& perk, const Target& target) {
  const Build& build = perks.build();
  const OwnedPerk* held = build.owned_perks.find(perk);
  const Amount value = held ? held->value() : 0;
  const bool extra = adds_an_extra(held, target);
  Step step{.level = perk.counted() ? target.rank : extra ? value : value + 1};
  if (perk.side == Side::banes) step.price = 0;
  if (extra || perk.in_play_only) {
    const Amount count = held ? std::ssize(held->instances) : 0;
    if (count >= perk.times || (!extra && !perk.counted() && value >= perk.ranks()))
      step.refusal = say("{} can be taken at most {}.", perk.name, Count{perk.times, "time"});
  } else {
    step.refusal = refusal_at(perk_field(build, perk, boundless));
  }
  if (step.refusal.empty() && perk.counted() && perks.listed(perk.side) >= limits::list_entries)
    step.refusal = say("A list holds at most {} entries.", limits::list_entries);
  if (step.refusal.empty()) step.refusal = detail_refusal(perk, held, target);
  return step;
}

Step removal_step(const Build& build, Deed deed, const Target& target) {
  const Perk* perk = perk_of(build.tables, target);
  if (!perk || (deed == Deed::buy_off && perk->side == Side::boons))
    return {
        .price = 0,
        .refusal = deed == Deed::end ? "Only a boon or a bane can end." : "Only a bane can be bought off."};
  const OwnedPerk* held = build.owned_perks.find(*perk);
  const OwnedPerk::Instance* instance = instance_of(held, target);
  if (!instance) return {.price = 0, .refusal = say("You do not have {}.", perk->name)};
  Step step{.level = instance->rank, .price = 0};
  if (deed == Deed::end) {
    if (perk->side == Side::banes && !perk->in_play_only)
      step.refusal = say("{} does not end by itself. Buy it off.", perk->name);
    if (held->free_value() > 0 && std::ssize(held->instances) <= (perk->counted() ? held->free_value() : 1))
      step.refusal = say("Your race or class gives {}, so it does not end.", perk->name);
    return step;
  }
  step.price = at_level(perk->buy_off_costs.empty() ? perk->costs : perk->buy_off_costs, instance->rank);
  if (perk->buy_off == Perk::BuyOff::never) step.refusal = say("{} cannot be bought off.", perk->name);
  if (instance->entry && instance->entry->overcome)
    step.refusal = say("{} is bought off already.", perk->name);
  return step;
}

Step raising_step(const Play& play, const Target& target) {
  if (target.kind == StepKind::attribute)
    return {play.choices().attributes[*target.row] + racial_modifier(play.created().race, {*target.row}) + 1};
  if (target.kind == StepKind::skill) return {play.skill_level(*target.skill) + 1};
  if (target.kind == StepKind::art) {
    const Art& art = play.created().tables.arts[{*target.row}];
    const Amount level = play.choices().arts[*target.row] + 1;
    return {
        .level = level,
        .refusal = level > art.highest() ? say("{} has {}.", art.name, Count{art.highest(), "level"}) : ""};
  }
  if (takes_saved_points(target.kind)) return school_step(play, target);
  const Perk* perk = perk_of(play.created().tables, target);
  return perk ? perk_step(play.perks(), *perk, target) : learning_step(play.now(), target);
}

}  // namespace

const Perk* perk_of(const Tables& tables, const Target& target) {
  if (!target.row || target.kind < StepKind::boon) return nullptr;
  return &tables.perks(target.kind == StepKind::boon ? Side::boons : Side::banes)[{*target.row}];
}

const OwnedPerk::Instance* instance_of(const OwnedPerk* owned_perk, const Target& target) {
  if (!owned_perk || owned_perk->instances.empty()) return nullptr;
  const std::string detail = fold(target.detail);
  if (detail.empty()) return &owned_perk->instances.back();
  const auto found = std::ranges::find_if(owned_perk->instances, [&](const OwnedPerk::Instance& instance) {
    return instance.entry && fold(instance.entry->detail) == detail;
  });
  return found == owned_perk->instances.end() ? nullptr : &*found;
}

bool adds_an_extra(const OwnedPerk* owned_perk, const Target& target) {
  return owned_perk && !owned_perk->instances.empty() &&
         owned_perk->perk->pricing == Perk::Pricing::rank_plus_extras && !trim(target.detail).empty();
}

Step next_step(const Play& play, Deed deed, const Target& target) {
  if (deed != Deed::advance) return removal_step(play.perks().build(), deed, target);
  const Tables& tables = play.created().tables;
  Step step = raising_step(play, target);
  if (tables.arc_prices.empty()) return step;
  if (const ArcPrice* listed = arc_price_for(tables, field_of(tables, target), step.level))
    step.price = at_level(listed->costs, step.level);
  return step;
}

std::optional<Remembered> remembered_price(const Play& play, const Target& target, Amount level) {
  const bool by_level = target.kind <= StepKind::art;
  std::optional<Remembered> hint;
  for (std::size_t at = play.history.size(); at-- > 0;) {
    const auto* step = play.history[at].as<Progress>();
    if (!step || step->deed != Deed::advance || step->target.kind != target.kind || !step->arc) continue;
    const bool same_level = play.outcomes[at].level == level;
    const bool exact = by_level
                           ? same_level
                           : target.kind != StepKind::boon || (same_level && step->target.row == target.row);
    if (exact) return Remembered{*step->arc, at, true};
    if (!hint) hint = Remembered{*step->arc, at, false};
  }
  return hint;
}

}  // namespace muster::swords
