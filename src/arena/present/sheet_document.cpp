#include "arena/files/base64.hpp"
#include "arena/odds.hpp"
#include "arena/portraits/portrait.hpp"
#include "arena/present/listings.hpp"
#include "arena/present/sheet.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

std::string subtitle(const Build& build) {
  std::string text = build.rules.row(build.gender).name;
  if (build.race) text += " " + build.race->name;
  if (build.vocation) text += " " + build.vocation->name;
  if (!build.race) return text;
  const int city = home_city_index(*build.race, build.choices.state, build.dice);
  return say("{} of {}, {}", text, build.race->cities[city], build.race->province);
}

Section vitals(const Build& build) {
  const Derived derived = derive(build.attributes(), *build.vocation);
  const int shown = health_while_creating(*build.roll, build.dice);
  Tiles tiles{{{"Health", std::to_string(build.health()),
                shown == build.health() ? "" : say("{} while creating", shown)},
               {"Fatigue", std::to_string(derived.fatigue)}}};
  if (build.vocation->casts_spells()) {
    tiles.facts.push_back({"Spell points", std::to_string(derived.spell_points),
                           build.vocation->starts_drained ? "starts at 0" : ""});
  }
  tiles.facts.push_back({"Gold", std::to_string(build.roll->gold)});
  tiles.facts.push_back({"Experience", std::to_string(starting_experience),
                         say("level 2 at {}", build.vocation->level_2_experience)});
  return {"Level 1", {std::move(tiles)}};
}

Section equipment(const Build& build) {
  const Class& vocation = *build.vocation;
  const Weapon& weapon = build.rules.starting_weapon(vocation);
  std::vector<std::string> spells;
  for (const Spell& spell : build.rules.spells) {
    if (vocation.casts_spells()) spells.push_back(spell.name);
  }
  return {"Equipment",
          {Facts{{{"Weapon", weapon.name, say("damage {}, {} kg", weapon.damage, decimal_text(weapon.kilos))},
                  {"Spells", join(spells)},
                  {"Weapons allowed", allowed_text(vocation.weapons)},
                  {"Armour allowed", allowed_text(vocation.armour)},
                  {"Shields allowed", allowed_text(vocation.shields)}}}},
          Section::Width::half};
}

Section traits(const Build& build) {
  Facts facts;
  if (build.race) facts.facts.push_back({build.race->name, build.race->trait});
  if (build.vocation) facts.facts.push_back({build.vocation->name, abilities_text(*build.vocation)});
  return {"Traits", {std::move(facts)}, Section::Width::half};
}

std::string footer(const Build& build) {
  const Report report = check(build);
  std::string text = say("The Elder Scrolls: Arena, {}.", report.rules_text);
  if (build.roll) text += say(" State {}, {}.", build.choices.state, Count{build.choices.rerolls, "reroll"});
  if (!report.valid()) text += " Not finished: " + report.errors.front().message;
  return text;
}

}  // namespace

Grid attributes_grid(const Build& build) {
  const Attributes values = build.attributes();
  const Derived derived = derive(values, *build.vocation);
  Grid grid{.columns = {{"Attribute"}, {"Value", true}, {"Rolled", true}, {"Bonus", true}, {"Effect"}}};
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const int bonus = build.choices.bonus[at];
    grid.rows.push_back({build.rules.attribute(at).name, std::to_string(values[at]),
                         std::to_string(build.roll->attributes[at]),
                         bonus == 0 ? "" : say("{}", Signed{bonus}), effect_text(at, derived)});
  }
  return grid;
}

std::string effect_text(std::size_t attribute, const Derived& derived) {
  switch (attribute) {
    case strength:
      return say("Damage {}, carries {} kg", Signed{derived.damage}, derived.max_kilos);
    case intelligence:
      return derived.spell_points == 0 ? "" : say("{}", Count{derived.spell_points, "spell point"});
    case willpower:
      return say("Magic defence {}", Signed{derived.magic_defence});
    case agility:
      return say("To hit and defend {}", Signed{derived.agility});
    case endurance:
      return say("Health and healing {}", Signed{derived.health});
    case personality:
      return say("Charisma {}", Signed{derived.charisma});
    default:
      return {};
  }
}

std::string standing_text(const Build& build) {
  const Standing standing = standing_of(*build.roll, build.race->base(build.gender), build.dice);
  return say("This roll totals {} with its bonus points, which beats {} {}", standing.total,
             standing.beats.text(), standing.beats.text().ends_with('%') ? "of rolls" : "rolls");
}

std::string png_picture_html(std::string_view data_url) {
  constexpr std::string_view prefix = "data:image/png;base64,";
  if (!data_url.starts_with(prefix) || !from_base64(data_url.substr(prefix.size()))) return {};
  return say(R"(<img alt="Portrait" src="{}">)", data_url);
}

Document sheet_document(const Build& build) {
  const std::string_view name = trim(build.choices.name);
  Document document{.title = std::string(name.empty() ? "Unnamed character" : name),
                    .subtitle = subtitle(build),
                    .footer = footer(build)};
  if (build.race) {
    document.picture_html = portrait_svg(static_cast<int>(build.choices.race.id->index),
                                         build.gender == Gender::female, build.face());
  }
  if (build.roll) {
    document.sections.push_back(vitals(build));
    document.sections.push_back({"Attributes", {attributes_grid(build), Note{standing_text(build) + "."}}});
  }
  if (build.vocation) document.sections.push_back(equipment(build));
  document.sections.push_back(traits(build));
  document.sections.push_back({"Notes", {Note{build.choices.notes}}});
  return document;
}

}  // namespace muster::arena
