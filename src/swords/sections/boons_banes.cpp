#include "swords/sections/boons_banes.hpp"

#include "core/text.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view section = "boons_banes";

Message cap_reason(const Perk& perk) {
  if (perk.counted()) return Message("{} can be taken at most {}.", perk.name, Count{perk.times, "time"});
  if (perk.ranks() == 1) return Message("{} has only one rank.", perk.name);
  return Message("{} has {} ranks.", perk.name, perk.ranks());
}

Message barred_whatever_else(const Build& build, const Perk& perk) {
  if (perk.in_play_only) return Message("{} comes only in play, not at creation.", perk.name);
  if (build.race && perk.side == Side::banes &&
      std::ranges::count(build.race->forbidden_banes, build.tables.banes.id_of(perk)) > 0)
    return Message("No {} can have {}. Only another race can.", build.race->name, perk.name);
  return {};
}

/// The spec's HighestBoonRankPossibleWithRemaining. House rules may price a higher rank below a lower one.
Amount highest_value(const OwnedPerk& boon, Amount top, Amount points) {
  if (boon.perk->counted())
    return highest_affordable(0, top, points, [&](Amount count) { return boon.cost_at(count); });
  while (top > 0 && boon.cost_at(top) > points) --top;
  return top;
}

void check_details(const OwnedPerk& owned_perk, const std::string& field, Report& report) {
  const Perk& perk = *owned_perk.perk;
  if (!perk.detail) return;
  bool blank = false;
  std::vector<std::string> seen;
  for (const OwnedPerk::Instance& instance : owned_perk.instances) {
    const std::string detail = instance.entry ? fold(instance.entry->detail) : "";
    blank = blank || detail.empty();
    if (detail.empty() || perk.detail != Perk::Detail::distinct) continue;
    if (std::ranges::count(perk.detail_options, detail, fold) == 0) {
      report.error(section, "unknown_id", field,
                   say("{} cannot be {}. It must be {}.", perk.name, in_quotes(instance.entry->detail),
                       either(perk.detail_options)));
    } else if (std::ranges::count(seen, detail) > 0) {
      report.error(section, "repeated", field,
                   say("{} has {} twice. Each must differ.", perk.name, in_quotes(detail)));
    } else {
      seen.push_back(detail);
    }
  }
  if (blank && perk.detail == Perk::Detail::distinct)
    report.warning(section, "missing_detail", field,
                   say("{} needs its detail: {}.", perk.name, either(perk.detail_options)));
}

void check_owned_perk(const Build& build, const OwnedPerk& owned_perk, Report& report) {
  const Perk& perk = *owned_perk.perk;
  if (owned_perk.instances.empty()) return;
  const std::string field = FieldName{key_of(perk.side), perk.id}.text();
  if (owned_perk.rank() > perk.ranks()) {
    report.error(
        section, "above_maximum", field,
        say("{} is at rank {}, and has only {}.", perk.name, owned_perk.rank(), Count{perk.ranks(), "rank"}));
  }
  if (std::ssize(owned_perk.instances) > perk.times) {
    report.error(section, "repeated", field,
                 say("{} is listed {} times, and can be taken at most {}.", perk.name,
                     owned_perk.instances.size(), Count{perk.times, "time"}));
  }
  if (const Message barred = barred_whatever_else(build, perk); !barred.empty())
    report.error(section, "forbidden", field, barred.text());
  for (const Perk* other : perk.excludes) {
    // One error for each pair, at the later of the two.
    if (build.owned_perks.has(*other) && build.owned_perks.find(*other) < &owned_perk)
      report.error(section, "excluded", field,
                   say("{} cannot be taken with {}. Remove one of them.", perk.name, other->name));
  }
  check_details(owned_perk, field, report);
}

/// The spec's CanBuyMoreBoon.
bool can_buy_a_boon(const Build& build, Amount score) {
  return std::ranges::any_of(build.tables.boons, [&](const Perk& boon) {
    const NumberField field = perk_field(build, boon, score);
    return field.value < field.max;
  });
}

/// The spec's totalBnBScore.
Amount score_of(const Build& build, const PerkPoints& points) {
  const Amount penalty = build.rules.options.excess_banes == ExcessBanes::subtract ? points.excess() : 0;
  return points.base + std::min(points.banes, points.cap) - penalty + points.bonus - points.boons;
}

Amount bane_cap(const Tables& tables, Amount base) {
  return tables.numbers.bane_cap + std::max<Amount>(0, -base);
}

/// More PCP can lower the cap on banes, and so give nothing, or even less. With banes past the cap, it is
/// worth advising only where one more is enough.
bool more_pcp_would_help(const Build& build, const PerkPoints& points) {
  const Amount pcp = build.pcp(category::boons_banes);
  if (pcp >= build.power_level.max_per_category) return false;
  PerkPoints raised = points;
  raised.base = build.tables.categories[category::boons_banes].gives(pcp + 1);
  raised.cap = bane_cap(build.tables, raised.base);
  return points.excess() > 0 ? score_of(build, raised) >= 0
                             : score_of(build, raised) > score_of(build, points);
}

/// Only what would raise the score.
std::string score_advice(const Build& build, const PerkPoints& points) {
  const Amount short_by = -score_of(build, points);
  const Amount earnable = points.cap - points.banes;
  std::vector<std::string> ways;
  if (earnable > 0) ways.push_back(say("take banes worth {}", Count{std::min(earnable, short_by), "point"}));
  if (earnable < 0 && build.rules.options.excess_banes == ExcessBanes::subtract)
    ways.push_back(say("drop banes worth {}", Count{std::min(-earnable, short_by), "point"}));
  if (points.boons > 0) ways.emplace_back("drop a boon");
  if (more_pcp_would_help(build, points))
    ways.push_back("add PCP to " + build.name_of(category::boons_banes));
  return (points.spendable() < 0 ? "Banes cannot earn that many. You can " : "You can ") + either(ways);
}

void check_score(const Build& build, Report& report) {
  const PerkPoints points = perk_points(build);
  const Amount score = build.budgets.boons_banes.left();
  if (score < 0)
    report.overspent(
        section, score,
        say("Boons and banes are {} short. {}.", Count{-score, "point"}, score_advice(build, points)));
  if (points.excess() > 0) {
    const bool subtracted = build.rules.options.excess_banes == ExcessBanes::subtract;
    report.warning(
        section, "excess_banes", "",
        say("Your banes are worth {} points, and can earn at most {}. The other {} {}.", points.banes,
            points.cap, points.excess(), subtracted ? "will be taken off your score" : "will earn nothing"));
  }
  if (score > 0 && can_buy_a_boon(build, score))
    report.unspent(section, score, say("You have {} left to spend on boons.", Count{score, "point"}));
}

}  // namespace

Amount bane_points(const Build& build, const Perk& bane, Amount rank) {
  const Amount points = at_level(bane.costs, rank);
  if (bane.full_points_at_wealth.empty()) return points;
  return std::min(points, points * build.wealth.level / at_level(bane.full_points_at_wealth, rank));
}

Amount bane_points(const Build& build, const OwnedPerk& bane) {
  Amount sum = 0;
  Amount highest = 0;
  Amount count = 0;
  for (const OwnedPerk::Instance& instance : bane.instances) {
    if (!instance.earns()) continue;
    const Amount points = bane_points(build, *bane.perk, instance.rank);
    sum += points;
    highest = std::max(highest, points);
    ++count;
  }
  return bane.perk->counted() ? sum : highest + std::max<Amount>(0, count - 1) * bane.perk->extra_cost;
}

PerkPoints perk_points(const Build& build) {
  const Amount base = build.points(category::boons_banes);
  PerkPoints points{.base = base, .cap = bane_cap(build.tables, base)};
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->side == Side::boons)
      points.boons += owned_perk.cost();
    else
      points.banes += bane_points(build, owned_perk);
    if (std::ranges::any_of(owned_perk.instances, &OwnedPerk::Instance::earns))
      points.bonus += owned_perk.perk->bonus_points;
  }
  return points;
}

Message barred_reason(const Build& build, const Perk& perk) {
  for (const Perk* other : perk.excludes) {
    if (build.owned_perks.has(*other))
      return Message("{} cannot be taken with {}. Remove {} first.", perk.name, other->name, other->name);
  }
  return barred_whatever_else(build, perk);
}

NumberField perk_field(const Build& build, const Perk& perk, Amount spendable) {
  const OwnedPerk unowned{&perk};
  const OwnedPerk* held = build.owned_perks.find(perk);
  const OwnedPerk& owned_perk = held ? *held : unowned;
  NumberField field{{key_of(perk.side), perk.id},
                    owned_perk.value(),
                    owned_perk.free_value(),
                    perk.counted() ? perk.times : perk.ranks(),
                    barred_reason(build, perk)};
  if (field.min > 0) field.min_reason = Message("Your race or class gives this much of {} free.", perk.name);
  if (!field.reason.empty()) {
    field.max = field.min;
    return field;
  }
  field.reason = cap_reason(perk);
  if (perk.counted()) {
    const Amount room =
        static_cast<Amount>(limits::list_entries) - std::ssize(build.choices.perks(perk.side));
    if (field.value + room < field.max)
      field.reason = Message("A list holds at most {} entries.", limits::list_entries);
    field.max = std::min(field.max, field.value + room);
  }
  if (perk.side == Side::banes) return field;
  const Amount points = owned_perk.cost() + spendable;
  if (const Amount affordable = std::max(field.min, highest_value(owned_perk, field.max, points));
      affordable < field.max) {
    field.max = affordable;
    field.reason = Message(
        "{}{} needs {} more than you could have, even with all the banes allowed. Drop another boon, or add "
        "PCP to {}.",
        affordable > 0 ? "More of " : "", perk.name,
        Count{owned_perk.cost_at(affordable + 1) - points, "point"}, build.name_of(category::boons_banes));
  }
  return field;
}

void tally_boons_banes(const Build& build, Budget& budget) {
  const PerkPoints points = perk_points(build);
  budget.total = score_of(build, points) + points.boons;
  budget.spent = points.boons;
}

void check_boons_banes(const Build& build, Report& report) {
  for (const Side side : sides) {
    const std::vector<PerkEntry>& entries = build.choices.perks(side);
    for (std::size_t at = 0; at < entries.size(); ++at)
      report_unknown(report, section, key_of(side), at, entries[at].perk);
  }
  for (const OwnedPerk& owned_perk : build.owned_perks) check_owned_perk(build, owned_perk, report);
  check_score(build, report);
}

void add_perk_fields(const Build& build, Fields& fields) {
  const Amount spendable = perk_points(build).spendable();
  for (const Side side : sides) {
    for (const Perk& perk : build.tables.perks(side))
      fields.numbers.push_back(perk_field(build, perk, spendable));
  }
}

}  // namespace muster::swords
