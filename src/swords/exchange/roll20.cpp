#include "swords/exchange/roll20.hpp"

#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/exchange/roll20_fields.hpp"
#include "swords/exchange/save.hpp"
#include "swords/play/standing.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

using Words = std::vector<std::string>;

/// `join`, for a list in braces.
std::string joined(const Words& parts, std::string_view separator = ". ") { return join(parts, separator); }

void add_story(Roll20Fields& sheet, const Choices& choices) {
  for (std::size_t at = 0; at < choices.biography.texts.size(); ++at) {
    const std::string_view key = biography_keys[at];
    const std::string& text = choices.biography.texts[at];
    if (key == "player")
      sheet.set_player(text);
    else if (key == "age" || key == "gender")
      sheet.set(key, text);
    else if (key == "description")
      sheet.set_description(text);
    else
      sheet.add_to_journal(title_of(key), text);
  }
  for (std::size_t at = 0; at < choices.arcs.texts.size(); ++at)
    sheet.set(arc_keys[at], choices.arcs.texts[at]);
}

void add_numbers(Roll20Fields& sheet, const Build& build, const Standing& standing) {
  const Tables& tables = build.tables;
  const Stats& stats = standing.stats;
  for (const Attribute& row : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(row);
    if (id <= attribute::perception)
      sheet.set(row.id, number_text(stats[id]));
    else
      sheet.add_to_journal(row.name, number_text(stats[id]));
  }
  using namespace derived;
  for (const Id<Derived> id : {adroitness, mobility, carry, toughness, charisma})
    sheet.set(tables.derived[id].id, number_text(stats[id]));
  sheet.set("maxcp", number_text(stats[combat_pool]));
  sheet.set("grit", number_text(standing.grit));
  sheet.set("currentcp", number_text(standing.cp_after_pain));
  sheet.set("maxhealth", number_text(stats[attribute::health]));
  sheet.set("currenthealth", number_text(standing.health));
  for (const Practice& practice : practices(build, stats))
    sheet.add_to_journal(practice.art->name, practice_text(practice));
}

/// What the sheet calls the sections of a location: "uarmL" and "uarmR", or those of them that are on `side`.
Words places_of(const HitLocation& location, std::optional<BodySide> side) {
  const std::size_t dash = location.id.find('-');
  const std::string place =
      dash == std::string::npos ? location.id : location.id[0] + location.id.substr(dash + 1);
  // The sheet has one section for both hips.
  if (!location.paired || place == "hip") return {place};
  if (side) return {place + (side == BodySide::left ? "L" : "R")};
  return {place + "L", place + "R"};
}

/// The side, where the section's name does not say it.
std::string hip_side(const HitLocation& location, std::optional<BodySide> side) {
  return side && location.id == "hip" ? title_of(body_side_names[static_cast<std::size_t>(*side)]) + " side"
                                      : "";
}

void add_play(Roll20Fields& sheet, const Play& play, const Standing& standing) {
  const Condition& condition = play.condition;
  for (const Wound& wound : condition.wounds) {
    const Tables& tables = play.created().tables;
    if (!wound.location) {
      sheet.add_to_journal(place_text(tables, wound), wound_text(wound));
      continue;
    }
    const HitLocation& location = tables.hit_locations[*wound.location];
    const std::string place = places_of(location, wound.side).back();
    sheet.add_row(place + "wounds", place + "_wound_", "lvl stun pain bleed special",
                  {number_text(wound.level), harm_text(wound.harm.stun), harm_text(wound.harm.pain),
                   number_text(wound.harm.bleed),
                   joined({hip_side(location, wound.side), title_of(wound.type_name()),
                           wound.treated     ? "Treated"
                           : wound.staunched ? "Staunched"
                                             : "",
                           wound.note})});
  }
  if (!condition.wounds.empty()) {
    sheet.set("pain", harm_text(standing.pain_is_total ? total_harm : standing.total_pain));
    sheet.set("bleed", number_text(standing.total_bleed));
  }
  if (condition.fatigue > 0)
    sheet.add_to_journal("Fatigue", say("{} ({})", condition.fatigue, standing.fatigue->name));
  Amount spent = play.arc.spent;
  for (const Entry& entry : play.history) {
    if (entry.id() == spent_before_import && entry.as<ArcAward>()) spent -= entry.as<ArcAward>()->arc;
  }
  if (play.arc.total == 0 && spent == 0) return;
  sheet.set("arc_current", number_text(play.arc.left()));
  sheet.set("arc_spent", number_text(spent));
}

void add_skills(Roll20Fields& sheet, const Build& build) {
  constexpr std::string_view with_a_field =
      " athletics chymistry climbing cooking drill engineering etiquette history hunting intimidation "
      "navigation observation oration persuasion research riding sailing stealth strategy subterfuge surgery "
      "swimming tactics thievery ";
  Words known_subjects;
  Words known_levels;
  for (const SkillLevel& skill : trained_skills(build)) {
    const Skill& row = build.tables.skills[skill.name->skill];
    const std::string& label = skill.name->label;
    const std::string level = number_text(build.skills.level(skill));
    const std::string subject =
        row.has_subjects ? label.substr(row.name.size() + 2, label.size() - row.name.size() - 3) : "";
    if (row.has_subjects && row.id == "knowledge") {
      known_subjects.push_back(subject);
      known_levels.push_back(level);
    } else if (row.has_subjects &&
               (row.id == "crafting" || row.id == "performance" || row.id == "profession")) {
      sheet.add_row(row.id, "char_" + row.id, " _lvl", {subject, level});
    } else if (!row.has_subjects && row.id == "gather-information") {
      sheet.set("intelgathering", level);
    } else if (!row.has_subjects && with_a_field.find(say(" {} ", row.id)) != std::string_view::npos) {
      sheet.set(row.id, level);
    } else {
      sheet.add_to_journal(label, level);
    }
  }
  // The sheet has one row for all of them.
  sheet.set("knowledge", join(known_subjects));
  sheet.set("knowledge_lvl", join(known_levels));
}

void add_perks(Roll20Fields& sheet, const Build& build) {
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    const Perk& perk = *owned_perk.perk;
    const bool is_boon = perk.side == Side::boons;
    for (const OwnedPerk::Instance& instance : owned_perk.instances) {
      sheet.add_entry(is_boon ? "boons" : "Banes", is_boon ? "char_boon_" : "char_Bane_",
                      perk_title(perk, instance.rank),
                      joined({instance.entry ? instance.entry->detail : "", perk.note}));
    }
  }
}

void add_school(Roll20Fields& sheet, const Build& build) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  if (build.school) {
    Words bonuses;
    for (const SchoolBonus& bonus : build.school->bonuses) bonuses.push_back(bonus.name);
    if (const SchoolBonus* picked = picked_bonus(build)) bonuses.push_back(picked->name);
    Words proficiencies;
    for (const Proficiency& row : tables.proficiencies) {
      if (choices.proficiencies[tables.proficiencies.id_of(row).index] > 0) proficiencies.push_back(row.name);
    }
    sheet.add_row("schools", "char_school_", "name lvl profno desc",
                  {build.school->name, number_text(choices.school_level),
                   number_text(std::ssize(proficiencies)), joined({join(bonuses), join(proficiencies)})});
  }
  const std::vector<std::string_view> named = talent_choices(build);
  for (std::size_t at = 0; at < named.size(); ++at) {
    const Learned<Talent>& talent = choices.talents[at];
    sheet.add_entry("talents", "char_talent_", talent.id ? tables.talents[*talent.id].name : talent.text,
                    talent.id ? talent_effect(tables.talents[*talent.id], named[at]) : talent.choice);
  }
  for (const auto& [id, text, choice] : choices.superior_manoeuvres)
    sheet.add_entry("maneuversL", "maneuverL_", id ? tables.manoeuvres[*id].name : text, "Superior");
  for (const auto& learned : choices.mastery_manoeuvres)
    sheet.add_entry("maneuversR", "maneuverR_", learned.text, "Mastery");
}

void add_weapon(Roll20Fields& sheet, const Tables& tables, const PossessionFigures& thing) {
  const Item& item = *thing.item;
  const std::string type = join(names_of(tables.proficiencies, item.proficiencies));
  const std::string weight = weight_text(thing.weight);
  if (item.kind == ItemKind::missile) {
    // "7 (+1p)" goes into two cells. On the sheet, `swing` is under the heading TN and `missiletn` under Dmg.
    const std::string shot = attack_text(item.shot);
    const std::size_t gap = shot.find(' ');
    sheet.add_row("rweapons", "rweap_", "name type range swing missiletn load ammo weight",
                  {thing.name, type, number_text(item.range), shot.substr(0, gap),
                   item.shot ? shot.substr(gap + 2, shot.size() - gap - 3) : "", number_text(item.load),
                   item_notes(item), weight});
    return;
  }
  const auto add_grip = [&](const Grip& grip, std::optional<Amount> hands, const std::string& special) {
    sheet.add_row("weapons", "weap_", "name type hands reach swing thrust def special weight",
                  {thing.name, type, number_text(hands), grip.reach, attack_text(grip.swing),
                   attack_text(grip.thrust), defence_text(grip), special, weight});
  };
  add_grip(item, item.hands, item_notes(item));
  if (item.one_handed) add_grip(*item.one_handed, 1, join(item.one_handed->qualities));
}

void add_armour(Roll20Fields& sheet, const Tables& tables, const PossessionFigures& piece,
                std::optional<BodySide> side) {
  const Item& item = *piece.item;
  for (const Coverage& coverage : item.coverage) {
    const HitLocation& location = tables.hit_locations[coverage.location];
    for (const std::string& place : places_of(location, side)) {
      sheet.add_row(
          place + "armour", place + "_armour_", "name avc avp avb special weight",
          {piece.name, number_text(item.armour_values[0]), number_text(item.armour_values[1]),
           number_text(item.armour_values[2]),
           joined({hip_side(location, side), title_of(join(coverage.flags)), join(item.qualities), item.note},
                  ", "),
           weight_text(piece.weight)});
    }
  }
}

void add_possession(Roll20Fields& sheet, const Tables& tables, const Possession& possession,
                    const Stack& stack) {
  const PossessionFigures thing = figures_of(tables, possession);
  // On the sheet, `weight` is under the heading # and `number` under Wt.
  sheet.add_row("inventory", "item_", "name weight number",
                {thing.name, number_text(thing.quantity), weight_text(thing.weight)});
  if (!thing.item) return;
  const Item& item = *thing.item;
  if (item.is_weapon()) add_weapon(sheet, tables, thing);
  if (thing.carry == Carry::worn) add_armour(sheet, tables, thing, side_of(possession, item));
  if (item.kind == ItemKind::ammunition) {
    sheet.add_row("ammo", "ammo_", "name special catch amount",
                  {thing.name, joined({join(item.qualities), item.note}), number_text(item.stuck_chance),
                   number_text(stack.count)});
  }
  if (item.kind == ItemKind::shield) {
    sheet.add_entry("specitems", "specitem_", thing.name,
                    say("Shield: AV {}, block {}, bash {}, durability {}", number_text(item.shield_value),
                        number_text(item.block_tn), attack_text(item.bash), number_text(item.durability)));
  }
}

}  // namespace

Json roll20_json(const Play& play) {
  const Build& build = play.now();
  const Standing standing = standing_of(play);
  Roll20Fields sheet;
  sheet.set("name", build.choices.name);
  if (build.race) sheet.set("race", build.race->name);
  sheet.set("social", build.social_class.name);
  sheet.set("wealth", build.wealth.name);
  add_story(sheet, build.choices);
  add_numbers(sheet, build, standing);
  add_play(sheet, play, standing);
  add_skills(sheet, build);
  add_perks(sheet, build);
  add_school(sheet, build);
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    if (play.outfit.stacks[at].count > 0)
      add_possession(sheet, build.tables, build.choices.inventory[at], play.outfit.stacks[at]);
  }
  sheet.add_to_journal("Money", to_text(Money{build.budgets.money.left()}));
  for (const ListedAsset& asset : listed_assets(build))
    sheet.add_to_journal("Asset", joined({asset.kind, asset.name}, ": "));
  return Json().add("name", as_roll20_text(build.choices.name)).add("attributes", sheet.take());
}

Json roll20_vttes(const Json& sheet) {
  const Json attribs = json_list(*sheet.find("attributes")->as_object(), [](const Json::Member& field) {
    return Json().add("name", field.key).add("current", field.value).add("max", "");
  });
  const Json& name = *sheet.find("name");
  return Json()
      .add("schema_version", 1)
      .add("name", name == Json("") ? Json("Unnamed") : name)
      .add("avatar", "")
      .add("bio", "")
      .add("attribs", attribs);
}

std::string roll20_script(const Json& sheet) {
  return say(R"(// A Roll20 Mod script from Muster. It adds one character, and can then be deleted.
on("ready", () => {
  const sheet = {};
  const name = sheet.name || "Unnamed";
  if (findObjs({ type: "character", name }).length > 0) return log(`Muster: ${name} is here already.`);
  const { id } = createObj("character", { name });
  for (const [field, current] of Object.entries(sheet.attributes))
    createObj("attribute", { characterid: id, name: field, current });
  log(`Muster: added ${name}.`);
});
)",
             to_line(sheet));
}

}  // namespace muster::swords
