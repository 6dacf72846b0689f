#include "swords/migrations.hpp"

#include <map>
#include <set>

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/choices/stack_ids.hpp"
#include "swords/play/outfit.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

template <class Value>
auto entries_at(Value& object, std::string_view key) {
  auto* list = object.find(key);
  return list && list->as_array() ? std::span(*list->as_array()) : decltype(std::span(*list->as_array()))();
}

/// Format 1 could call a skill by the name that its own house rules gave it, which other rules do not know.
void give_skills_their_ids(Migrating& migrating) {
  const Json* skills = &migrating.file();
  for (const std::string_view key : {"rules", "tables", "skills"})
    skills = skills ? skills->find(key) : nullptr;
  if (!skills || !skills->as_object()) return;
  std::map<std::string, std::string> ids;
  for (const auto& [id, row] : *skills->as_object()) {
    const Json* name = row.find("name");
    if (name && name->as_string() && fold(*name->as_string()) != fold(title_of(id)))
      ids[fold(*name->as_string())] = id;
  }
  if (ids.empty()) return;
  const auto respelt = [&](const std::string& typed) {
    for (const std::size_t end : {typed.size(), std::min(typed.size(), typed.find('('))}) {
      if (const auto found = ids.find(fold(typed.substr(0, end))); found != ids.end())
        return std::string(trim(found->second + " " + typed.substr(end)));
    }
    return typed;
  };
  Json& file = migrating.change();
  if (Json* bought = file.find("bought_skills"); bought && bought->as_object()) {
    for (Json::Member& skill : *bought->as_object()) skill.key = respelt(skill.key);
  }
  for (Json& copy : entries_at(file, "packets")) {
    for (Json& pick : entries_at(copy, "picks")) {
      if (pick.as_string()) pick = respelt(*pick.as_string());
    }
  }
}

/// Format 1 named a stack by its kind and its place among those of that kind, as in "potion 2". This replays
/// the journal as that format did, and writes ids wherever today's reading of a name could differ.
class NumberedStacks {
 public:
  NumberedStacks(Json& file, const Tables& tables) : file_(file), tables_(tables) {}

  void pin() {
    Findings findings;
    std::vector<Possession> inventory;
    for (const Json& written : entries_at(file_, "inventory")) {
      Reader entry(written, findings);
      inventory.push_back(read_possession(entry, tables_));
    }
    const Json* list = file_.find("history");
    const auto history = list ? read_history(Reader(*list, findings), tables_, nullptr) : nullptr;
    if (findings.failed()) return;
    for (std::string& id : stack_ids(tables_, inventory)) {
      const Possession& possession = inventory[piles_.size()];
      add(possession, std::move(id)).count =
          possession.quantity * bundle_of(figures_of(tables_, possession).item);
    }
    std::vector<std::vector<std::size_t>> touched;
    for (const Entry& entry : history ? std::span(history->entries) : std::span<const Entry>())
      touched.push_back(entry.as<Gain>()   ? gain(*entry.as<Gain>())
                        : entry.as<Loss>() ? lose(*entry.as<Loss>())
                                           : Places());
    pin_places();
    for (std::size_t at = 0; at < touched.size(); ++at) {
      if (std::ranges::none_of(touched[at], [&](std::size_t pile) { return piles_[pile].needs_id; }))
        continue;
      const Json ids = json_list(touched[at], [&](std::size_t pile) { return piles_[pile].id; });
      Json& written = entries_at(file_, "history")[at];
      written.slot("stack") = touched[at].size() == 1 ? ids.as_array()->front() : ids;
      // As it was worked out before, so that it agrees with a copy in which this entry needs no stack.
      written.slot("id") = history->entries[at].id();
    }
  }

 private:
  using Places = std::vector<std::size_t>;
  struct Pile {
    std::string id;
    std::uint64_t likeness = 0;
    std::optional<Carry> carry;
    Amount bundle = 1;
    Amount count = 0;
    bool needs_id = false;
  };

  Pile& add(const Possession& possession, std::string id) {
    const std::string kind = plain_stack_id(tables_, possession),
                      name = fold(figures_of(tables_, possession).name);
    std::string key = kind;
    for (std::size_t number = names_[kind].size() + 1; !names_[key].empty(); ++number)
      key = say("{} {}", kind, number);
    if (id.empty()) id = ids_.contains(key) ? say("{}-{}", key, piles_.size()) : key;
    ids_.insert(id);
    piles_.push_back({std::move(id), likeness_of(possession), possession.carry,
                      bundle_of(figures_of(tables_, possession).item)});
    for (const std::string& called : std::set{kind, key, name}) {
      Places& places = names_[called];
      places.push_back(piles_.size() - 1);
      if (places.size() > 1) piles_[places.front()].needs_id = piles_.back().needs_id = true;
    }
    return piles_.back();
  }

  Places gain(const Gain& gained) {
    const Possession& item = *gained.item;
    if (item.listed.unknown) return {};
    const Places& alike = names_[plain_stack_id(tables_, item)];
    const std::uint64_t likeness = likeness_of(item);
    const auto same = std::ranges::find_if(alike, [&](std::size_t at) {
      return piles_[at].likeness == likeness && (!item.carry || piles_[at].carry == item.carry);
    });
    const std::size_t at = same == alike.end() ? piles_.size() : *same;
    Pile& pile = at == piles_.size() ? add(item, "") : piles_[at];
    if (pile.carry != item.carry) pile.needs_id = true;
    pile.count += gained.count.value_or(item.quantity * pile.bundle);
    return {at};
  }

  Places lose(const Loss& loss) {
    const Places& called = names_[fold(loss.from.name)];
    if (called.empty()) return {};
    Amount wanted =
        loss.count.value_or(loss.from.quantity ? *loss.from.quantity * piles_[called[0]].bundle : 1);
    Places taken;
    for (const std::size_t at : called) {
      const Amount part = std::min(wanted, piles_[at].count);
      piles_[at].count -= part;
      wanted -= part;
      if (part > 0) taken.push_back(at);
    }
    return taken;
  }

  void pin_places() {
    Json* condition = file_.find("condition");
    Json* carry = condition ? condition->find("carry") : nullptr;
    if (!carry || !carry->as_object()) return;
    Json places = Json::object();
    for (const auto& [name, place] : *carry->as_object()) {
      const Places& called = names_[fold(name)];
      if (!called.empty()) piles_[called.front()].needs_id = true;
      places.slot(called.empty() ? name : piles_[called.front()].id) = place;
    }
    *carry = std::move(places);
  }

  Json& file_;
  const Tables& tables_;
  std::vector<Pile> piles_;
  std::map<std::string, Places> names_;
  std::set<std::string> ids_;
};

/// The twelve characters of a table's id, a hyphen and a number.
bool is_numbered_award(std::string_view id) {
  constexpr std::size_t table_id = 12;
  return id.size() > table_id + 1 && id[table_id] == '-' && id.find_last_not_of("0123456789") == table_id;
}

/// Format 1 numbered a GM's awards, and read a figure of -1 as "total".
void mark_awards_and_total_harm(Json& file) {
  for (Json& entry : entries_at(file, "history")) {
    if (is_numbered_award(id_in(entry)) && !entry.find("by")) entry.add("by", "gm");
  }
  Json* condition = file.find("condition");
  if (!condition) return;
  for (const std::string_view list : {"wounds", "known_wounds"}) {
    for (Json& wound : entries_at(*condition, list)) {
      for (const std::string_view key : {"stun", "pain"}) {
        if (wound.find(key) && *wound.find(key) == Json(-1)) wound.slot(key) = "total";
      }
    }
  }
}

void to_format_2(Migrating& migrating, const Rulebook& rules) {
  migrating.free_key("id", is_no_id);
  migrating.free_key("history", is_words_or_named_words);
  for (const std::string_view key : {"condition", "rule_notes", "arts"}) migrating.free_key(key, is_words);
  if (rules.imposed) give_skills_their_ids(migrating);
  if (!migrating.file().find("history") && !migrating.file().find("condition")) return;
  Json& file = migrating.change();
  mark_awards_and_total_harm(file);
  // A file that names no format may be in today's words already.
  const auto has_stack = [](const Json& entry) { return entry.find("stack") || entry.find("gear"); };
  if (std::ranges::none_of(entries_at(file, "history"), has_stack) &&
      std::ranges::none_of(entries_at(file, "inventory"), has_stack))
    NumberedStacks(file, *rules.tables).pin();
}

}  // namespace

Migrating migrated(const Json& file, const Rulebook& rules) {
  Migrating migrating(file);
  if (migrating.is_before(2)) to_format_2(migrating, rules);
  return migrating;
}

}  // namespace muster::swords
