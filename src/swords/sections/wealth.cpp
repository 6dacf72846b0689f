#include "swords/sections/wealth.hpp"

#include "core/text.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

Amount scaled(const Build& build, Amount amount, std::vector<Amount> Perk::* percentages) {
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    const std::vector<Amount>& by_rank = owned_perk.perk->*percentages;
    if (!by_rank.empty() && owned_perk.rank() > 0)
      amount = std::min(amount * at_level(by_rank, owned_perk.rank()) / 100, price_limit.copper);
  }
  return amount;
}

Option pair_option(const Build& build, std::string_view id, const SocialClass& social_class,
                   const SocialClass& wealth) {
  const Amount required = pcp_required(social_class, wealth);
  const Amount pcp = build.pcp(category::wealth);
  const std::string& category_name = build.name_of(category::wealth);
  if (social_class.level == wealth.level)
    return {id, required - pcp,
            Message("{} needs {} PCP in {}; you have {}.", social_class.name, required, category_name, pcp)};
  return {id, required - pcp,
          Message("{} with {} wealth needs {} PCP in {}; you have {}. An equal class and wealth cost less.",
                  social_class.name, wealth.name, required, category_name, pcp)};
}

Message picks_reason(const SocialClass& social_class) {
  return Message("{} has {}. Remove one to pick another.", social_class.name,
                 Count{social_class.picks, "free boon"});
}

void check_class_boons(const Build& build, Report& report) {
  const SocialClass& social_class = build.social_class;
  const auto error = [&](std::string_view code, std::string message) {
    report.error("wealth", code, "class_boons", std::move(message));
  };
  std::vector<Id<Perk>> seen;
  for (const Ref<Perk>& pick : build.choices.class_boons) {
    if (report_unknown(report, "wealth", "class_boons", pick)) continue;
    if (!build.tables.boons[*pick].ban.empty()) continue;
    const std::string& name = build.tables.boons[*pick].name;
    if (std::ranges::count(social_class.free_boons, *pick, &Rated<Perk>::id) == 0) {
      std::vector<std::string> offers;
      offers.reserve(social_class.free_boons.size());
      for (const Rated<Perk>& offer : social_class.free_boons)
        offers.push_back(build.tables.boons[offer.id].name);
      error("locked", say("{} does not offer {} free. It offers {}.", social_class.name, name,
                          offers.empty() ? "none" : either(offers)));
    } else if (std::ranges::count(seen, *pick) > 0) {
      error("repeated", say("{} is picked twice. The free boons must differ.", name));
    } else {
      seen.push_back(*pick);
      if (std::ssize(seen) > social_class.picks)
        error("too_many", say("{} is one too many. {}", name, picks_reason(social_class).text()));
    }
  }
  if (const Amount unused = social_class.picks - std::ssize(seen); unused > 0)
    report.warning("wealth", "unused_pick", "class_boons",
                   say("{} still has {} for you to pick.", social_class.name, Count{unused, "free boon"}));
}

void add_class_fields(const Build& build, Fields& fields) {
  const auto add = [&](std::string_view name, std::string_view chosen, const SocialClass* social_class,
                       const SocialClass* wealth) {
    ChoiceField& field = fields.add_choice({name}, chosen);
    field.options.reserve(build.tables.classes.size());
    for (const SocialClass& row : build.tables.classes)
      field.options.push_back(
          pair_option(build, row.id, social_class ? *social_class : row, wealth ? *wealth : row));
  };
  add("social_class", build.social_class.id, nullptr, &build.wealth);
  add("wealth", build.wealth.id, &build.social_class, nullptr);
  add("class_and_wealth", &build.social_class == &build.wealth ? std::string_view(build.wealth.id) : "",
      nullptr, nullptr);

  ChoiceField& picks = fields.add_choice({"class_boons"});
  picks.slots = build.social_class.picks;
  picks.slots_reason = picks_reason(build.social_class);
  for (const Ref<Perk>& pick : build.choices.class_boons)
    picks.chosen.push_back(pick ? build.tables.boons[*pick].id : pick.unknown->typed);
  for (const Rated<Perk>& offer : build.social_class.free_boons)
    picks.options.push_back({build.tables.boons[offer.id].id});
}

void add_asset_fields(const Build& build, const AssetSize& size, Fields& fields) {
  Amount count = 0;
  Amount bought = 0;
  for (const Asset& asset : build.choices.assets) {
    if (asset.size != build.tables.assets.id_of(size)) continue;
    ++count;
    bought += asset.bought ? 1 : 0;
  }
  const Amount room = static_cast<Amount>(limits::list_entries) - std::ssize(build.choices.assets);
  const Message list_full("A list holds at most {} entries.", limits::list_entries);

  const Amount points_left = build.budgets.wealth_points.left();
  const Amount more = floor_div(points_left, size.wealth_points);
  const Message no_points(
      "A {} asset costs {}, which is {} more than you have. Raise your wealth, or buy one with money.",
      size.id, Count{size.wealth_points, "wealth point"}, (more + 1) * size.wealth_points - points_left);
  NumberField& assets = fields.add_number({"assets", size.id}, count, bought, count + std::min(more, room),
                                          more > room ? list_full : no_points);
  if (bought > 0)
    assets.min_reason = Message("You bought {} with money. Lower the number bought instead.", bought);

  const NumberField buyable =
      purchase_field(build, {"bought_assets", size.id}, size.name, bought, asset_price(build.tables, size));
  const bool fills_list = buyable.max > bought + room;
  fields.add_number(buyable.name, bought, 0, fills_list ? bought + room : buyable.max,
                    fills_list ? list_full : buyable.reason);
}

}  // namespace

Amount pcp_required(const SocialClass& social_class, const SocialClass& wealth) {
  return social_class.level == wealth.level ? wealth.level
                                            : ceil_div(social_class.level + wealth.level, 2) + 2;
}

Money starting_money(const Build& build) {
  return {scaled(build, build.wealth.money.copper, &Perk::money_percent)};
}

Money asset_price(const Tables& tables, const AssetSize& size) {
  return {ceil_div(size.value.copper * tables.numbers.asset_price_percent, 100)};
}

void tally_class(const Build& build, Budget& budget) {
  budget.total = build.pcp(category::wealth);
  budget.spent = pcp_required(build.social_class, build.wealth);
}

void tally_wealth_points(const Build& build, Budget& budget) {
  budget.total = scaled(build, build.wealth.wealth_points, &Perk::wealth_points_percent);
  for (const Asset& asset : build.choices.assets) {
    if (asset.size && !asset.bought) budget.spent += build.tables.assets[*asset.size].wealth_points;
  }
}

void check_wealth(const Build& build, Report& report) {
  report_unknown(report, "wealth", "social_class", build.choices.social_class);
  report_unknown(report, "wealth", "wealth", build.choices.wealth);
  const Budget& pcp = build.budgets.social_class;
  if (pcp.left() < 0)
    report.overspent("wealth", pcp.left(),
                     pair_option(build, "", build.social_class, build.wealth).reason.text());
  if (pcp.left() > 0) {
    report.unspent(
        "wealth", pcp.left(),
        say("Your class and wealth need {} PCP, and {} has {}. Raise them, or move {} PCP elsewhere.",
            pcp.spent, build.name_of(category::wealth), pcp.total, pcp.left()));
  }
  check_class_boons(build, report);

  const std::vector<Asset>& assets = build.choices.assets;
  for (std::size_t at = 0; at < assets.size(); ++at)
    report_unknown(report, "wealth", "assets", at, assets[at].size);
  if (const Budget& points = build.budgets.wealth_points; points.left() < 0) {
    report.overspent("wealth", points.left(),
                     say("The assets cost {} and you have {}: {} too many. Drop one, buy it with money, or "
                         "raise your wealth.",
                         Count{points.spent, "wealth point"}, points.total, -points.left()));
    // The section has two budgets, so this one says which it is about.
    report.errors.back().field = "assets";
  }
}

void add_wealth_fields(const Build& build, Fields& fields) {
  add_class_fields(build, fields);
  for (const AssetSize& size : build.tables.assets) add_asset_fields(build, size, fields);
}

}  // namespace muster::swords
