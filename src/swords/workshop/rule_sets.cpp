#include "swords/workshop/rule_sets.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/read_item.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t notes_listed = 12;

/// Makes one merge patch of two. `target` is what they are for, or null.
void compose(Json& first, const Json& second, const Json* target) {
  for (const auto& [key, value] : *second.as_object()) {
    const Json* inner = target ? target->find(key) : nullptr;
    Json& slot = first.slot(key);
    if (slot.as_object() && value.as_object())
      compose(slot, value, inner);
    else
      slot = value;
    if (value.is_null() && !inner) first.erase(key);
  }
}

Result<HouseRules> one_over_other(Library& library, const HouseRules& under, const HouseRules& over) {
  Json file = under.file;
  Json upper = over.file;
  for (const std::string_view key : {"packs", "tables", "name", "comments"}) upper.erase(key);
  merge_patch(file, upper);

  std::vector<std::string> packs;
  for (const HouseRules* rules : {&under, &over}) {
    for (const Pack& pack : rules->book.packs) {
      if (std::ranges::count(packs, pack.id) == 0) packs.push_back(pack.id);
    }
  }
  if (!packs.empty()) file.slot("packs") = packs;
  if (const Json* patch = over.file.find("tables"); patch && patch->as_object())
    compose(file.slot("tables"), *patch, &over.base.tables->source);
  return HouseRules::open(library, std::move(file));
}

}  // namespace

Result<Reworked> with_settings(Library& library, const HouseRules& rules, const Json& settings) {
  Json file = rules.file;
  merge_patch(file, settings);
  for (const std::string_view key : {"options", "packs"}) {
    if (const Json* value = file.find(key); value && (*value == Json::object() || *value == Json::array()))
      file.erase(key);
  }
  Json bare;
  for (const std::string_view key : {"edition", "packs"})
    bare.add(key, file.find(key) ? *file.find(key) : Json());
  Result<Rulebook> base = library.open(bare);
  if (!base) return failure_of(base);

  std::vector<std::string> notes;
  for (const auto& [place, origin] : rules.base.tables->origins) {
    const auto& [table, id] = place;
    Json* patch = file.find("tables") ? file.find("tables")->find(table) : nullptr;
    if (!patch || !patch->find(id) || base->tables->source.find(table)->find(id)) continue;
    patch->erase(id);
    const Json& source = rules.base.tables->source;
    notes.push_back(say("Your rule for {} goes with the {}.",
                        row_name(*find_table_shape(table), id, *source.find(table)->find(id), source),
                        origin_text(origin)));
  }
  return HouseRules::open(library, std::move(file)).map([&](HouseRules changed) {
    return Reworked{std::move(changed), std::move(notes)};
  });
}

Result<Reworked> merged(Library& library, const HouseRules& first, const HouseRules& second) {
  Result<HouseRules> both = one_over_other(library, first, second);
  if (!both) return failure_of(both);
  Reworked result{std::move(*both)};
  // They disagree exactly where the order matters.
  if (const Result<HouseRules> reversed = one_over_other(library, second, first)) {
    for (std::string& clause : in_brief(library.differences(reversed->book, result.rules.book), notes_listed))
      result.notes.push_back(as_sentence(std::move(clause)));
  }
  return result;
}

std::vector<Json> own_items_in(const Json& character) {
  std::vector<Json> items;
  const auto consider = [&](const Json* item) {
    if (item && item->find("name") && !item->find("id") && std::ranges::count(items, *item) == 0)
      items.push_back(*item);
  };
  for (const std::string_view key : {"inventory", "history"}) {
    const Json* list = character.find(key);
    if (!list || !list->as_array()) continue;
    for (const Json& entry : *list->as_array()) consider(key == "history" ? entry.find("item") : &entry);
  }
  return items;
}

Result<HouseRules> with_adopted(Library& library, const HouseRules& rules, const Json& item) {
  if (adopted_as(*rules.book.tables, item)) return rules;
  TableDraft draft(rules, *find_table_shape("items"));
  Json row = Json::object();
  for (const TableColumn& column : draft.columns()) {
    const Json* value = item.find(column.path.front());
    // The side that it is worn on is the wearer's affair.
    if (value && column.key() != "side") row.slot(column.path.front()) = *value;
  }
  const std::string name = draft.cell(draft.columns().front(), row);
  if (draft.find(name))
    return refused("", say("The rules already list {}, with other numbers. The player can buy that one, or "
                           "give theirs another name.",
                           in_quotes(name)));
  Result<std::string> id = draft.new_id(name);
  if (!id) return failure_of(id);
  draft.put(*id, std::move(row));
  return draft.saved(library);
}

}  // namespace muster::swords
