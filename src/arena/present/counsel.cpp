#include "arena/present/counsel.hpp"

#include <algorithm>
#include <cmath>

#include "arena/counsel.hpp"
#include "arena/levels.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

std::vector<std::string> suited_names(const Build& build) {
  std::vector<std::string> names;
  names.reserve(build.vocation->suits.size());
  for (const std::size_t at : build.vocation->suits) names.push_back(build.rules.attribute(at).name);
  return names;
}

std::string basis_text(const Build& build) {
  const std::vector<std::string> names = suited_names(build);
  return say("Muster's advice: a {} needs {} most, then {} and {}. It leaves out what a race resists.",
             build.vocation->name, names[0], names[1], names[2]);
}

std::string origin_name(const Build& build, const Origin& origin) {
  return say("{} {}", origin.race->name, fold(build.rules.row(origin.gender).name));
}

std::string origin_line(const Build& build, const Origin& origin, std::size_t of) {
  return origin.place == 1 ? say("The best for a {}", build.vocation->name)
                           : say("Number {} of {} for a {}", origin.place, of, build.vocation->name);
}

struct Card {
  std::string pick;
  std::string stop;
  std::string rerolls;
  std::string spend;
};

/// For the race that is chosen, or else the best.
Card card_of(const Build& build) {
  const Origin origin =
      build.race ? Origin{build.race, build.gender} : ranked_origins(build.rules, *build.vocation).front();
  const StoppingRule rule = stopping_rule(build.rules, *build.vocation, origin.race->base(origin.gender));
  const std::vector<std::string> names = suited_names(build);
  return {say("{}, {}, from {} ({}).", build.vocation->name, fold(build.rules.row(origin.gender).name),
              origin.race->province, origin.race->name),
          say("When {} + bonus points come to {} or more.", join(names, " + "), rule.least_sum),
          say("About {}: {} of the real game's rolls are that good.",
              std::lround(rule.chance.expected_rerolls()), rule.chance.text()),
          say("Half on {}, a third on {}, and the rest on {}.", names[0], names[1], names[2])};
}

std::string judgement_text(const Build& build, const Judgement& judgement) {
  return say("{} {} of rolls are better for a {}.", judgement.keep ? "Keep it." : "Roll again.",
             judgement.better.text(), build.vocation->name);
}

int level_within(const Build& build, int level) {
  return std::max(build.level(), std::min(level, highest_level));
}

std::vector<Fact> ahead_facts(const Build& build, int level) {
  const std::array outlooks{outlook_at(build, level, Fortune::usual),
                            outlook_at(build, level, Fortune::worst),
                            outlook_at(build, level, Fortune::best)};
  std::vector<Fact> facts;
  const auto add = [&](const std::string& label, auto figure) {
    const auto least = figure(outlooks[1]), most = figure(outlooks[2]);
    facts.push_back(
        {label, std::to_string(figure(outlooks[0])), least == most ? "" : say("{} to {}", least, most)});
  };
  if (level > 1)
    facts.push_back(
        {"Experience", rounded_text(static_cast<double>(experience_for(*build.vocation, level)))});
  if (outlooks[0].health)
    add("Health", [](const Outlook& outlook) { return std::lround(outlook.health.value_or(0)); });
  const auto derived = [&](int Derived::* figure) {
    return
        [&, figure](const Outlook& outlook) { return derive(outlook.attributes, *build.vocation).*figure; };
  };
  if (build.vocation->spell_point_quarters > 0) add("Spell points", derived(&Derived::spell_points));
  add("Damage", derived(&Derived::damage));
  add("To hit", derived(&Derived::agility));
  const Attributes now = build.attributes();
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (outlooks[2].attributes[at] != now[at] || std::ranges::count(build.vocation->suits, at) > 0)
      add(build.rules.attribute(at).name, [at](const Outlook& outlook) { return outlook.attributes[at]; });
  }
  return facts;
}

}  // namespace

Json counsel_json(const Build& build, int level) {
  if (!build.vocation) return Json::object();
  const std::vector<Origin> origins = ranked_origins(build.rules, *build.vocation);
  const auto origin_json = [&](const Origin& origin) {
    return Json()
        .add("race", origin.race->id)
        .add("gender", build.rules.row(origin.gender).id)
        .add("place", origin.place)
        .add("text", origin_line(build, origin, origins.size()));
  };
  const auto [pick, stop, rerolls, spend] = card_of(build);
  Json json =
      Json()
          .add("basis", basis_text(build))
          .add("origins", json_list(origins, origin_json))
          .add("card",
               Json().add("pick", pick).add("stop", stop).add("rerolls", rerolls).add("spend", spend));
  if (!build.roll) return json;
  if (!build.saved()) {
    const Judgement judgement = judge_roll(build);
    json.add("roll", Json()
                         .add("keep", judgement.keep)
                         .add("better", judgement.better.probability())
                         .add("text", judgement_text(build, judgement)));
  }
  level = level_within(build, level);
  const auto fact_json = [](const Fact& fact) {
    return Json().add("label", fact.label).add("value", fact.value).add("note", fact.note);
  };
  return std::move(json).add("ahead", Json()
                                          .add("lowest", build.level())
                                          .add("highest", std::max(highest_level, build.level()))
                                          .add("level", level)
                                          .add("figures", json_list(ahead_facts(build, level), fact_json)));
}

Document counsel_page(const Build& build, int level) {
  Document page{.title = build.choices.name.empty() ? "Unnamed character" : build.choices.name,
                .subtitle = "Muster's advice"};
  if (!build.vocation) {
    page.footer = "Choose a class first.";
    return page;
  }
  if (build.roll && !build.saved())
    page.sections.push_back({"This roll", {Prose{judgement_text(build, judge_roll(build))}}});
  Grid origins{.columns = {{"Place", true}, {"Race and gender"}, {"Province"}}};
  for (const Origin& origin : ranked_origins(build.rules, *build.vocation))
    origins.rows.push_back({std::to_string(origin.place), origin_name(build, origin), origin.race->province});
  page.sections.push_back({"For a " + build.vocation->name, {std::move(origins)}});
  if (level = level_within(build, level); build.roll)
    page.sections.push_back({say("At level {}, with the points spent to suit the class", level),
                             {Facts{ahead_facts(build, level)}}});
  const auto [pick, stop, rerolls, spend] = card_of(build);
  page.sections.push_back(
      {"In the real game",
       {Facts{{{"Pick", pick}, {"Stop rolling", stop}, {"Rerolls", rerolls}, {"Bonus points", spend}}}}});
  page.footer = basis_text(build);
  return page;
}

}  // namespace muster::arena
