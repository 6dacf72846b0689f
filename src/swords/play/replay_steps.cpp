#include <utility>

#include "swords/play/steps.hpp"

namespace muster::swords {
namespace {

template <class Row>
void learn(std::vector<Learned<Row>>& list, const Target& target) {
  if (list.size() == limits::list_entries) return;
  list.push_back(
      {target.row ? std::optional(Id<Row>{*target.row}) : std::nullopt, target.words, target.detail});
}

/// Only these are judged against the whole character.
bool is_training(Target::Kind kind) { return kind >= Target::Kind::school && kind < Target::Kind::boon; }

/// An entry for each instance, also for those that race and class give without one.
std::vector<PerkEntry> entries_for(const OwnedPerk* held, Id<Perk> id) {
  std::vector<PerkEntry> entries;
  if (!held) return entries;
  for (const OwnedPerk::Instance& instance : held->instances) {
    entries.push_back(instance.entry ? *instance.entry : PerkEntry{.perk = {id}});
    entries.back().rank = instance.rank;
  }
  return entries;
}

}  // namespace

void Play::replay(const Progress& progress, Outcome& outcome) {
  outcome.money = {-progress.fee.value_or(Money{}).copper};
  take_step(progress, outcome);
  if (-outcome.arc > std::max<Amount>(0, arc.left()))
    fault("overspent", say("It costs {}, and you have {}.", Count{-outcome.arc, "arc point"},
                           std::max<Amount>(0, arc.left())));
  arc.spent -= outcome.arc;
  if (progress.points > std::max<Amount>(0, saved_points))
    fault("overspent", say("It takes {} saved at creation, and you have {}.",
                           Count{progress.points, "proficiency point"}, std::max<Amount>(0, saved_points)));
  saved_points -= progress.points;
}

void Play::take_step(const Progress& progress, Outcome& outcome) {
  const Target& target = progress.target;
  outcome.arc = -progress.arc.value_or(0);
  if (!target.unknown.empty()) return fault(target.is_banned ? "banned" : "unknown_id", target.unknown);
  if (is_training(target.kind)) write_perks();
  Step step = next_step(*this, progress.deed, target);
  outcome.level = step.level;
  outcome.price = step.price;
  const bool allowed = step.refusal.empty();
  if (!allowed) fault("locked", std::move(step.refusal));
  if (progress.points > 0 && !takes_saved_points(target.kind))
    fault("forbidden", "Proficiency points buy only a school, its levels and proficiencies.");
  if (!progress.arc && !step.price)
    fault("missing",
          "The rules that Muster has give no price for this. Enter the arc points that your book asks.");
  if (!progress.arc) outcome.arc = -std::max<Amount>(0, step.price.value_or(0) - progress.points);

  if (perk_of(created_.tables, target)) {
    // Unlike a level, a boon or bane that the rules refuse has no meaning to replay.
    if (allowed) change_perk(progress.deed, target);
  } else if (progress.deed == Deed::advance && (allowed || target.kind != Target::Kind::school)) {
    if (target.kind == Target::Kind::school && !progress.fee)
      outcome.money = {-created_.tables.schools[{*target.row}].fee.copper};
    raise(target, step.level);
  }
}

void Play::raise(const Target& target, Amount level) {
  Choices& choices = change();
  switch (target.kind) {
    case Target::Kind::attribute:
      ++choices.attributes[*target.row];
      break;
    case Target::Kind::skill: {
      const auto [place, is_new] = bought_.try_emplace(target.skill->key, choices.bought_skills.size());
      if (is_new) choices.bought_skills.push_back({*target.skill});
      ++choices.bought_skills[place->second].levels;
      break;
    }
    case Target::Kind::art:
      choices.arts[*target.row] = level;
      break;
    case Target::Kind::school:
      choices.school = {Id<School>{*target.row}};
      [[fallthrough]];
    case Target::Kind::school_level:
      choices.school_level = level;
      break;
    case Target::Kind::proficiency:
      choices.proficiencies[*target.row] = level;
      break;
    case Target::Kind::talent:
      learn(choices.talents, target);
      break;
    case Target::Kind::superior_manoeuvre:
      learn(choices.superior_manoeuvres, target);
      break;
    case Target::Kind::mastery_manoeuvre:
      learn(choices.mastery_manoeuvres, target);
      break;
    case Target::Kind::boon:
    case Target::Kind::bane:
      break;
  }
}

void Play::change_perk(Deed deed, const Target& target) {
  const Perk& perk = *perk_of(created_.tables, target);
  const Id<Perk> id{*target.row};
  const OwnedPerk* held = perks().build().owned_perks.find(perk);
  std::vector<PerkEntry> entries = entries_for(held, id);
  if (deed != Deed::advance) {
    const auto gone = entries.begin() + (instance_of(held, target) - held->instances.data());
    if (deed == Deed::buy_off && perk.buy_off == Perk::BuyOff::ends_penalties)
      gone->overcome = true;
    else
      entries.erase(gone);
  } else if (perk.counted() || entries.empty() || adds_an_extra(held, target)) {
    entries.push_back(
        {.perk = {id}, .rank = perk.counted() ? target.rank : 1, .detail = target.detail, .earns = false});
  } else {
    PerkEntry& highest = *std::ranges::max_element(entries, {}, &PerkEntry::rank);
    ++highest.rank;
    if (!target.detail.empty()) highest.detail = target.detail;
  }
  perks_->set(perk, std::move(entries));
  has_unwritten_perks_ = true;
}

void Play::write_perks() {
  if (!std::exchange(has_unwritten_perks_, false)) return;
  for (const Side side : sides) change().perks(side) = perks_->list(side);
}

}  // namespace muster::swords
