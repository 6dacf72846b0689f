#include <algorithm>

#include "arena/files/base64.hpp"
#include "arena/levels.hpp"
#include "arena/portraits/portrait.hpp"
#include "arena/present/ahead.hpp"
#include "arena/present/listings.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/present/sheet.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

std::string subtitle(const Build& build) {
  std::string text = build.rules.row(build.gender).name;
  if (build.race) text += " " + build.race->name;
  if (build.vocation) text += " " + build.vocation->name;
  const std::optional<int> city = build.home_city();
  if (!city) return text;
  return say("{} of {}, {}", text, build.rules.city_name(*city), build.rules.race_of_city(*city).province);
}

std::string health_note(const Build& build) {
  if (const Recorded* saved = build.saved())
    return saved->current_health == saved->health ? "" : say("{} left", saved->current_health);
  return build.shown_health() == build.health() ? "" : say("{} while creating", *build.shown_health());
}

std::string spell_points_note(const Build& build) {
  if (const Recorded* saved = build.saved())
    return saved->current_spell_points == saved->spell_points ? ""
                                                              : say("{} left", saved->current_spell_points);
  return build.vocation->starts_drained ? "starts at 0" : "";
}

Section vitals(const Build& build) {
  const Derived derived = build.derived();
  Tiles tiles;
  if (build.health()) tiles.facts.push_back({"Health", std::to_string(*build.health()), health_note(build)});
  tiles.facts.push_back({"Fatigue", std::to_string(derived.fatigue)});
  if (build.vocation->casts_spells())
    tiles.facts.push_back({"Spell points", std::to_string(derived.spell_points), spell_points_note(build)});
  if (build.gold()) tiles.facts.push_back({"Gold", std::to_string(*build.gold())});
  const int next = build.level() + 1;
  tiles.facts.push_back(
      {"Experience", std::to_string(build.experience()),
       next > highest_level ? "" : say("level {} at {}", next, experience_for(*build.vocation, next))});
  return {say("Level {}", build.level()), {std::move(tiles), Note{origin_text(build)}}};
}

Fact gear(const Build& build) {
  if (const Recorded* saved = build.saved()) {
    std::vector<std::string> names;
    names.reserve(saved->items.size());
    for (const CarriedItem& item : saved->items)
      names.push_back(item.name + (item.equipped ? " (equipped)" : ""));
    return {"Gear", join(names, "; ")};
  }
  const Weapon& weapon = build.rules.starting_weapon(*build.vocation);
  return {"Weapon", weapon.name, say("damage 1-{}, {} kg", weapon.most_damage, decimal_text(weapon.kilos))};
}

/// Only the game's own files name the spells that a character did not start with.
std::string spells_text(const Build& build) {
  constexpr int first_own_spell = 128;
  std::vector<std::string> names;
  Amount learned = 0;
  Amount made = 0;
  for (const int number : build.spells()) {
    const auto spell = std::ranges::find(build.rules.spells, number, &Spell::number);
    if (spell == build.rules.spells.end()) {
      ++(number < first_own_spell ? learned : made);
    } else {
      names.push_back(spell->name);
    }
  }
  if (learned > 0) names.push_back(say("{} that the save does not name", Count{learned, "spell"}));
  if (made > 0) names.push_back(say("{} of your own making", Count{made, "spell"}));
  return join(names);
}

Section equipment(const Build& build) {
  const Class& vocation = *build.vocation;
  return {"Equipment",
          {Facts{{gear(build),
                  {"Spells", spells_text(build)},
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
  if (build.roll && !build.choices.recorded)
    text += say(" State {}, {}.", build.choices.state, Count{build.choices.rerolls, "reroll"});
  if (!report.valid()) text += " Not finished: " + report.errors.front().message;
  return text;
}

}  // namespace

Grid attributes_grid(const Build& build) {
  const Attributes values = build.attributes();
  const Derived derived = build.derived();
  Grid grid{.columns = {{"Attribute"}, {"Value", true}, {"Rolled", true}, {"Bonus", true}, {"Effect"}}};
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const int bonus = build.choices.bonus[at];
    grid.rows.push_back({build.rules.attribute(at).name, std::to_string(values[at]),
                         build.saved() ? "" : std::to_string(build.roll->attributes[at]),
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

std::string origin_text(const Build& build) {
  if (build.saved()) return "These values were read from a save of the game, and have no roll to replay.";
  if (build.choices.recorded) return "This roll was typed in from the game's screen, and cannot be replayed.";
  std::vector<std::string> sentences;
  const RollLog& log = build.choices.rolls;
  if (const FoundRoll* found = log.found_at(build.choices.rerolls)) {
    sentences.push_back(say("Roll {} was found by a search, on try {}.", found->reroll + 1, found->tries));
  } else if (build.has_searched()) {
    sentences.emplace_back("This roll follows one that a search found.");
  }
  if (log.rolled_as && build.choices.rerolls > 0)
    sentences.push_back(
        say("The class was {} when the rerolls were made.", build.rules.classes[*log.rolled_as].name));
  return join(sentences, " ");
}

std::string standing_text(const Build& build) {
  return standing_text(standing_of(*build.roll, build.race->base(build.gender), build.dice));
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
    document.sections.push_back(
        {"Attributes", {attributes_grid(build), Note{build.saved() ? "" : standing_text(build) + "."}}});
  }
  if (build.vocation) document.sections.push_back(equipment(build));
  document.sections.push_back(traits(build));
  if (build.roll) document.sections.push_back(ahead_section(build));
  document.sections.push_back({"Notes", {Note{build.choices.notes}}});
  return document;
}

}  // namespace muster::arena
