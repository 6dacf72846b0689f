#include "swords/exchange/save.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/choices/choices.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

using KeyPair = std::pair<std::string_view, std::string_view>;

constexpr std::array<std::string_view, 8> attribute_keys{
    "strength", "agility", "endurance", "health", "willpower", "wit", "intelligence", "perception"};
constexpr std::array<std::string_view, 5> saved_arc_keys{"arcSaga", "arcEpic", "arcBelief", "arcGlory",
                                                         "arcFlaw"};
constexpr std::array<KeyPair, 3> slot_lists{{{"talentNotes", "talents"},
                                             {"superiorManueverNotes", "superior_manoeuvres"},
                                             {"masteryManueverNotes", "mastery_manoeuvres"}}};

/// The id of the row at a position, or null past the end of the table.
template <class Row>
Json id_at(const Table<Row>& table, const Reader& position, Amount first) {
  if (!position.present()) return {};
  const Amount index = position.integer(first, first + std::ssize(table) - 1, first) - first;
  return table[Id<Row>{static_cast<std::size_t>(index)}].id;
}

Json biography(Reader& save) {
  Json story;
  if (const Reader gender = save["gender"]; gender.present())
    story.add("gender", gender.integer(0, 1) == 0 ? "male" : "female");
  if (const Amount age = save["age"].modifier(); age > 0) story.add("age", say("{}", age));
  if (save["leftHanded"].flag()) story.add("description", "Left-handed.");
  for (const std::string_view key : {"nickname", "title", "faction", "notes"})
    story.add_if_any(key, save[key].text());
  return story;
}

Json skills(const Reader& levels, const Tables& tables) {
  Json bought = Json::object();
  for (const auto& [typed, level] : levels.members()) {
    const auto skill = parse_skill_name(tables, typed, false);
    // Two spellings of one subject are one skill, and a file may list it only once.
    const auto same = [&](const Json::Member& other) { return skill && fold(other.key) == fold(skill->id); };
    const std::string_view key = skill ? std::string_view(skill->id) : typed;
    if (bought.find(key) || std::ranges::any_of(*bought.as_object(), same))
      level.fail("is given twice.");
    else
      bought.add(key, level.quantity());
  }
  return bought;
}

void add_wealth(Json& file, Reader& save, const Tables& tables) {
  Reader standing = save["socialClass"];
  file.add("social_class", id_at(tables.classes, standing["classIndex"], 0))
      .add("wealth", id_at(tables.classes, standing["wealthIndex"], 0));
  for (Reader& asset : save["wealthAssets"].elements()) {
    if (Json size = id_at(tables.assets, asset["worth"].required(), 1); !size.is_null()) {
      file.slot("assets").push(Json()
                                   .add("size", std::move(size))
                                   .add("name", asset["name"].name())
                                   .add("liquidated", asset["liquidate"].flag()));
    }
  }
}

std::string school_bonus(Reader bonuses, const School& school, ImportNotes& notes) {
  std::string typed = bonuses["choice2"].name();
  if (const auto id = school.choose_one.find(typed)) return school.choose_one[*id].id;
  // Bit 0 is the bonus that every student has.
  for (const std::size_t bit : saved_bits(bonuses["flags"], school.choose_one.size() + 1)) {
    if (bit == 0) continue;
    const SchoolBonus& bonus = school.choose_one[Id<SchoolBonus>{bit - 1}];
    if (typed.empty())
      typed = bonus.id;
    else
      notes.left_out.push_back(say("{}, since a character picks one bonus of the school.", bonus.name));
  }
  return typed;
}

void add_school(Json& file, Reader& save, Translation translation) {
  const Tables& tables = translation.tables;
  const std::string name = save["school"]["name"].name();
  file.add("school", name).add("school_level", save["schoolLevel"].quantity());
  if (const auto school = tables.schools.find(name))
    file.add("school_bonus", school_bonus(save["schoolBonuses"], tables.schools[*school], translation.notes));
  for (const auto kind : {Proficiency::Kind::melee, Proficiency::Kind::missile}) {
    const Reader mask = save[kind == Proficiency::Kind::melee ? "profsMelee" : "profsRanged"];
    for (const std::string& id : saved_proficiencies(tables, mask, kind))
      file.slot("proficiencies").add(id, 1);
  }
  for (const auto& [saved, key] : slot_lists) file.add(key, save[saved].names());
}

}  // namespace

std::string spaced(std::string_view key) {
  const auto is_capital = [&](std::size_t at) { return at < key.size() && key[at] >= 'A' && key[at] <= 'Z'; };
  std::string words;
  for (std::size_t at = 0; at < key.size(); ++at) {
    if (at > 0 && is_capital(at) && (!is_capital(at - 1) || (at + 1 < key.size() && !is_capital(at + 1))))
      words += ' ';
    words += key[at];
  }
  return title_of(words);
}

Money saved_money(Reader coins) {
  return {coins["gp"].modifier() * copper_per_gold + coins["sp"].modifier() * copper_per_silver +
          coins["cp"].modifier()};
}

std::vector<std::size_t> saved_bits(const Reader& mask, std::size_t count) {
  const Amount bits = mask.integer(0, Amount{1} << 32);
  if (bits >> count != 0) mask.fail("has flags whose meaning is not known.");
  std::vector<std::size_t> positions;
  for (std::size_t bit = 0; bit < count; ++bit) {
    if ((bits >> bit & 1) != 0) positions.push_back(bit);
  }
  return positions;
}

std::vector<std::string> saved_proficiencies(const Tables& tables, const Reader& mask,
                                             Proficiency::Kind kind) {
  std::vector<std::string> of_kind;
  for (const Proficiency& proficiency : tables.proficiencies) {
    if (proficiency.kind == kind) of_kind.push_back(proficiency.id);
  }
  std::vector<std::string> ids;
  for (const std::size_t bit : saved_bits(mask, of_kind.size())) ids.push_back(of_kind[bit]);
  return ids;
}

Json saved_character(Reader& save, Translation translation) {
  const Tables& tables = translation.tables;
  const std::string race = save["race"]["name"].name();
  Json file =
      Json().add("name", save["name"].name()).add("race", race == "Saturi Chosen" ? "Sarturi Chosen" : race);
  for (std::size_t at = 0; at < attribute_keys.size(); ++at) {
    if (const Reader level = save[attribute_keys[at]]; level.present())
      file.slot("attributes").add(tables.attributes[Id<Attribute>{at}].id, level.quantity());
  }
  file.add("bought_skills", skills(save["skills"]["skillHash"], tables));
  add_wealth(file, save, tables);
  add_saved_perks(file, save, translation);
  file.add("inventory", saved_inventory(save["inventory"], translation));
  add_school(file, save, translation);
  file.add("biography", biography(save));
  for (std::size_t at = 0; at < arc_keys.size(); ++at)
    file.slot("arcs").add(arc_keys[at], save[saved_arc_keys[at]].text());
  add_saved_play(file, save, translation);
  return file;
}

}  // namespace muster::swords
