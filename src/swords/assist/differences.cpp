#include "swords/assist/differences.hpp"

#include "core/text.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

enum class Measure { level, rank, count, sale };

/// Everything that either version has, with how much of it each has.
class Ledger {
 public:
  void enter(const Build& build, std::size_t version) {
    version_ = version;
    enter_body(build);
    enter_means(build);
    enter_training(build);
    for (const Stray& stray : build.choices.strays) add("the unknown " + in_quotes(stray.key.typed));
  }

  void describe(std::vector<std::string>& changes) const {
    for (const Line& line : lines_) {
      const auto [from, to] = line.amounts;
      if (from == to) continue;
      if (line.measure == Measure::sale)
        changes.push_back(say("{} {}", to > from ? "Liquidate" : "No longer liquidate",
                              counted(line, std::abs(to - from))));
      else if (line.measure == Measure::level || (from > 0 && to > 0))
        changes.push_back(say("{} {} from {} to {}", to > from ? "Raise" : "Lower", line.label, from, to));
      else
        changes.push_back(say("{} {}", to > 0 ? "Add" : "Drop", counted(line, from + to)));
    }
  }

 private:
  struct Line {
    std::string label;
    Measure measure = Measure::count;
    std::array<Amount, 2> amounts{};
  };

  static std::string counted(const Line& line, Amount amount) {
    if (amount == 1) return line.label;
    return say("{} {}{}", line.label, line.measure == Measure::rank ? "at rank " : "×", amount);
  }

  void add(std::string label, Amount amount = 1, Measure measure = Measure::count) {
    const auto [place, is_new] = places_.emplace(label, lines_.size());
    if (is_new) lines_.push_back({std::move(label), measure});
    lines_[place->second].amounts[version_] += amount;
  }

  template <class Row>
  static std::string name_of(const Table<Row>& table, const Ref<Row>& ref) {
    return ref ? table[*ref].name : ref.unknown ? in_quotes(ref.unknown->typed) : "";
  }

  void enter_body(const Build& build) {
    const Tables& tables = build.tables;
    const Choices& choices = build.choices;
    for (std::size_t at = 0; at < choices.attributes.size(); ++at)
      add(tables.attributes[{at}].name, choices.attributes[at], Measure::level);
    for (const Side side : sides) {
      for (const PerkEntry& entry : choices.perks(side)) {
        const std::string name = name_of(tables.perks(side), entry.perk);
        const bool counts = entry.perk && tables.perks(side)[*entry.perk].counted() && entry.rank == 1;
        add(say("the {} {}{}", side == Side::boons ? "boon" : "bane", name,
                entry.detail.empty() ? "" : say(" ({})", in_quotes(entry.detail))),
            entry.rank, counts ? Measure::count : Measure::rank);
      }
    }
    for (const PacketCopy& copy : choices.packets) {
      const std::string name = name_of(tables.packets, copy.packet);
      add(say("the {} packet", name));
      for (const Pick& pick : copy.picks) {
        if (!pick.typed.empty()) add(say("the pick {} for {}", in_quotes(pick.typed), name));
      }
    }
    for (const BoughtSkill& skill : choices.bought_skills)
      add("the bought levels of " + skill.name.label, skill.levels, Measure::level);
  }

  void enter_means(const Build& build) {
    const Tables& tables = build.tables;
    for (const Ref<Perk>& boon : build.choices.class_boons)
      add("the free boon " + name_of(tables.boons, boon));
    for (const Asset& asset : build.choices.assets) {
      const std::string label = asset.name.empty()
                                    ? say("a {} asset", fold(name_of(tables.assets, asset.size)))
                                    : "the asset " + in_quotes(asset.name);
      add(label);
      if (asset.liquidated) add(label + ", for money", 1, Measure::sale);
    }
    for (const Possession& possession : build.choices.inventory)
      add(std::string(belonging(tables, possession).name), possession.quantity);
  }

  void enter_training(const Build& build) {
    const Tables& tables = build.tables;
    const Choices& choices = build.choices;
    add("the school level", choices.school_level, Measure::level);
    if (!choices.school_bonus.empty()) add("the school bonus " + in_quotes(choices.school_bonus));
    for (std::size_t at = 0; at < choices.proficiencies.size(); ++at) {
      if (choices.proficiencies[at] > 0)
        add("the proficiency " + tables.proficiencies[{at}].name, choices.proficiencies[at], Measure::rank);
    }
    for (const Learned<Talent>& talent : choices.talents)
      add("the talent " + (talent.id ? tables.talents[*talent.id].name : talent.text));
    for (const auto* list : {&choices.superior_manoeuvres, &choices.mastery_manoeuvres}) {
      for (const Learned<Manoeuvre>& move : *list)
        add("the manoeuvre " + (move.id ? tables.manoeuvres[*move.id].name : move.text));
    }
  }

  std::vector<Line> lines_;
  std::map<std::string, std::size_t, std::less<>> places_;
  std::size_t version_ = 0;
};

void describe_pcp(const Build& before, const Build& after, std::vector<std::string>& changes) {
  std::vector<Amount> gains = after.choices.pcp;
  for (std::size_t at = 0; at < gains.size(); ++at) gains[at] -= before.choices.pcp[at];
  for (std::size_t to = 0; to < gains.size(); ++to) {
    for (std::size_t from = 0; from < gains.size() && gains[to] > 0; ++from) {
      const Amount moved = std::min(gains[to], -gains[from]);
      if (moved <= 0) continue;
      changes.push_back(
          say("Move {} PCP from {} to {}", moved, before.name_of({from}), before.name_of({to})));
      gains[to] -= moved;
      gains[from] += moved;
    }
    if (gains[to] > 0) changes.push_back(say("Add {} PCP to {}", gains[to], before.name_of({to})));
  }
  for (std::size_t from = 0; from < gains.size(); ++from) {
    if (gains[from] < 0) changes.push_back(say("Take {} PCP from {}", -gains[from], before.name_of({from})));
  }
}

/// The choices of which a character has one, each as its name, its unknown text in quotes, or nothing.
constexpr std::array<std::string_view, 5> single_labels{"power level", "race", "class", "wealth", "school"};

std::array<std::string, single_labels.size()> singles(const Build& build) {
  const auto name = [](const std::optional<Unknown>& unknown, const Named* row) {
    return unknown ? in_quotes(unknown->typed) : row ? row->name : "";
  };
  const Choices& choices = build.choices;
  return {name(choices.power_level.unknown, &build.power_level), name(choices.race.unknown, build.race),
          name(choices.social_class.unknown, &build.social_class),
          name(choices.wealth.unknown, &build.wealth), name(choices.school.unknown, build.school)};
}

}  // namespace

std::vector<std::string> changes_between(const Build& before, const Build& after) {
  std::vector<std::string> changes;
  const auto was = singles(before);
  const auto is = singles(after);
  for (std::size_t at = 0; at < was.size(); ++at) {
    if (was[at] == is[at]) continue;
    changes.push_back(was[at].empty() ? say("Choose the {} {}", single_labels[at], is[at])
                      : is[at].empty()
                          ? say("Drop the {} {}", single_labels[at], was[at])
                          : say("Change the {} from {} to {}", single_labels[at], was[at], is[at]));
  }
  describe_pcp(before, after, changes);
  Ledger ledger;
  ledger.enter(before, 0);
  ledger.enter(after, 1);
  ledger.describe(changes);
  return changes;
}

Amount points_given_up(const Build& before, const Build& after) {
  const auto fall = [](Amount from, Amount to) { return std::max<Amount>(0, from - to); };
  const auto less_spent = [&](Budget Budgets::* budget) {
    return fall((before.budgets.*budget).spent, (after.budgets.*budget).spent);
  };
  Amount points = std::abs(perk_points(before).banes - perk_points(after).banes) +
                  fall(std::ssize(before.choices.talents), std::ssize(after.choices.talents));
  for (const auto budget : {&Budgets::attributes, &Budgets::boons_banes, &Budgets::skills,
                            &Budgets::wealth_points, &Budgets::proficiencies})
    points += less_spent(budget);
  // Under some rules a proficiency is free, and it is a loss all the same.
  if (less_spent(&Budgets::proficiencies) == 0)
    points += fall(training_of(before.choices).levels, training_of(after.choices).levels);
  if (before.race && before.race != after.race) points += race_worth;
  points += step_worth * (std::abs(before.social_class.level - after.social_class.level) +
                          fall(before.wealth.level, after.wealth.level));
  for (std::size_t at = category::proficiencies.index + 1; at < before.choices.pcp.size(); ++at)
    points += step_worth * fall(before.pcp({at}), after.pcp({at}));

  Amount point_price = price_limit.copper;
  for (const AssetSize& size : before.tables.assets)
    point_price = std::min(point_price, std::max<Amount>(1, size.value.copper / size.wealth_points));
  const auto sold = [](const Build& build) {
    return build.budgets.money.total - starting_money(build).copper;
  };
  return points + ceil_div(less_spent(&Budgets::money) + fall(sold(after), sold(before)), point_price);
}

}  // namespace muster::swords
