#include "swords/rulebook/read_tables.hpp"

#include <set>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/columns.hpp"
#include "swords/rulebook/rule_changes.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

/// A report lists this many changes of one kind to one table, and sums up more.
constexpr std::size_t changes_listed = 12;

/// The folded ids and names of the rows that a patch removes.
using Removed = std::set<std::string, std::less<>>;

std::string name_in(const Json& row) {
  const Json* name = row.find("name");
  return name && name->as_string() ? fold(*name->as_string()) : "";
}

/// By key, and by folded name where no key is spelt so.
std::map<std::string, const Json::Member*> members_by_spelling(const Json& target) {
  std::map<std::string, const Json::Member*> members;
  if (!target.as_object()) return members;
  for (const Json::Member& member : *target.as_object()) {
    members.insert_or_assign(member.key, &member);
    members.emplace(name_in(member.value), &member);
  }
  return members;
}

void report_nothing_to_remove(const Reader& place, std::string_view typed, const Json& table) {
  NearestMatch nearest(typed);
  if (table.as_object() && place.findings().may_suggest()) {
    for (const Json::Member& row : *table.as_object()) nearest.consider(row.key);
  }
  place.fail(say("there is no {} to remove.{}", in_quotes(typed), nearest.hint()));
}

void note_removed(const Json::Member& member, bool is_row, Removed& removed) {
  if (is_row) {
    removed.insert({member.key, name_in(member.value), fold(title_of(member.key))});
  } else if (member.value.as_object()) {
    for (const Json::Member& row : *member.value.as_object()) note_removed(row, true, removed);
  }
}

Json respelt(const Reader& patch, const Json& target, std::size_t depth, Removed& removed) {
  if (!patch.is_object()) return patch.json();
  constexpr std::size_t row_depth = 1;
  const Json nothing;
  const auto spellings = members_by_spelling(target);
  Json result = Json::object();
  std::set<std::string> seen;
  for (const auto& [typed, value] : patch.members()) {
    const std::string folded = fold(typed);
    const auto found = folded.empty() ? spellings.end() : spellings.find(folded);
    const Json::Member* existing = found == spellings.end() ? nullptr : found->second;
    const std::string key = existing ? existing->key : folded;
    if (!seen.insert(key).second) value.fail("is given twice.");
    if (!value.present() && depth <= row_depth) {
      if (existing) note_removed(*existing, depth == row_depth, removed);
      if (!existing) report_nothing_to_remove(value, typed, target);
    }
    result.add(key, respelt(value, existing ? existing->value : nothing, depth + 1, removed));
  }
  return result;
}

/// A table that ships empty, or that a patch removes, is there without rows.
void add_missing_tables(Json& source) {
  for (const TableShape* shape : table_shapes()) {
    if (Json& rows = source.slot(shape->key); rows.is_null()) rows = Json::object();
  }
}

void apply_pack(Tables& tables, const Json& pack) {
  const Json& patch = *pack.find("tables");
  for (const auto& [table, rows] : *patch.as_object()) {
    for (const auto& [id, row] : *rows.as_object()) {
      tables.origins[{table, id}] = {RowOrigin::From::pack, !tables.source.slot(table).find(id),
                                     *pack.find("name")->as_string()};
    }
  }
  merge_patch(tables.source, patch);
}

/// Adds to `banned` each row of `offered` that `source` lacks, with the sentence that `ban` makes of its
/// name.
void note_bans(Json& banned, const Json& offered, const Json& source, auto ban) {
  for (const auto& [key, rows] : *offered.as_object()) {
    const TableShape* table = find_table_shape(key);
    if (!table || !table->has_rows() || !source.find(key)->as_object()) continue;
    std::set<std::string_view> allowed;
    for (const Json::Member& row : *source.find(key)->as_object()) allowed.insert(row.key);
    for (const auto& [id, row] : *rows.as_object()) {
      if (allowed.contains(id)) continue;
      Json kept = row;
      kept.add("ban", ban(*table, row_name(*table, id, row, offered)));
      banned.slot(key).add(id, std::move(kept));
    }
  }
}

Json banned_in(const Json& source, const Json& before, std::span<const Json> packs_off) {
  Json banned = Json::object();
  if (!before.is_null()) {
    note_bans(banned, before, source, [](const TableShape& table, const std::string& name) {
      return table.key == "items" ? say("The house rules do not allow {}.", name)
                                  : say("The house rules do not allow the {} {}.", table.noun, name);
    });
  }
  for (const Json& pack : packs_off) {
    note_bans(banned, *pack.find("tables"), source, [&](const TableShape&, const std::string& name) {
      return say("{} needs the {} pack, which is off.", name, *pack.find("name")->as_string());
    });
  }
  return banned;
}

void note_house_rules(Tables& tables, const Json& before) {
  std::vector<RuleChange> changes = table_changes(before, tables.source);
  for (const RuleChange& change : changes) {
    tables.origins[{std::string(change.table->key), change.id}] = {RowOrigin::From::house,
                                                                   change.kind == RuleChange::Kind::added};
  }
  // The table of wounds ships empty, so its rows are seldom new wounds, but the book's figures.
  const auto wounds = static_cast<Amount>(
      std::erase_if(changes, [](const RuleChange& change) { return change.table->key == "wounds"; }));
  tables.changes = in_brief(changes, changes_listed);
  if (wounds > 0) tables.changes.push_back(say("the figures of {} are filled in", Count{wounds, "wound"}));
}

}  // namespace

RowOrigin Tables::origin(std::string_view table, std::string_view id) const {
  if (origins.empty()) return {};
  const auto found = origins.find({std::string(table), std::string(id)});
  return found == origins.end() ? RowOrigin{} : found->second;
}

Json respelt_patch(const Json& patch, const Json& tables) {
  Findings findings;
  Removed removed;
  return respelt(Reader(patch, findings), tables, 0, removed);
}

Result<std::shared_ptr<const Tables>> read_tables(Json edition_tables, std::span<const Json> packs,
                                                  std::span<const Json> packs_off, const Json& patch) {
  auto tables = std::make_shared<Tables>();
  tables->source = std::move(edition_tables);
  add_missing_tables(tables->source);
  for (const Json& pack : packs) apply_pack(*tables, pack);

  Findings findings;
  Removed removed;
  Json before;
  if (!patch.is_null()) {
    before = tables->source;
    merge_patch(tables->source, respelt(Reader(patch, findings, "tables"), before, 0, removed));
    add_missing_tables(tables->source);
  }

  // Removing a bane should not mean editing every row that mentions it.
  const Links links([&](const Reader& place, const Unknown& unknown) {
    if (!removed.contains(fold(unknown.banned.empty() ? unknown.typed : unknown.banned)))
      place.fail(unknown.message);
  });
  const Json banned = banned_in(tables->source, before, packs_off);
  TableReading reading{*tables, Reader(tables->source, findings, "tables"), links, banned};
  for (const TableShape* shape : table_shapes()) {
    reading.root[shape->key];
    if (shape->code.declare) shape->code.declare(reading, *shape);
  }
  for (const TableShape* shape : table_shapes()) {
    if (shape->code.read) shape->code.read(reading, *shape);
  }
  reading.root.unknown_members();
  if (findings.failed()) return findings.failure();
  tables->warnings = findings.warnings();
  for (Problem& problem : tables->warnings) problem.in_doubt = true;
  if (!patch.is_null()) note_house_rules(*tables, before);
  return tables;
}

}  // namespace muster::swords
