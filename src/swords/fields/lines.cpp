#include "swords/fields/lines.hpp"

#include "core/field_table.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// An id that names nothing is told apart from every row, and shown as it was typed.
template <class Row>
Named id_and_name(const Table<Row>& table, const Ref<Row>& ref) {
  if (ref) return table[*ref];
  const std::string typed = ref.unknown ? ref.unknown->typed : "";
  return {"?" + typed, in_quotes(typed)};
}

/// "Superior manoeuvres" becomes "superior_manoeuvres".
std::string key_of_heading(const Ledger& ledger) {
  std::string key = fold(ledger.heading());
  std::ranges::replace(key, ' ', '_');
  return key;
}

/// Something that is said of an entry, such as an item's price.
Line detail_line(const Line& entry, std::string_view key, std::string_view noun, std::string text) {
  return {.id = say("{}.{}", entry.id, key),
          .label = say("{}: {}", entry.label, noun),
          .phrase = say("the {} of {}", noun, entry.label),
          .measure = Measure::text,
          .text = std::move(text),
          .part_of = entry.id};
}

void list_other_keys(const Line& entry, const Json& keys, Ledger& ledger) {
  if (!keys.as_object()) return;
  for (const auto& [key, value] : *keys.as_object()) {
    // The label has the name.
    if (key != "name") ledger.add(detail_line(entry, key, fold(title_of(key)), plain_words(value)));
  }
}

}  // namespace

void list_rules(const Build& build, Ledger& ledger) {
  const Rulebook& rules = build.rules;
  Line line =
      text_line("rules", "Rules", rules.edition_name + (rules.changes.empty() ? "" : " with house rules"));
  if (!rules.name.empty()) line.text = say("{} ({})", rules.name, line.text);
  line.measure = Measure::option;
  // The clauses sum up long runs of changes, so two patches may be described alike.
  if (const Json* patch = rules.imposed ? nullptr : build.choices.rules.find("tables"))
    line.key = line.text + to_line(*patch);
  ledger.add(std::move(line));
  for (const std::string& clause : rules.changes)
    ledger.add({"rules:" + clause, "House rule: " + clause, say("the house rule ({})", clause)});
}

void list_pcp(const Build& build, Ledger& ledger) {
  for (const Category& category : build.tables.categories) {
    ledger.add({.id = "pcp." + category.id,
                .label = category.name,
                .measure = Measure::points,
                .amount = build.pcp(build.tables.categories.id_of(category)),
                .unit = "PCP"});
  }
}

void list_attributes(const Build& build, Ledger& ledger) {
  for (const Attribute& attribute : build.tables.attributes) {
    ledger.add({.id = "attributes." + attribute.id,
                .label = attribute.name,
                .measure = Measure::level,
                .amount = build.choices.attributes[build.tables.attributes.id_of(attribute).index]});
  }
}

void list_perks(const Build& build, Side side, Ledger& ledger) {
  const Table<Perk>& perks = build.tables.perks(side);
  for (const PerkEntry& entry : build.choices.perks(side)) {
    const Named row = id_and_name(perks, entry.perk);
    const bool counts = entry.perk && perks[*entry.perk].counted() && entry.rank == 1;
    // Where there can be several, the detail is all that tells them apart.
    const bool is_one_of_many = entry.perk && perks[*entry.perk].times > 1 && !entry.detail.empty();
    Line line{.id = say("{}.{}", key_of(side), row.id),
              .label = row.name,
              .measure = counts ? Measure::count : Measure::rank,
              .amount = entry.rank};
    if (is_one_of_many) {
      line.id += ":" + fold(entry.detail);
      line.label += say(" ({})", in_quotes(entry.detail));
    }
    line.phrase = say("the {} {}", side == Side::boons ? "boon" : "bane", line.label);
    ledger.add(line);
    if (!is_one_of_many) ledger.add(detail_line(line, "detail", "detail", entry.detail));
    if (entry.follows_gift()) ledger.add(detail_line(line, "given", "terms", "only while it is free"));
    if (!entry.earns) ledger.add(detail_line(line, "earns", "points", "none earned"));
    list_other_keys(line, entry.unknown_keys, ledger);
  }
}

std::string skill_id(const Tables& tables, const SkillName& name) {
  const Skill& skill = tables.skills[name.skill];
  return skill.id + fold(std::string_view(name.label).substr(skill.name.size()));
}

void list_packets(const Build& build, Ledger& ledger) {
  for (const PacketCopy& copy : build.choices.packets) {
    const Named row = id_and_name(build.tables.packets, copy.packet);
    const Line line{"packets." + row.id, row.name + " packet", say("the {} packet", row.name)};
    ledger.add(line);
    for (const Pick& pick : copy.picks) {
      if (trim(pick.typed).empty()) continue;
      const std::string name = pick.skill ? pick.skill->label : in_quotes(pick.typed);
      ledger.add({.id = say("{}.{}", line.id, pick.skill ? skill_id(build.tables, *pick.skill) : name),
                  .label = say("{}: {}", line.label, name),
                  .phrase = say("the pick {} for {}", name, row.name),
                  .part_of = line.id});
    }
    list_other_keys(line, copy.unknown_keys, ledger);
  }
}

void list_bought_skills(const Build& build, Ledger& ledger) {
  for (const auto& [name, levels] : build.choices.bought_skills) {
    ledger.add({"bought_skills." + skill_id(build.tables, name), name.label + ", bought",
                "the bought levels of " + name.label, Measure::level, levels});
  }
}

void list_class_boons(const Build& build, Ledger& ledger) {
  for (const Ref<Perk>& boon : build.choices.class_boons) {
    const Named row = id_and_name(build.tables.boons, boon);
    ledger.add({"class_boons." + row.id, "Free boon: " + row.name, "the free boon " + row.name});
  }
}

void list_assets(const Build& build, Ledger& ledger) {
  for (const Asset& asset : build.choices.assets) {
    const Named size = id_and_name(build.tables.assets, asset.size);
    const std::string_view bought = asset.bought ? ", bought with money" : "";
    Line line{.id = say("{}assets.{}", asset.bought ? "bought_" : "", size.id),
              .label = say("{} asset{}", size.name, bought),
              .phrase = say("a {} asset{}", fold(size.name), bought)};
    if (!asset.name.empty()) {
      line.id += ":" + asset.name;
      line.label = say("{} ({}{})", asset.name, fold(size.name), bought);
      line.phrase = say("the {} asset {}{}", fold(size.name), in_quotes(asset.name), bought);
    }
    ledger.add(line);
    if (asset.liquidated) {
      ledger.add({.id = line.id + ".liquidated",
                  .label = line.label + ": liquidated",
                  .phrase = line.phrase,
                  .measure = Measure::deed,
                  .unit = "liquidate",
                  .part_of = line.id});
    }
    list_other_keys(line, asset.unknown_keys, ledger);
  }
}

void list_inventory(const Build& build, Ledger& ledger) {
  for (const Possession& possession : build.choices.inventory) {
    const std::string name(figures_of(build.tables, possession).name);
    std::string id = possession.own ? "" : id_and_name(build.tables.items, possession.listed).id;
    if (possession.own || !possession.name.empty()) id += ":" + name;
    // An unknown id that is made the player's own item is still the same thing.
    if (possession.listed.unknown && possession.name.empty()) id = ":" + name;
    const Line line{.id = "inventory." + id, .label = name, .amount = possession.quantity};
    ledger.add(line);
    if (possession.carry) {
      Line place = detail_line(line, "carry", "place",
                               std::string(carry_names[static_cast<std::size_t>(*possession.carry)]));
      place.measure = Measure::state;
      place.phrase = name;
      ledger.add(std::move(place));
    }
    list_other_keys(line, possession.other_keys, ledger);
  }
}

void list_proficiencies(const Build& build, Ledger& ledger) {
  for (const Proficiency& row : build.tables.proficiencies) {
    if (const Amount levels = build.choices.proficiencies[build.tables.proficiencies.id_of(row).index];
        levels > 0)
      ledger.add({"proficiencies." + row.id, row.name, "the proficiency " + row.name, Measure::rank, levels});
  }
}

void list_arts(const Build& build, Ledger& ledger) {
  for (const Art& art : build.tables.arts) {
    if (const Amount level = build.choices.arts[build.tables.arts.id_of(art).index]; level > 0)
      ledger.add({"arts." + art.id, art.name, "", Measure::level, level});
  }
}

void list_story(const Json& story, Ledger& ledger) {
  if (!story.as_object()) return;
  for (const auto& [key, text] : *story.as_object())
    ledger.add(text_line(say("{}.{}", key_of_heading(ledger), key), title_of(key), plain_words(text)));
}

void list_learned_one(const Named* row, const std::string& text, const std::string& choice, Ledger& ledger) {
  const std::string chosen = choice.empty() ? "" : say(" ({})", choice);
  const std::string name = (row ? row->name : text) + chosen;
  std::string noun = fold(ledger.heading());
  noun.pop_back();
  ledger.add({say("{}.{}{}", key_of_heading(ledger), row ? row->id : ":" + text, chosen), name,
              say("the {} {}", noun, name)});
}

}  // namespace muster::swords
