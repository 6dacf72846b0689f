// PCP, class, attributes and assets.
#include <numeric>

#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/spending.hpp"
#include "swords/assist/plan/plan.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/stats.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

constexpr Amount most_new_assets = 20;
/// What a player's own gear should leave of the money, for its ammunition and for clothes.
constexpr Money spare_money{10 * copper_per_silver};

template <class Row>
Amount share_of(const std::vector<Rated<Row>>& shares, Id<Row> id, Amount otherwise) {
  const auto found = std::ranges::find(shares, id, &Rated<Row>::id);
  return found == shares.end() ? otherwise : found->amount;
}

Amount pcp_for(const SocialClass& social_class) { return pcp_required(social_class, social_class); }

/// The lowest class is the default, and so no choice until a free boon is picked from it.
bool class_is_open(const Build& build) {
  const Choices& choices = build.choices;
  return &build.social_class == &build.tables.classes[build.tables.lowest_class()] &&
         &build.wealth == &build.social_class && choices.class_boons.empty() &&
         !choices.social_class.unknown && !choices.wealth.unknown;
}

class PcpSpender {
 public:
  explicit PcpSpender(Spending& spending)
      : spending_(spending),
        tables_(spending.tables),
        build_(spending.draft.build()),
        needs_(build_.rules, build_.choices),
        pcp_(build_.choices.pcp),
        open_class_(class_is_open(build_)) {}

  void spend() {
    Amount& wealth = pcp_[category::wealth.index];
    if (!open_class_) wealth = std::min(wealth, build_.budgets.social_class.spent);
    pay_for_choices();
    pay_for_basics();
    share_out(open_class_);
    const SocialClass* social_class = open_class_ ? best_class() : nullptr;
    if (social_class) wealth = pcp_for(*social_class);
    share_out(false);

    Choices& choices = spending_.draft.change();
    choices.pcp = pcp_;
    if (social_class) choices.social_class = choices.wealth = {tables_.classes.id_of(*social_class)};
  }

 private:
  Amount left() const { return build_.power_level.pcp - std::reduce(pcp_.begin(), pcp_.end()); }
  Amount most(Id<Category> id) const {
    return std::min(build_.power_level.max_per_category, pcp_[id.index] + left());
  }

  /// Raises a category until it is `enough`, or as far as it can go.
  template <class Enough>
  void raise(Id<Category> id, Enough enough) {
    const Amount limit = most(id);
    for (Amount& pcp = pcp_[id.index]; pcp < limit && !enough(pcp);) ++pcp;
  }

  /// More PCP can lower the cap on banes, and under house rules might buy less of anything.
  bool gains_from_more(Id<Category> id, Amount pcp) {
    if (!is_planned(id)) return true;
    const Amount before = needs_.shortfall(id, pcp);
    return needs_.shortfall(id, pcp + 1) <= before &&
           (id != category::boons_banes || perk_points(needs_.build()).excess() == 0);
  }

  void pay_for_choices() {
    for (const Category& category : tables_.categories) {
      const Id<Category> id = tables_.categories.id_of(category);
      raise(id, [&](Amount pcp) {
        return pcp >= category.minimum() &&
               (id == category::boons_banes ? needs_.beyond_banes(pcp) : needs_.shortfall(id, pcp)) == 0;
      });
    }
  }

  /// A first school level with the proficiencies needed, few banes, and a class that pays for the gear and
  /// that the role could be born to.
  void pay_for_basics() {
    if (const Amount spent = build_.budgets.money.spent; open_class_ && spent > 0) {
      raise(category::wealth, [&](Amount /*pcp*/) {
        const SocialClass* social_class = best_class();
        return social_class && social_class->money.copper >= spent + spare_money.copper;
      });
    }
    if (const School* school = build_.school ? build_.school : cheapest_school(build_)) {
      const Amount count = needed_proficiencies(build_, spending_.role);
      const Amount level = std::max({Amount{1}, tables_.school_levels.lowest, build_.choices.school_level});
      const Amount basics =
          school->cost + training_cost(build_, *school, {count, count}) + school_level_cost(tables_, level);
      raise(category::proficiencies,
            [&](Amount pcp) { return tables_.categories[category::proficiencies].gives(pcp) >= basics; });
    }
    raise(category::boons_banes, [&](Amount pcp) {
      return needs_.shortfall(category::boons_banes, pcp) <= spending_.bearable_banes ||
             !gains_from_more(category::boons_banes, pcp);
    });
    if (!open_class_ || spending_.role.classes.empty()) return;
    Amount lowest = build_.power_level.pcp / 3;
    for (const Id<SocialClass> id : spending_.role.classes)
      lowest = std::min(lowest, pcp_for(tables_.classes[id]));
    raise(category::wealth, [&](Amount pcp) { return pcp >= lowest; });
  }

  void share_out(bool with_wealth) {
    const Amount unwanted = std::max<Amount>(0, build_.power_level.pcp - spending_.role.most.pcp);
    if (left() <= unwanted) return;
    std::vector<Amount> shares;
    for (const Category& category : tables_.categories) {
      const Id<Category> id = tables_.categories.id_of(category);
      const Amount usual = is_planned(id) && id != category::race ? Role::usual_share : 0;
      shares.push_back(spending_.varied(share_of(spending_.role.pcp, id, usual)));
    }
    Amount& wealth_share = shares[category::wealth.index];
    if (!with_wealth) wealth_share = closed;
    Amount highest_class = spending_.role.classes.empty() ? limits::quantity : 0;
    for (const Id<SocialClass> id : spending_.role.classes)
      highest_class = std::max(highest_class, pcp_for(tables_.classes[id]));

    while (left() > unwanted) {
      if (pcp_[category::wealth.index] >= highest_class) wealth_share = std::min<Amount>(wealth_share, 0);
      const std::optional<std::size_t> next = furthest_behind(shares, pcp_);
      if (!next) return;
      if (pcp_[*next] < most({*next}) && gains_from_more({*next}, pcp_[*next]))
        ++pcp_[*next];
      else
        shares[*next] = closed;
    }
  }

  /// The dearest that the PCP pay for, and among equals one that suits the role.
  const SocialClass* best_class() const {
    const auto rank = [&](const SocialClass& row) {
      return std::pair(pcp_for(row), contains(spending_.role.classes, tables_.classes.id_of(row)));
    };
    const SocialClass* best = nullptr;
    for (const SocialClass& row : tables_.classes) {
      if (pcp_for(row) <= pcp_[category::wealth.index] && (!best || rank(row) > rank(*best))) best = &row;
    }
    return best;
  }

  Spending& spending_;
  const Tables& tables_;
  const Build& build_;
  Needs needs_;
  std::vector<Amount> pcp_;
  bool open_class_;
};

}  // namespace

void spend_pcp(Spending& spending) { PcpSpender(spending).spend(); }

void spend_attribute_points(Spending& spending) {
  const Tables& tables = spending.tables;
  std::vector<Amount> shares;
  for (const Attribute& attribute : tables.attributes) {
    shares.push_back(spending.varied(share_of(spending.role.attributes, tables.attributes.id_of(attribute),
                                              attribute.magic ? 0 : Role::usual_share)));
  }
  const Build& build = spending.draft.build();
  const Budget& budget = build.budgets.attributes;
  Amount left = std::min(budget.total, spending.role.most.attribute_points) - budget.spent;
  const Stats before = stats_of(build);
  const std::vector<Amount> bought = build.choices.attributes;
  std::vector<Amount>& levels = spending.draft.change().attributes;
  const auto raise = [&](std::size_t at) {
    const Attribute& attribute = tables.attributes[{at}];
    const Amount cost =
        attribute_cost(tables, attribute, levels[at] + 1) - attribute_cost(tables, attribute, levels[at]);
    if (levels[at] >= tables.numbers.attribute_max || cost > left) return false;
    ++levels[at];
    left -= cost;
    return true;
  };
  // Raises whichever is furthest behind its share, until `enough`.
  const auto raise_by = [&](std::vector<Amount> open, const auto& enough) {
    while (const std::optional<std::size_t> next = furthest_behind(open, levels)) {
      if (enough()) return;
      if (!raise(*next)) open[*next] = closed;
    }
  };

  for (std::size_t at = 0; at < levels.size(); ++at) {
    const auto is_infirm = [&] { return before.attributes[at] + levels[at] - bought[at] < least_attribute; };
    for (bool raised = !tables.attributes[{at}].magic; raised && is_infirm();) raised = raise(at);
  }
  std::vector<Amount> physical(shares.size(), closed);
  for (const Id<Attribute> id : {attribute::strength, attribute::agility, attribute::endurance})
    physical[id.index] = shares[id.index];
  // The build borrows the choices, so its stats follow the levels.
  raise_by(physical, [&] { return stats_of(build)[derived::mobility] > least_mobility; });
  raise_by(shares, [] { return false; });
}

Asset& add_asset(Spending& spending, const AssetSize& size) {
  Asset asset{.size = {spending.tables.assets.id_of(size)}, .name = spending.detail_for(size)};
  return spending.draft.change().assets.emplace_back(std::move(asset));
}

void spend_wealth_points(Spending& spending) {
  Amount left = spending.draft.build().budgets.wealth_points.left();
  for (Amount added = 0; added < most_new_assets; ++added) {
    const AssetSize* largest = nullptr;
    for (const AssetSize& size : spending.tables.assets) {
      if (size.wealth_points <= left && (!largest || size.wealth_points > largest->wealth_points))
        largest = &size;
    }
    if (!largest) return;
    left -= largest->wealth_points;
    add_asset(spending, *largest);
  }
}

}  // namespace muster::swords
