#include "swords/present/origins.hpp"

#include "swords/present/sheet.hpp"
#include "swords/rulebook/read_item.hpp"

namespace muster::swords {

std::string origin_of(const Tables& tables, std::string_view table, const Named& row) {
  return origin_text(tables.origin(table, row.id));
}

std::string origin_of(const Tables& tables, const Possession& possession) {
  const PossessionFigures thing = figures_of(tables, possession);
  if (!thing.item) return "";
  if (possession.own) {
    const auto adopted = adopted_as(tables, possession.other_keys);
    return adopted ? origin_of(tables, "items", tables.items[*adopted]) : std::string(players_own);
  }
  std::string origin = origin_of(tables, "items", *thing.item);
  if (!thing.item->price && thing.price) origin += origin.empty() ? "player's price" : ", player's price";
  return origin;
}

std::string marked(std::string_view name, std::string_view origin) {
  return origin.empty() ? std::string(name) : say("{} [{}]", name, origin);
}

std::string marked(const Tables& tables, const Learned<Talent>& talent) {
  return talent.id ? marked(tables, "talents", tables.talents[*talent.id]) : marked(talent.text, players_own);
}

std::string marked(const Tables& tables, const Learned<Manoeuvre>& manoeuvre) {
  return manoeuvre.id ? marked(tables, "manoeuvres", tables.manoeuvres[*manoeuvre.id])
                      : marked(manoeuvre.text, players_own);
}

Json origins_json(const Build& build) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  Json list = Json::array();
  const auto add = [&](std::string_view name, std::string_view origin) {
    if (!origin.empty()) list.push(Json().add("name", name).add("from", origin));
  };
  const auto add_row = [&](std::string_view table, const Named& row) {
    add(row.name, origin_of(tables, table, row));
  };
  const auto add_learned = [&](std::string_view key, const auto& table, const auto& all) {
    for (const auto& learned : all)
      learned.id ? add_row(key, table[*learned.id]) : add(learned.text, players_own);
  };
  if (build.race) add_row("races", *build.race);
  add_row("classes", build.social_class);
  if (&build.wealth != &build.social_class) add_row("classes", build.wealth);
  if (build.school) add_row("schools", *build.school);
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (!owned_perk.instances.empty()) add_row(key_of(owned_perk.perk->side), *owned_perk.perk);
  }
  for (const SkillLevel& skill : trained_skills(build))
    add(skill.name->label, origin_of(tables, "skills", tables.skills[skill.name->skill]));
  for (const Proficiency& row : tables.proficiencies) {
    if (choices.proficiencies[tables.proficiencies.id_of(row).index] > 0) add_row("proficiencies", row);
  }
  add_learned("talents", tables.talents, choices.talents);
  add_learned("manoeuvres", tables.manoeuvres, choices.superior_manoeuvres);
  add_learned("manoeuvres", tables.manoeuvres, choices.mastery_manoeuvres);
  for (const Art& art : tables.arts) {
    if (choices.arts[tables.arts.id_of(art).index] > 0) add_row("arts", art);
  }
  for (const Possession& possession : choices.inventory) {
    if (possession.quantity > 0) add(figures_of(tables, possession).name, origin_of(tables, possession));
  }
  return list;
}

}  // namespace muster::swords
