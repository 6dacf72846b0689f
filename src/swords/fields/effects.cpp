// What the choices come to. It is read from the sheet, so that it cannot differ from what the player sees.
#include "core/text.hpp"
#include "swords/fields/lines.hpp"
#include "swords/fields/table.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

const Json::Object& members_of(const Json* object) {
  static const Json::Object none;
  return object && object->as_object() ? *object->as_object() : none;
}

Line number_effect(std::string id, std::string label, const Json* value) {
  return {.id = "sheet." + std::move(id),
          .label = std::move(label),
          .measure = Measure::level,
          .amount = value && value->as_integer() ? *value->as_integer() : 0};
}

Line worded_effect(std::string id, std::string label, std::string text) {
  return {.id = "sheet." + std::move(id),
          .label = std::move(label),
          .measure = Measure::option,
          .text = std::move(text)};
}

std::string words_at(const Json& object, std::string_view key) {
  const Json* value = object.find(key);
  return value ? plain_words(*value) : "";
}

template <class Row>
std::string name_in_table(const Table<Row>& table, const std::string& id) {
  const auto row = table.find(id);
  return row ? table[*row].name : title_of(id);
}

void list_numbers(const Json& sheet, const Tables& tables, Ledger& ledger) {
  ledger.effects("Final attributes");
  for (const auto& [id, value] : members_of(sheet.find("attributes"))) {
    Line line = number_effect("attributes." + id, name_in_table(tables.attributes, id), &value);
    line.echoes = "attributes." + id;
    ledger.add(std::move(line));
  }
  ledger.effects("Derived values");
  for (const auto& [id, value] : members_of(sheet.find("derived")))
    ledger.add(number_effect("derived." + id, name_in_table(tables.derived, id), &value));
  for (const auto& [id, value] : members_of(sheet.find("modifiers"))) {
    if (value != Json(0))
      ledger.add(number_effect("modifiers." + id, name_in_table(tables.derived, id), &value));
  }
  ledger.effects("Skill levels");
  for (const auto& [label, level] : members_of(sheet.find("skills"))) {
    const auto name = parse_skill_name(tables, label, false);
    const std::string id = name ? skill_id(tables, *name) : label;
    Line line = number_effect("skills." + id, label, &level);
    line.echoes = "bought_skills." + id;
    ledger.add(std::move(line));
  }
}

/// Those that race or class gives. The rest are choices.
void list_given_boons(const Json& sheet, Ledger& ledger) {
  ledger.effects("Boons held");
  const Json* boons = sheet.find("boons");
  if (!boons || !boons->as_array()) return;
  for (const Json& boon : *boons->as_array()) {
    if (boon.find("detail")) continue;
    const std::string id = "boons." + words_at(boon, "id");
    Line line = number_effect(id, words_at(boon, "name"), boon.find("rank"));
    line.phrase = "Rank of " + line.label;
    line.echoes = id;
    ledger.add(std::move(line));
  }
}

void list_gear(const Json& sheet, const Tables& tables, Ledger& ledger) {
  ledger.effects("Weapons");
  if (const Json* weapons = sheet.find("weapons"); weapons && weapons->as_array()) {
    for (const Json& weapon : *weapons->as_array()) {
      const std::string name = words_at(weapon, "name");
      for (const std::string_view use : {"swing", "thrust", "defence", "shot"}) {
        Line line =
            worded_effect(say("weapons.{}.{}", name, use), say("{}, {}", name, use), words_at(weapon, use));
        line.only_if_in_both = true;
        if (!ledger.find(line.id)) ledger.add(std::move(line));
      }
    }
  }
  ledger.effects("Armour (cutting/piercing/bludgeoning)");
  for (const auto& [id, armour] : members_of(sheet.find("armour"))) {
    const std::string values = say("{}/{}/{}", words_at(armour, "cutting"), words_at(armour, "piercing"),
                                   words_at(armour, "bludgeoning"));
    Line line = worded_effect("armour." + id, name_in_table(tables.hit_locations, id),
                              values == "0/0/0" ? "" : values);
    line.phrase = "Armour, " + fold(line.label);
    ledger.add(std::move(line));
  }
  ledger.effects("Load");
  if (const Json* load = sheet.find("encumbrance")) {
    ledger.add(worded_effect("encumbrance.weight", "Weight carried", words_at(*load, "weight")));
    ledger.add(worded_effect("encumbrance.level", "Encumbrance", words_at(*load, "name")));
    for (const auto& [id, label] :
         {std::pair("cp", "Combat pool under load"), std::pair("mob", "Mobility under load")}) {
      Line line = number_effect(say("encumbrance.{}", id), label, load->find(id));
      line.echoes = say("sheet.derived.{}", id);
      ledger.add(std::move(line));
    }
  }
  if (Line line = number_effect("perception_penalty", "Perception penalty", sheet.find("perception_penalty"));
      line.amount != 0)
    ledger.add(std::move(line));
  if (const Json* purse = sheet.find("purse")) {
    Line line = number_effect("purse", "Purse", purse->find("copper"));
    line.measure = Measure::money;
    line.echoes = "budgets.money";
    ledger.add(std::move(line));
  }
}

void list_standing(const Json& sheet, Ledger& ledger) {
  ledger.effects("Pools of arts");
  for (const auto& [id, art] : members_of(sheet.find("arts"))) {
    Line line = number_effect("arts." + id, words_at(art, "name"), art.find("pool"));
    line.phrase = "Pool for " + line.label;
    ledger.add(std::move(line));
  }
  ledger.effects("In play");
  const Json* condition = sheet.find("condition");
  if (!condition) return;
  for (const auto& [id, label] : {std::pair("felt_pain", "Pain felt"), std::pair("total_bleed", "Bleed")}) {
    if (Line line = number_effect(say("condition.{}", id), label, condition->find(id)); line.amount != 0)
      ledger.add(std::move(line));
  }
  for (const auto& [id, label, rested] :
       {std::tuple("cp_after_pain", "Combat pool now", "sheet.encumbrance.cp"),
        std::tuple("mob", "Mobility now", "sheet.encumbrance.mob")}) {
    Line line = number_effect(say("condition.{}", id), label, condition->find(id));
    line.echoes = rested;
    ledger.add(std::move(line));
  }
}

}  // namespace

void list_effects(const Json& sheet, const Tables& tables, Ledger& ledger) {
  list_numbers(sheet, tables, ledger);
  list_given_boons(sheet, ledger);
  list_gear(sheet, tables, ledger);
  list_standing(sheet, ledger);
}

}  // namespace muster::swords
