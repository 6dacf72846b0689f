// Ids that name nothing: corrected where they are slips, and otherwise kept as the player's own words.
#include <functional>

#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/repair/repairing.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

/// Each search reads a whole table, so a file gets only so many.
constexpr int most_searches = 100;
/// Any word may be an item of the player's own, and a short one is near to something in the catalogue by
/// chance.
constexpr std::size_t shortest_item_slip = 8;

class IdRepairer {
 public:
  explicit IdRepairer(Draft& draft) : tables_(draft.tables), choices_(draft.change()) {}

  std::vector<std::string> repair() && {
    if (!known(choices_.power_level, tables_.power_levels)) choices_.power_level = {};
    if (!known(choices_.race, tables_.races)) choices_.race = {};
    if (!known(choices_.social_class, tables_.classes)) choices_.social_class = {tables_.lowest_class()};
    if (!known(choices_.wealth, tables_.classes)) choices_.wealth = choices_.social_class;
    if (!known(choices_.school, tables_.schools)) choices_.school = {};
    for (const Side side : sides) repair_list(choices_.perks(side), &PerkEntry::perk, tables_.perks(side));
    repair_list(choices_.class_boons, std::identity{}, tables_.boons);
    repair_list(choices_.packets, &PacketCopy::packet, tables_.packets);
    repair_list(choices_.assets, &Asset::size, tables_.assets);
    for (Possession& possession : choices_.inventory) {
      if (possession.listed.unknown) repair_item_id(possession);
      if (!possession.unknown_ids.empty()) repair_own_item(possession);
    }
    for (const Stray& stray : choices_.strays) {
      if (!adopted(stray)) unknown_.push_back(say("{} {}", stray.key.typed, to_line(stray.value)));
    }
    choices_.strays.clear();
    set_aside(choices_, unknown_);
    return std::move(guesses_);
  }

 private:
  template <class Row>
  std::optional<Id<Row>> meant(const std::string& typed, const Table<Row>& table) {
    if (++searches_ > most_searches) return std::nullopt;
    NearestMatch nearest(typed);
    for (const Named& row : table) {
      nearest.consider(row.id);
      nearest.consider(row.name);
    }
    const std::optional<Id<Row>> id = table.find(nearest.slip_for());
    if (id) guesses_.push_back(say("Muster guesses that {} means {}.", in_quotes(typed), table[*id].name));
    return id;
  }

  template <class Row>
  bool known(Ref<Row>& choice, const Table<Row>& table) {
    if (!choice.unknown) return true;
    choice.id = meant(choice.unknown->typed, table);
    if (choice)
      choice.unknown.reset();
    else
      unknown_.push_back(choice.unknown->typed);
    return choice.id.has_value();
  }

  template <class Entry, class ToRef, class Row>
  void repair_list(std::vector<Entry>& list, ToRef to_ref, const Table<Row>& table) {
    for (Entry& entry : list) known(std::invoke(to_ref, entry), table);
    std::erase_if(list, [&](const Entry& entry) { return std::invoke(to_ref, entry).unknown.has_value(); });
  }

  void repair_item_id(Possession& possession) {
    const std::string typed = possession.listed.unknown->typed;
    if (possession.stack == fold(typed)) possession.stack.clear();
    if (const auto id =
            count_characters(typed) >= shortest_item_slip ? meant(typed, tables_.items) : std::nullopt) {
      possession.listed = {id};
      return;
    }
    if (trim(possession.name).empty())
      possession.other_keys.slot("name") = trim(typed).empty() ? "Unnamed" : typed;
    else
      unknown_.push_back(typed);
    read_again(possession);
    if (searches_++ < most_searches)
      guesses_.push_back(say("The catalogue has no {}, so Muster guesses that it is an item of your own.",
                             in_quotes(typed)));
  }

  /// The item stays. Only the word that names nothing is corrected or set aside.
  void repair_own_item(Possession& possession) {
    Json& keys = possession.other_keys;
    if (Json* list = keys.find("proficiencies"); list && list->as_array()) {
      Json::Array kept;
      for (const Json& entry : *list->as_array()) {
        const std::string typed = entry.as_string() ? *entry.as_string() : to_line(entry);
        if (auto id = row_id(typed, tables_.proficiencies)) kept.emplace_back(std::move(*id));
      }
      *list = std::move(kept);
    }
    if (Json* parts = keys.find("coverage"); parts && parts->as_object()) {
      Json kept = Json::object();
      for (const auto& [typed, flags] : *parts->as_object()) {
        if (const auto id = row_id(typed, tables_.hit_locations)) kept.slot(*id) = flags;
      }
      *parts = std::move(kept);
    }
    read_again(possession);
    // Any other key that names something unknown goes to the notes whole.
    for (const Problem& problem : std::vector(possession.unknown_ids)) {
      const std::string key = problem.path.substr(0, problem.path.find_first_of(".["));
      if (const Json* value = possession.other_keys.find(key))
        unknown_.push_back(say("{}, {}: {}", possession.own->name, key, to_line(*value)));
      possession.other_keys.erase(key);
    }
    if (!possession.unknown_ids.empty()) read_again(possession);
  }

  template <class Row>
  std::optional<std::string> row_id(const std::string& typed, const Table<Row>& table) {
    if (table.find(typed)) return typed;
    if (const auto id = meant(typed, table)) return table[*id].id;
    unknown_.push_back(typed);
    return std::nullopt;
  }

  /// As an item of the player's own.
  void read_again(Possession& possession) const {
    Findings findings;
    Reader entry(possession.other_keys, findings);
    Possession read = read_possession(entry, tables_);
    // Keys that a catalogue item ignores may not be fit for an own one.
    if (findings.failed()) {
      const Json name = Json().add("name", *possession.other_keys.find("name"));
      Reader bare(name, findings);
      read = read_possession(bare, tables_);
    }
    read.quantity = possession.quantity;
    read.carry = possession.carry;
    read.stack = possession.stack;
    possession = std::move(read);
  }

  bool adopted(const Stray& stray) {
    Findings ignored;
    const Amount amount = Reader(stray.value, ignored).quantity();
    const auto raise = [&](std::vector<Amount>& numbers, const auto& table) {
      const auto id = meant(stray.key.typed, table);
      if (id) numbers[id->index] = std::max(numbers[id->index], amount);
      return id.has_value();
    };
    if (stray.map == "pcp") return raise(choices_.pcp, tables_.categories);
    if (stray.map == "attributes") return raise(choices_.attributes, tables_.attributes);
    if (stray.map == "proficiencies") return raise(choices_.proficiencies, tables_.proficiencies);
    if (stray.map == "arts") return raise(choices_.arts, tables_.arts);
    const auto skill = meant(stray.key.typed, tables_.skills);
    const auto is_it = [&](const BoughtSkill& bought) { return bought.name.skill == skill; };
    if (!skill || tables_.skills[*skill].has_subjects || std::ranges::any_of(choices_.bought_skills, is_it))
      return false;
    if (amount > 0) choices_.bought_skills.push_back({skill_name(tables_, *skill), amount});
    return true;
  }

  const Tables& tables_;
  Choices& choices_;
  int searches_ = 0;
  std::vector<std::string> guesses_;
  std::vector<std::string> unknown_;
};

}  // namespace

std::vector<std::string> repair_ids(Draft& draft) { return IdRepairer(draft).repair(); }

}  // namespace muster::swords
