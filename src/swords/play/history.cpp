#include "swords/play/history.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

using Kind = Target::Kind;

/// In the order of Target::Kind.
constexpr std::array<std::string_view, 11> target_groups{
    "attributes",         "skills",        "arts",    "school",
    "school_level",       "proficiencies", "talents", "superior_manoeuvres",
    "mastery_manoeuvres", "boons",         "banes"};

/// Calls `use` with the table that a kind's rows are in.
void with_table(const Tables& tables, Kind kind, auto use) {
  if (kind == Kind::attribute) use(tables.attributes);
  if (kind == Kind::art) use(tables.arts);
  if (kind == Kind::school) use(tables.schools);
  if (kind == Kind::proficiency) use(tables.proficiencies);
  if (kind == Kind::talent) use(tables.talents);
  if (kind == Kind::superior_manoeuvre) use(tables.manoeuvres);
  if (kind == Kind::boon) use(tables.boons);
  if (kind == Kind::bane) use(tables.banes);
}

const Named* row_of(const Tables& tables, const Target& target) {
  const Named* row = nullptr;
  if (target.row) with_table(tables, target.kind, [&](const auto& table) { row = &table[{*target.row}]; });
  return row;
}

Money signed_money(const Reader& value) {
  const std::string* typed = value.json().as_string();
  if (!typed) return value.money();
  std::string_view text = trim(*typed);
  bool negative = false;
  for (const std::string_view sign : {"+", "-", "−", "–"}) {
    if (!text.starts_with(sign)) continue;
    negative = sign != "+";
    text.remove_prefix(sign.size());
    break;
  }
  if (text.size() == typed->size()) return value.money();
  const Json unsigned_text = text;
  const Money amount = Reader(unsigned_text, value.findings(), value.path()).money();
  return {negative ? -amount.copper : amount.copper};
}

std::optional<Money> payment(const Reader& paid) {
  return paid.present() ? std::optional(Money{-paid.money().copper}) : std::nullopt;
}

void read_step(Entry& step, Reader& entry, const Tables& tables) {
  const Reader field = entry["field"].required();
  const std::string typed = field.name();
  const std::string value = entry["value"].name();
  step.target = find_target(tables, typed, value, false);
  if (!step.target.unknown.empty())
    step.target = find_target(tables, typed, value, entry.findings().may_suggest());
  const Kind kind = step.target.kind;
  if (kind == Kind::boon || kind == Kind::bane || kind == Kind::talent || !step.target.unknown.empty()) {
    step.target.detail = entry["detail"].text();
    step.target.rank = entry["rank"].integer(1, limits::quantity, 1);
  }
  if (step.deed == Deed::end) return;
  if (const Reader arc = entry["arc"]; arc.present()) step.arc = arc.quantity();
  step.points = entry["points"].quantity();
  if (kind == Kind::school) step.money = payment(entry["paid"]);
}

void read_gear(Entry& change, Reader& entry, const Tables& tables) {
  Reader item = entry["item"].required();
  if (const Reader count = entry["count"]; count.present())
    change.count = count.integer(1, limits::quantity, 1);
  if (change.deed == Deed::gain) {
    if (item.present()) change.item = std::make_shared<Possession>(read_possession(item, tables));
    change.money = payment(entry["paid"]);
    return;
  }
  change.item_name = !item.is_object() ? item.name() : item[item.json().find("id") ? "id" : "name"].name();
  change.money = entry["received"].money();
}

}  // namespace

Target find_target(const Tables& tables, std::string_view field, std::string_view value, bool suggest) {
  const std::size_t dot = field.find('.');
  const std::string group = fold(field.substr(0, dot));
  const std::string_view typed = trim(dot == std::string_view::npos ? value : field.substr(dot + 1));
  const auto found = std::ranges::find(target_groups, group);
  if (found == target_groups.end()) {
    return {
        .words = std::string(field),
        .unknown = say("{} is nothing that changes in play. The field must be one of {}.", in_quotes(field),
                       either(std::vector<std::string>(target_groups.begin(), target_groups.end())))};
  }
  Target target{.kind = static_cast<Kind>(found - target_groups.begin())};
  if (target.kind == Kind::school_level) return target;
  if (typed.empty()) {
    target.words = field;
    target.unknown = say(R"({} needs a "value" that says which.)", in_quotes(field));
    return target;
  }
  const bool takes_words = target.kind >= Kind::talent && target.kind <= Kind::mastery_manoeuvre;
  with_table(tables, target.kind, [&](const auto& table) {
    if (const auto id = table.find(typed))
      target.row = id->index;
    else if (!takes_words)
      target.unknown = table.unknown(typed, suggest).message;
  });
  if (target.kind == Kind::skill) {
    auto skill = parse_skill_name(tables, typed, suggest);
    if (skill) target.skill = std::make_shared<SkillName>(std::move(*skill));
    if (!skill) target.unknown = std::move(skill.error().message);
  }
  if (!target.row && !target.skill) target.words = typed;
  return target;
}

std::string field_of(const Tables& tables, const Target& target) {
  const std::string_view group = target_groups[static_cast<std::size_t>(target.kind)];
  const Named* row = row_of(tables, target);
  if (!row && !target.skill && target.words.empty()) return std::string(group);
  return say("{}.{}", group, row ? row->id : target.skill ? target.skill->id : target.words);
}

std::string_view name_of(const Tables& tables, const Target& target) {
  if (const Named* row = row_of(tables, target)) return row->name;
  if (target.skill) return target.skill->label;
  return target.words.empty() ? std::string_view("School level") : target.words;
}

Entry read_entry(Reader& entry, const Tables& tables) {
  const std::size_t deed = entry["do"].required().one_of(deed_names, deed_names.size());
  // An entry of no known kind makes the file unreadable, and no other key is missing from it.
  const bool known = deed < deed_names.size();
  Entry read{.written = entry.json(), .deed = known ? static_cast<Deed>(deed) : Deed::award};
  if (known && read.deed == Deed::award) read.arc = entry["arc"].required().modifier();
  if (read.deed == Deed::money) read.money = signed_money(entry["amount"].required());
  if (read.deed == Deed::gain || read.deed == Deed::lose) read_gear(read, entry, tables);
  if (needs_approval(read.deed)) read_step(read, entry, tables);
  entry["id"].name();
  entry["date"].name();
  entry["note"].text();
  entry.unknown_members();
  return read;
}

std::shared_ptr<const History> read_history(const Reader& list, const Tables& tables) {
  std::vector<Reader> entries = list.elements();
  if (entries.empty()) return nullptr;
  if (entries.size() > limits::history_entries) {
    list.fail(say("has more than {} entries, which is the limit.", limits::history_entries));
    return nullptr;
  }
  auto history = std::make_shared<History>();
  history->entries.reserve(entries.size());
  for (Reader& entry : entries) history->entries.push_back(read_entry(entry, tables));
  return history;
}

Json history_json(const History& history) {
  return json_list(history.entries, [](const Entry& entry) { return entry.written; });
}

std::string_view remark(const Entry& entry, std::string_view key) {
  const Json* value = entry.written.find(key);
  return value && value->as_string() ? std::string_view(*value->as_string()) : std::string_view();
}

}  // namespace muster::swords
