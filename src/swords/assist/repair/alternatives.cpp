#include "swords/assist/repair/alternatives.hpp"

#include "swords/assist/finish/finish.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/repair/repairing.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// How far one number is walked, and how many entries at the end of a list are tried.
constexpr Amount longest_walk = 24;

class Alternatives {
 public:
  using Kind = AlternativeKind;

  Alternatives(const Build& build, const std::vector<Issue>& errors, const TryAlternative& attempt)
      : build_(build), tables_(build.tables), choices_(build.choices), errors_(errors), attempt_(attempt) {}

  void try_all() {
    // These reach into other sections, and so are worth a try whatever else is wrong.
    if (wrong({"race", "attributes", "boons_banes", "skills", "proficiencies", "arts"})) try_races();
    if (wrong({"boons_banes", "wealth", "inventory", "proficiencies"})) try_fewer_perks(Side::banes);
    if (wrong({"wealth", "inventory", "boons_banes"})) try_standings();
    if (wrong({"proficiencies", "inventory"})) try_schools();
    // Cutting back does much the same as these, so they matter only where one could be enough alone.
    if (only_wrong({"attributes"})) try_lower_attributes();
    if (only_wrong({"attributes", "skills", "proficiencies"}) && wrong({"skills"})) try_skills();
    if (only_wrong({"boons_banes", "wealth", "inventory", "proficiencies"})) try_fewer_perks(Side::boons);
    if (only_wrong({"boons_banes"})) try_more_banes();
    if (only_wrong({"wealth", "inventory"})) try_means();
    if (only_wrong({"inventory"})) try_returning_an_item();
    if (only_wrong({"proficiencies", "attributes", "skills"}) && wrong({"proficiencies"})) try_training();
    if (only_wrong({"arts", "pcp"})) try_added_categories();
  }

 private:
  bool wrong(std::initializer_list<std::string_view> sections) const {
    return std::ranges::any_of(errors_,
                               [&](const Issue& error) { return contains(sections, error.section); });
  }

  bool only_wrong(std::initializer_list<std::string_view> sections) const {
    return std::ranges::all_of(errors_,
                               [&](const Issue& error) { return contains(sections, error.section); });
  }

  /// From `first` to `last` in steps of one, until a value leaves no error. Nothing where `step` leads away.
  template <class Set>
  void walk(Kind kind, Amount first, Amount last, Amount step, const Set& set) {
    for (Amount steps = 0; steps <= std::min(longest_walk, (last - first) * step); ++steps) {
      if (attempt_(kind, [&](Draft& draft) { set(draft, first + steps * step); })) return;
    }
  }

  void lower(Kind kind, std::vector<Amount> Choices::* numbers, std::size_t at, Amount highest) {
    walk(kind, std::min(highest, (choices_.*numbers)[at] - 1), 0, -1,
         [&](Draft& draft, Amount value) { (draft.change().*numbers)[at] = value; });
  }

  template <class Entry>
  void erase_each(Kind kind, std::vector<Entry> Choices::* list) {
    const std::ptrdiff_t size = std::ssize(choices_.*list);
    for (std::ptrdiff_t at = size - 1; at >= std::max<Amount>(0, size - longest_walk); --at)
      attempt_(kind,
               [&](Draft& draft) { (draft.change().*list).erase((draft.choices().*list).begin() + at); });
  }

  void try_races() {
    for (const Race& race : tables_.races) {
      if (&race != build_.race)
        attempt_(Kind::race, [&](Draft& draft) { draft.change().race = {tables_.races.id_of(race)}; });
    }
  }

  void try_lower_attributes() {
    for (std::size_t at = 0; at < choices_.attributes.size(); ++at)
      lower(Kind::attribute, &Choices::attributes, at, tables_.numbers.attribute_max);
  }

  void try_skills() {
    const std::size_t intelligence = attribute::intelligence.index;
    walk(Kind::attribute, choices_.attributes[intelligence] + 1, tables_.numbers.attribute_max, 1,
         [&](Draft& draft, Amount level) { draft.change().attributes[intelligence] = level; });
    const Amount over = -build_.budgets.skills.left();
    Amount tried = 0;
    for (std::size_t at = choices_.bought_skills.size(); at-- > 0 && over > 0 && tried < longest_walk;) {
      const BoughtSkill& skill = choices_.bought_skills[at];
      if (skill.levels < over) continue;
      ++tried;
      const Amount level = build_.skills.level(build_.skills.of(skill.name)) - over;
      attempt_(Kind::skill,
               [&](Draft& draft) { set_skill_level(draft.change(), build_, skill.name, level); });
    }
    const Amount too_many = std::max<Amount>(1, ceil_div(over, tables_.numbers.packet_cost));
    std::vector<Amount> copies(tables_.packets.id_count());
    for (const PacketCopy& copy : choices_.packets) ++copies[(*copy.packet).index];
    for (std::size_t at = 0; at < copies.size(); ++at) {
      if (copies[at] >= too_many)
        attempt_(Kind::skill,
                 [&](Draft& draft) { set_packet_copies(draft.change(), {at}, copies[at] - too_many); });
    }
  }

  void try_fewer_perks(Side side) {
    for (const OwnedPerk& owned_perk : build_.owned_perks) {
      const Perk& perk = *owned_perk.perk;
      if (perk.side != side) continue;
      const auto set = [&](Draft& draft, Amount value) { draft.set(perk, value); };
      const Amount highest = std::min(owned_perk.value() - 1, perk.counted() ? perk.times : perk.ranks());
      if (perk.side == Side::boons) {
        const Amount affordable = perk_field(build_, perk, build_.budgets.boons_banes.left()).max;
        walk(Kind::boon, perk.counted() ? std::min(highest, affordable) : highest, 0, -1, set);
      } else if (perk.counted()) {
        walk(Kind::bane_dropped, std::min(highest, longest_walk), 0, -1, set);
      } else {
        // Half a bane is no smaller a change than none.
        walk(Kind::bane_dropped, 0, highest, 1, set);
      }
    }
    if (!only_wrong({"boons_banes"})) return;
    if (side == Side::boons)
      erase_each(Kind::boon, &Choices::boons);
    else
      erase_each(Kind::bane_dropped, &Choices::banes);
  }

  /// Each bane at the least that would pay.
  void try_more_banes() {
    const Amount short_by = -build_.budgets.boons_banes.left();
    if (short_by <= 0) return;
    for (const Perk& bane : tables_.banes) {
      const NumberField field = perk_field(build_, bane, 0);
      const auto earns = [&](Amount value) {
        if (value == 0) return Amount{0};
        return bane.bonus_points +
               (bane.counted() ? value * bane_points(build_, bane, 1) : bane_points(build_, bane, value));
      };
      const Amount last = std::min(field.max, field.value + longest_walk);
      Amount value = field.value + 1;
      while (value <= last && earns(value) - earns(field.value) < short_by) ++value;
      if (value <= last) attempt_(Kind::bane_added, [&](Draft& draft) { draft.set(bane, value); });
      // One entry of a higher rank may be nearer the mark than several of the first.
      for (Amount rank = 2; bane.counted() && rank <= bane.ranks() && field.value < field.max; ++rank) {
        attempt_(Kind::bane_added, [&](Draft& draft) {
          draft.change().banes.push_back({.perk = {tables_.banes.id_of(bane)}, .rank = rank});
        });
      }
    }
  }

  void try_means() {
    for (const Perk& boon : tables_.boons) {
      if (boon.money_percent.empty() && boon.wealth_points_percent.empty()) continue;
      const OwnedPerk* held = build_.owned_perks.find(boon);
      walk(Kind::boon, (held ? held->value() : 0) + 1, boon.ranks(), 1,
           [&](Draft& draft, Amount rank) { draft.set(boon, rank); });
    }
    erase_each(Kind::asset, &Choices::assets);
    const std::size_t count = choices_.assets.size();
    for (std::size_t at = count - std::min<std::size_t>(count, longest_walk); at < count; ++at) {
      for (bool Asset::* flag : {&Asset::liquidated, &Asset::bought})
        attempt_(Kind::asset,
                 [&](Draft& draft) { draft.change().assets[at].*flag = !(choices_.assets[at].*flag); });
    }
    for (const AssetSize& size : tables_.assets) {
      const Id<AssetSize> id = tables_.assets.id_of(size);
      for (const bool bought : {false, true}) {
        const Amount owned = std::ranges::count_if(
            choices_.assets, [&](const Asset& asset) { return asset.size == id && asset.bought == bought; });
        walk(Kind::asset, std::min(owned - 1, longest_walk), 0, -1,
             [&](Draft& draft, Amount left) { set_assets(draft.change(), id, bought, left); });
      }
      walk(Kind::asset, 1, build_.budgets.wealth_points.left() / size.wealth_points, 1,
           [&](Draft& draft, Amount sold) {
             draft.change().assets.resize(count + static_cast<std::size_t>(sold),
                                          {.size = {id}, .liquidated = true});
           });
    }
  }

  void try_standings() {
    for (const SocialClass& row : tables_.classes) {
      const Ref<SocialClass> other{tables_.classes.id_of(row)};
      if (&row != &build_.wealth)
        attempt_(Kind::standing, [&](Draft& draft) { draft.change().wealth = other; });
      if (&row == &build_.social_class) continue;
      attempt_(Kind::standing, [&](Draft& draft) { draft.change().social_class = other; });
      attempt_(Kind::standing,
               [&](Draft& draft) { draft.change().wealth = draft.change().social_class = other; });
    }
    erase_each(Kind::boon, &Choices::class_boons);
    if (std::ssize(choices_.class_boons) >= build_.social_class.picks) return;
    for (const Rated<Perk>& offer : build_.social_class.free_boons)
      attempt_(Kind::boon, [&](Draft& draft) { draft.change().class_boons.push_back({offer.id}); });
  }

  /// The cheapest entry that pays by going whole, and the cheapest that pays and leaves some.
  void try_returning_an_item() {
    const Amount over = -build_.budgets.money.left();
    for (const bool whole : {false, true}) {
      std::optional<std::size_t> best;
      Amount least = 0;
      Amount returned = 0;
      for (std::size_t at = 0; at < choices_.inventory.size() && over > 0; ++at) {
        const PossessionFigures thing = figures_of(tables_, choices_.inventory[at]);
        if (thing.cost().copper < over) continue;
        const Amount price = thing.price.value_or(Money{}).copper;
        const Amount count = ceil_div(over, price);
        if ((count == thing.quantity) == whole && (!best || count * price <= least))
          std::tie(best, least, returned) = std::tuple(at, count * price, count);
      }
      if (best) attempt_(Kind::item, [&](Draft& draft) { return_items(draft, {{*best, returned}}); });
    }
  }

  void try_schools() {
    for (const School& school : tables_.schools) {
      if (&school == build_.school) continue;
      attempt_(Kind::school,
               [&](Draft& draft) { set_school(draft.change(), tables_, tables_.schools.id_of(school)); });
    }
    if (build_.school)
      attempt_(Kind::school, [&](Draft& draft) { set_school(draft.change(), tables_, std::nullopt); });
  }

  void try_training() {
    walk(Kind::training, std::min(choices_.school_level - 1, tables_.school_levels.highest()), 0, -1,
         [](Draft& draft, Amount level) { draft.change().school_level = level; });
    for (std::size_t at = 0; at < choices_.proficiencies.size(); ++at)
      lower(Kind::training, &Choices::proficiencies, at, tables_.proficiencies[{at}].max_levels);
    erase_each(Kind::training, &Choices::talents);
    attempt_(Kind::requirement, meet_all_requirements);
    for (std::size_t at = 0; at < choices_.proficiencies.size(); ++at) {
      if (choices_.proficiencies[at] > 0 || choices_.talents.empty()) continue;
      attempt_(Kind::requirement, [&](Draft& draft) {
        draft.change().proficiencies[at] = 1;
        meet_all_requirements(draft);
      });
    }
  }

  void try_added_categories() {
    for (std::size_t at = 0; at < choices_.arts.size(); ++at)
      lower(Kind::training, &Choices::arts, at, tables_.arts[{at}].highest());
    for (std::size_t at = category::proficiencies.index + 1; at < choices_.pcp.size(); ++at)
      lower(Kind::training, &Choices::pcp, at, build_.power_level.max_per_category);
  }

  const Build& build_;
  const Tables& tables_;
  const Choices& choices_;
  const std::vector<Issue>& errors_;
  const TryAlternative& attempt_;
};

}  // namespace

void for_each_alternative(const Build& build, const std::vector<Issue>& errors,
                          const TryAlternative& attempt) {
  Alternatives(build, errors, attempt).try_all();
}

}  // namespace muster::swords
