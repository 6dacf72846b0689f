#include "swords/rulebook/read_tables.hpp"

#include <set>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/read_item.hpp"
#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {
namespace {

/// The folded ids and names of the rows that a patch removes.
using Removed = std::set<std::string, std::less<>>;

std::string name_in(const Json& row) {
  const Json* name = row.find("name");
  return name && name->as_string() ? fold(*name->as_string()) : "";
}

const Json::Member* member_called(const Json& target, const std::string& typed) {
  if (!target.as_object()) return nullptr;
  const Json::Object& members = *target.as_object();
  auto found = std::ranges::find(members, typed, &Json::Member::key);
  if (found == members.end())
    found =
        std::ranges::find_if(members, [&](const Json::Member& row) { return name_in(row.value) == typed; });
  return found == members.end() ? nullptr : &*found;
}

void report_nothing_to_remove(const Reader& place, std::string_view typed, const Json& table) {
  NearestMatch nearest(typed);
  if (table.as_object() && place.findings().may_suggest()) {
    for (const Json::Member& row : *table.as_object()) nearest.consider(row.key);
  }
  place.fail(say("there is no {} to remove.{}", in_quotes(typed), nearest.hint()));
}

/// The patch with its keys spelt as the tables spell them, since people write "Goblin" for "goblin".
Json respelt(const Reader& patch, const Json& target, std::size_t depth, Removed& removed) {
  if (!patch.is_object()) return patch.json();
  constexpr std::size_t row_depth = 1;
  const Json nothing;
  Json result = Json::object();
  std::set<std::string> seen;
  for (const auto& [typed, value] : patch.members()) {
    const Json::Member* existing = member_called(target, fold(typed));
    const std::string key = existing ? existing->key : fold(typed);
    if (!seen.insert(key).second) value.fail("is given twice.");
    if (!value.present() && depth <= row_depth) {
      if (existing) removed.insert({key, name_in(existing->value)});
      if (!existing) report_nothing_to_remove(value, typed, target);
    }
    result.add(key, respelt(value, existing ? existing->value : nothing, depth + 1, removed));
  }
  return result;
}

std::optional<Effect::Target> read_target(const Reader& name, const TableReading& reading) {
  const Tables& tables = reading.tables;
  const std::string typed = fold(name.required().name());
  if (std::ranges::count(figure_names, typed) > 0) return name.word<Figure>(figure_names);
  if (const auto id = tables.derived.find(typed)) return *id;
  if (const auto id = tables.attributes.find(typed)) return *id;
  if (const auto id = reading.links.find(tables.skills, typed, name)) return *id;
  return std::nullopt;
}

}  // namespace

std::vector<Amount> read_amounts(const Reader& list, Amount lowest) {
  std::vector<Amount> amounts;
  for (const Reader& entry : list.elements())
    amounts.push_back(entry.required().integer(lowest, limits::quantity));
  return amounts;
}

void require_length(const Reader& list, Amount needed, std::string_view each) {
  const Json::Array* entries = list.required().json().as_array();
  if (entries && std::ssize(*entries) < needed)
    list.fail(say("is too short: it has {}, and needs {}, one for each {}.", entries->size(), needed, each));
}

Modifiers read_modifiers(const Reader& object, const TableReading& reading) {
  Modifiers modifiers;
  for (const auto& [key, value] : object.members()) {
    if (const auto derived = reading.tables.derived.find(key)) {
      modifiers.derived.push_back({*derived, value.modifier()});
    } else if (const auto attribute = reading.links.find(reading.tables.attributes, key, value)) {
      if (std::ranges::count(modifiers.attributes, *attribute, &Rated<Attribute>::id) > 0)
        value.fail("is given twice.");
      modifiers.attributes.push_back({*attribute, value.modifier()});
    }
  }
  return modifiers;
}

std::vector<Effect> read_effects(const Reader& list, const TableReading& reading) {
  std::vector<Effect> effects;
  for (Reader& entry : list.elements()) {
    const auto on = read_target(entry["on"], reading);
    Effect effect{.on = on.value_or(Effect::Target{}),
                  .add = read_amounts(entry["add"], -limits::quantity),
                  .percent = entry["percent"].integer(0, 1000, 100),
                  .when = entry["when"].name(),
                  .weapons = entry["weapons"].names(),
                  .details = entry["details"].names()};
    entry.unknown_members();
    if (on) effects.push_back(std::move(effect));
  }
  return effects;
}

Result<std::shared_ptr<const Tables>> read_tables(Json edition_tables, const Json& patch) {
  Findings findings;
  Removed removed;
  if (!patch.is_null())
    merge_patch(edition_tables, respelt(Reader(patch, findings, "tables"), edition_tables, 0, removed));

  auto tables = std::make_shared<Tables>();
  tables->source = std::move(edition_tables);
  // Removing a bane should not mean editing every row that mentions it.
  const Links links([&](const Reader& place, const Unknown& unknown) {
    if (!removed.contains(fold(unknown.typed))) place.fail(unknown.message);
  });
  TableReading reading{*tables, Reader(tables->source, findings, "tables"), links};
  read_campaign_tables(reading);
  read_skill_tables(reading);
  read_perk_tables(reading);
  read_origin_tables(reading);
  read_school_tables(reading);
  reading.read(tables->items, "items",
               [&](Item& item, Reader& row) { read_item(item, row, *tables, links); });
  read_casting_tables(reading);
  reading.root.unknown_members();
  if (findings.failed()) return findings.failure();
  tables->warnings = findings.warnings();
  return tables;
}

}  // namespace muster::swords
