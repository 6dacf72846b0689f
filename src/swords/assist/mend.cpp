// Each function here answers the errors of one section, and leaves a section without any as it is.
#include "core/text.hpp"
#include "swords/assist/finish.hpp"
#include "swords/assist/repairing.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

void mend_body(Draft& draft) {
  const Tables& tables = draft.tables;
  const Ref<Race>& race = draft.choices().race;
  take_race(draft,
            race ? *race : tables.races.id_of(*std::ranges::min_element(tables.races, {}, &Race::tier)));
  for (Amount& level : draft.change().attributes) level = std::min(level, tables.numbers.attribute_max);
}

void mend_entries(std::vector<PerkEntry>& entries, const Table<Perk>& perks) {
  std::vector<Amount> times(perks.size());
  std::vector<std::string> details;
  for (PerkEntry& entry : entries) {
    const Perk& perk = perks[*entry.perk];
    if (entry.rank == 0) continue;
    entry.rank = ++times[(*entry.perk).index] > perk.times ? -1 : std::min(entry.rank, perk.ranks());
    const std::string detail = fold(entry.detail);
    if (perk.detail != Perk::Detail::distinct || detail.empty() || entry.rank < 0) continue;
    if (std::ranges::count(perk.detail_options, detail, fold) == 0 || contains(details, perk.id + detail))
      entry.detail.clear();
    else
      details.push_back(perk.id + detail);
  }
  std::erase_if(entries, [](const PerkEntry& entry) { return entry.rank < 0; });
}

/// Takes it from the file, and from the class's picks. What the race gives stays.
void drop(Draft& draft, const Perk& perk) {
  draft.set(perk, 0);
  if (perk.side == Side::banes) return;
  const Id<Perk> id = draft.tables.boons.id_of(perk);
  std::erase_if(draft.change().class_boons, [&](const Ref<Perk>& pick) { return pick == id; });
}

void mend_perks(Draft& draft, const Approach& approach) {
  for (const Side side : sides) mend_entries(draft.change().perks(side), draft.tables.perks(side));
  std::vector<const Perk*> held;
  for (const Holding& holding : draft.build().holdings) held.push_back(holding.perk);
  // Of two that exclude each other, the one that is looked at first goes.
  if (!approach.other_way) std::ranges::reverse(held);
  for (const Perk* perk : held) {
    const Build& build = draft.build();
    if (!build.holdings.has(*perk)) continue;
    if (!barred_reason(build, *perk).empty() || (!approach.other_way && school_forbids(build, *perk)))
      drop(draft, *perk);
  }
}

void mend_picks(Draft& draft) {
  bool lacks_one = false;
  for (PacketCopy& copy : draft.change().packets) {
    std::size_t at = 0;
    for (const Grant& grant : draft.tables.packets[*copy.packet].grants) {
      if (!grant.open()) continue;
      if (at == copy.picks.size()) copy.picks.emplace_back();
      // Read again, since the packet's own id may have been corrected.
      Pick& pick = copy.picks[at++];
      if (!pick.skill) pick = read_pick(draft.tables, grant, pick.typed);
      if (!pick.skill) pick.typed.clear();
      lacks_one = lacks_one || !pick.skill;
    }
    copy.picks.resize(at);
  }
  if (!lacks_one) return;
  Random random(0);
  Spending spending{draft, likeliest_role(draft.build(), random), random};
  make_missing_picks(spending);
}

void mend_inventory(Draft& draft) {
  const Tables& tables = draft.tables;
  std::vector<Possession>& inventory = draft.change().inventory;
  std::erase_if(inventory, [&](const Possession& thing) {
    return !thing.unknown_ids.empty() || (thing.quantity > 0 && !belonging(tables, thing).price);
  });
  std::vector<Amount> stock(tables.items.size());
  for (Possession& thing : inventory) {
    if (!thing.listed) continue;
    Amount& owned = stock[(*thing.listed).index];
    thing.quantity = std::min(thing.quantity, limits::quantity - owned);
    owned += thing.quantity;
  }
}

/// Those without a weapon to use them go first.
void keep_proficiencies(Draft& draft, Amount slots) {
  std::vector<Amount> weapons(draft.tables.proficiencies.size());
  for (const Belonging& thing : belongings(draft.build())) {
    for (const Id<Proficiency> id : thing.item->proficiencies) weapons[id.index] = 1;
  }
  Amount over = training_of(draft.choices()).proficiencies - slots;
  std::vector<Amount>& levels = draft.change().proficiencies;
  for (const Amount used : {0, 1}) {
    for (std::size_t at = levels.size(); at-- > 0 && over > 0;) {
      if (levels[at] == 0 || weapons[at] != used) continue;
      levels[at] = 0;
      --over;
    }
  }
}

void mend_school(Draft& draft, const Approach& approach) {
  const Tables& tables = draft.tables;
  const Build& build = draft.build();
  const Choices& choices = draft.choices();
  const bool turned_away = std::ranges::any_of(build.holdings, [&](const Holding& holding) {
    return !holding.instances.empty() && school_forbids(build, *holding.perk);
  });
  const bool wants_one = choices.school_level > 0 || training_of(choices).levels > 0 ||
                         choices.talents.size() + choices.superior_manoeuvres.size() > 0;
  if (!build.school || turned_away) {
    const School* school =
        turned_away || (wants_one && !approach.other_way) ? cheapest_school(build) : nullptr;
    set_school(draft.change(), tables, school ? std::optional(tables.schools.id_of(*school)) : std::nullopt);
  }
  if (!choices.school) return;
  const School& school = tables.schools[*choices.school];
  Choices& changed = draft.change();
  set_school(changed, tables, *choices.school);
  changed.school_level = std::min(changed.school_level, tables.school_levels.highest());
  for (std::size_t at = 0; at < changed.proficiencies.size(); ++at)
    changed.proficiencies[at] = std::min(changed.proficiencies[at], tables.proficiencies[{at}].max_levels);
  if (!tables.proficiency_costs[draft.rules.options.proficiency_cost].past_slots)
    keep_proficiencies(draft, school.slots);
}

void mend_talents(Draft& draft) {
  const Build& build = draft.build();
  const SchoolLevels& levels = draft.tables.school_levels;
  const Stats stats = stats_of(build);
  const auto keep = [&](auto& list, const std::vector<Amount>& by_level) {
    const Amount slots = slots_at_level(build, by_level);
    while (std::ssize(list) > slots) list.pop_back();
  };
  // Talents change nothing that the build has added up.
  Choices& choices = draft.change();
  keep(choices.superior_manoeuvres, levels.superior_manoeuvres);
  keep(choices.mastery_manoeuvres, levels.mastery_manoeuvres);
  std::vector<Learned<Talent>>& talents = choices.talents;
  // One that goes may have been what another follows.
  for (std::size_t before = 0; before != talents.size();) {
    before = talents.size();
    std::vector<Amount> times(draft.tables.talents.size());
    std::vector<Learned<Talent>> kept;
    for (const Learned<Talent>& learned : talents) {
      const Talent* talent = learned.id ? &draft.tables.talents[*learned.id] : nullptr;
      if (!talent || ((++times[learned.id->index] == 1 || talent->repeatable) &&
                      talent_option(build, stats, *talent).enabled()))
        kept.push_back(learned);
    }
    talents = std::move(kept);
    keep(talents, levels.talents);
  }
}

}  // namespace

void mend_class_boons(Draft& draft) {
  const std::vector<Rated<Perk>> honoured = honoured_picks(draft.choices(), draft.build().social_class);
  std::vector<Ref<Perk>>& picks = draft.change().class_boons;
  picks.clear();
  for (const Rated<Perk>& pick : honoured) picks.push_back({pick.id});
}

void mend(Draft& draft, const Approach& approach) {
  mend_body(draft);
  mend_class_boons(draft);
  mend_perks(draft, approach);
  mend_picks(draft);
  mend_inventory(draft);
  mend_school(draft, approach);
  mend_talents(draft);
}

}  // namespace muster::swords
