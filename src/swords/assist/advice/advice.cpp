#include "swords/assist/advice/advice.hpp"

#include "core/text.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t weapons_advised = 3;
constexpr double gain_worth_a_mention = 0.01;

/// Those that are as likely to be wounded as any.
std::string weakest_text(const Matchup& matchup, std::span<const double> chances) {
  if (chances.empty()) return {};
  const double highest = std::ranges::max(chances);
  std::vector<std::string> names;
  for (std::size_t at = 0; at < chances.size(); ++at) {
    if (highest > 0 && chances[at] > highest - 1e-9)
      names.push_back(fold(matchup.taken->defender->tables->hit_locations[{at}].name));
  }
  constexpr std::size_t named = 4;
  if (names.size() > named + 1) {
    const std::size_t more = names.size() - named;
    names.resize(named);
    names.push_back(say("and {} more", more));
  }
  return join(names);
}

std::vector<std::string> bought_names(const Tables& tables, const KitPlan& kit) {
  std::vector<std::string> names;
  names.reserve(kit.bought.size());
  for (const Id<Item> id : kit.bought) names.push_back(tables.items[id].name);
  return names;
}

std::string gives_text(const Prospect& prospect) {
  if (!prospect.changes.empty()) return join(prospect.changes);
  return prospect.changes_with_two.empty() ? "Only its tests"
                                           : "With two: " + join(prospect.changes_with_two);
}

Section matchup_section(const Matchup& matchup) {
  Facts facts{{{"They have", matchup.foe->about}}};
  const auto add = [&](std::string label, const std::optional<Aimed>& blow) {
    if (blow)
      facts.facts.push_back({std::move(label), attack_text(*blow),
                             say("{}; damage {}", dice_text(*blow), damage_text(blow->terms.strike))});
  };
  add("Your best", matchup.dealt);
  add("Their best", matchup.taken);
  facts.facts.push_back({"Your weakest", weakest_text(matchup, matchup.weak_spots())});
  std::vector<std::string> uncounted;
  for (const std::optional<Aimed>* blow : {&matchup.dealt, &matchup.taken}) {
    for (std::string& name : *blow ? uncounted_in(**blow) : std::vector<std::string>()) {
      if (std::ranges::count(uncounted, name) == 0) uncounted.push_back(std::move(name));
    }
  }
  if (!uncounted.empty()) facts.facts.push_back({"Not counted", join(uncounted)});
  return {matchup.foe->fighter.name.empty() ? "The other" : matchup.foe->fighter.name,
          {Prose{matchup_sentence(matchup)}, std::move(facts)}};
}

}  // namespace

std::string matchup_sentence(const Matchup& matchup) {
  return say("Against {}, {}, and {}.", matchup.foe->called,
             matchup.dealt ? say("you wound in {} of blows", percent_text(matchup.to_wound()))
                           : "you have no melee weapon",
             matchup.taken ? say("are wounded in {}", percent_text(matchup.to_be_wounded()))
                           : "they have no melee weapon");
}

Json matchup_json(const Matchup& matchup) {
  const std::vector<double> chances = matchup.weak_spots();
  Json spots = Json::object();
  for (std::size_t at = 0; at < chances.size(); ++at)
    spots.add(matchup.taken->defender->tables->hit_locations[{at}].id, chances[at]);
  const auto blow = [](const std::optional<Aimed>& aimed) { return aimed ? blow_json(*aimed) : Json(); };
  return Json()
      .add_if_any("role", matchup.foe->role)
      .add("name", matchup.foe->fighter.name)
      .add("about", matchup.foe->about)
      .add("sentence", matchup_sentence(matchup))
      .add_if_any("dealt", blow(matchup.dealt))
      .add_if_any("taken", blow(matchup.taken))
      .add("weakest", weakest_text(matchup, chances))
      .add("spots", std::move(spots));
}

Json prospects_json(std::span<const Prospect> prospects) {
  Json json = Json::object();
  for (const Prospect& prospect : prospects) {
    json.add(prospect.field, Json()
                                 .add("line", prospect.line())
                                 .add("changes", prospect.changes)
                                 .add("odds", prospect.odds)
                                 .add("to_wound", prospect.to_wound)
                                 .add("to_be_wounded", prospect.to_be_wounded)
                                 .add_if_any("serves", prospect.serves)
                                 .add_if_any("rounded", prospect.rounded));
  }
  return json;
}

Json wares_json(std::span<const Ware> wares) {
  return json_list(wares, [](const Ware& ware) {
    return Json()
        .add("id", ware.item->id)
        .add("gain", ware.gain())
        .add("line", ware.line())
        .add_if_any("replaces", ware.replaces);
  });
}

Advice::Advice(const Play& play, std::span<const Foe> foes)
    : now_(play), foe_(usual_foe(foes)), kit_(plan_kit(play, foes, {})) {
  for (const Foe& foe : foes) matchups_.emplace_back(now_.fighter, foe);
  const bool at_creation = play.history.empty() && !play.created().choices.condition;
  for (const ProspectGroup group : {ProspectGroup::attributes, ProspectGroup::school_level,
                                    ProspectGroup::boons, ProspectGroup::talents}) {
    for (Prospect& prospect : prospects_of(now_, &foe_, group, at_creation)) {
      const auto talent =
          group == ProspectGroup::talents ? now_.build.tables.talents.find(prospect.name) : std::nullopt;
      if (!talent ||
          talent_option(now_.build, now_.sheet.standing.stats, now_.build.tables.talents[*talent]).enabled())
        prospects_.push_back(std::move(prospect));
    }
  }
  for (Ware& ware : rank_wares(now_, foe_)) {
    const bool is_affordable = ware.item->price && *ware.item->price <= play.purse;
    if (ware.item->is_weapon() && is_affordable && ware.gain() >= gain_worth_a_mention &&
        weapons_.size() < weapons_advised)
      weapons_.push_back(std::move(ware));
  }
}

Json Advice::json() const {
  return Json()
      .add("matchups", json_list(matchups_, matchup_json))
      .add("against", foe_.fighter.name)
      .add("next", prospects_json(prospects_))
      .add("weapons", wares_json(weapons_))
      .add("kit", Json()
                      .add("buy", bought_names(now_.build.tables, kit_))
                      .add("before", kit_.before)
                      .add("after", kit_.after)
                      .add("proved", kit_.is_proved))
      .add("left_out", left_out_text)
      .add("assumptions", assumptions_of(now_.fighter.options));
}

Document Advice::page() const {
  Document page{.title = now_.fighter.name.empty() ? "Unnamed character" : now_.fighter.name,
                .subtitle = "Muster's advice"};
  for (const Matchup& matchup : matchups_) page.sections.push_back(matchup_section(matchup));
  Grid next{.columns = {{"One more"}, {"Gives"}, {"Odds"}, {"Half a point lost in"}}};
  for (const Prospect& prospect : prospects_)
    next.rows.push_back(
        {prospect.name, gives_text(prospect), join(prospect.odds, "; "), join(prospect.rounded)});
  page.sections.push_back({"What the next point buys", {std::move(next)}});
  Facts gear;
  for (const Ware& ware : weapons_)
    gear.facts.push_back({ware.item->name, ware.line(), to_text(ware.item->price.value_or(Money{}))});
  if (kit_.changes_anything()) {
    gear.facts.push_back({"Armour",
                          say("Wounded {} (now {}), over all zones and foes", fine_percent_text(kit_.after),
                              fine_percent_text(kit_.before)),
                          "`muster kit` has the list"});
  }
  if (gear.facts.empty()) gear.facts.push_back({"For this purse", "Nothing does better."});
  page.sections.push_back({"Better gear, against " + foe_.called, {std::move(gear)}});
  page.footer = say("{} Muster's assumptions, which house rules can change: {}", left_out_text,
                    join(assumptions_of(now_.fighter.options), " "));
  return page;
}

}  // namespace muster::swords
