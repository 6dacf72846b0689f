#include "swords/rulebook/library.hpp"

#include "core/embedded.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/packs.hpp"
#include "swords/rulebook/read_tables.hpp"

namespace muster::embedded {
std::span<const PreparedJson> swords_rules();
}

namespace muster::swords {
namespace {

constexpr std::size_t shelf_size = 8;
constexpr std::string_view editions_name = "editions.json";

/// The built-in files, as one object.
Json built_in(bool editions) {
  Json all = Json::object();
  for (const PreparedJson& file : embedded::swords_rules()) {
    if ((file.name == editions_name) == editions) all.add_all(file.json());
  }
  return all;
}

std::vector<Problem> under(const std::string& path, std::vector<Problem> problems) {
  if (path.empty()) return problems;
  for (Problem& problem : problems) problem.path = say("{}.{}", path, problem.path);
  return problems;
}

void read_edition_options(Rulebook& book, const Json& edition, const Reader& own) {
  // A patch may have removed the edition's proficiency cost, which is then no fault if it names another.
  Findings edition_findings;
  read_options(book.options, Reader(*edition.find("options"), edition_findings), *book.tables);
  if (edition_findings.failed() && !own.json().find("proficiency_cost"))
    own.fail("must choose another proficiency cost, since the edition's own is removed.");
  if (!own.present()) return;
  read_options(book.options, own, *book.tables);
  if (own.findings().failed()) return;
  const Json used = options_json(book.options, *book.tables);
  for (const auto& [key, value] : *used.as_object()) {
    if (value != *edition.find("options")->find(key)) book.changed_options.push_back(key);
  }
}

/// Whether an unknown key at the top of house rules is a slip for a known one, or an option or a table out of
/// its place. Any other may be the GM's own.
bool is_meant_as_a_rule(const std::string& key, const Json& value, const Json& editions) {
  if (value.is_null()) return false;
  NearestMatch nearest(key);
  for (const std::string_view known : {"edition", "packs", "options", "tables", "power_level"})
    nearest.consider(known);
  return !nearest.slip_for().empty() || editions.find("options")->find(key) ||
         (value.as_object() && find_table_shape(key));
}

bool sets_only_options(const Json& rules) {
  return !rules.as_object() || std::ranges::all_of(*rules.as_object(), [](const Json::Member& member) {
    return member.key == "edition" || member.key == "options";
  });
}

std::string cost_meaning(const ProficiencyCost& cost) {
  std::string meaning = say("{} for a human and {} for others", cost.human, cost.other);
  if (cost.human_discount > 0) meaning += say(", with {} off a human's total", cost.human_discount);
  if (cost.past_slots) meaning += say(", and {} each past the school's slots", *cost.past_slots);
  return meaning;
}

std::string clause_of(const std::string& sentence) {
  return fold(sentence.substr(0, 1)) + sentence.substr(1);
}

RuleChange power_level_change(const Rulebook& book) {
  RuleChange change{.id = "power_level", .name = "Power level", .text = "any power level may be chosen"};
  if (book.fixed_power_level) {
    const PowerLevel& level = book.tables->power_levels[*book.fixed_power_level];
    change.text = say("everyone plays at {}, with {}", level.name, Count{level.pcp, "creation point"});
  }
  return change;
}

RuleChange pack_change(const Pack& pack, bool on) {
  return {.kind = on ? RuleChange::Kind::added : RuleChange::Kind::removed,
          .id = pack.id,
          .name = pack.name,
          .text = say("the {} pack, which is not from the book, is {}", pack.name, on ? "on" : "off")};
}

}  // namespace

const Json& Library::editions_file() {
  if (editions_file_.is_null()) editions_file_ = built_in(true);
  return editions_file_;
}

const Json::Member* Library::find_edition(const Reader& typed) {
  const Json::Object& editions = *editions_file().find("editions")->as_object();
  const std::string wanted = fold(typed.name());
  if (wanted.empty()) return editions.data();
  std::vector<std::string> ids;
  for (const Json::Member& edition : editions) {
    if (wanted == edition.key || wanted == fold(*edition.value.find("name")->as_string())) return &edition;
    ids.push_back(in_quotes(edition.key));
  }
  typed.fail(say("there is no edition {}. It must be {}.", in_quotes(typed.name()), either(ids)));
  return nullptr;
}

Result<std::shared_ptr<const Tables>> Library::tables_for(const Json::Member& edition,
                                                          const std::vector<Pack>& packs, const Json& patch) {
  const auto kept = std::ranges::find_if(shelf_, [&](const Shelved& shelved) {
    return shelved.edition == edition.key && shelved.packs == packs && shelved.patch == patch;
  });
  if (kept != shelf_.end()) {
    std::rotate(shelf_.begin(), kept, kept + 1);
    return shelf_.front().tables;
  }
  Json source = own_tables_.is_null() ? built_in(false) : own_tables_;
  if (const Json* changes = edition.value.find("tables")) merge_patch(source, *changes);
  std::vector<Json> files;
  files.reserve(packs.size());
  for (const Pack& pack : packs) files.push_back(pack_file(pack));
  std::vector<Json> files_off;
  for (const Pack& pack : shipped_packs()) {
    if (std::ranges::count(packs, pack) == 0) files_off.push_back(pack_file(pack));
  }
  auto tables = read_tables(std::move(source), files, files_off, patch);
  if (!tables) return tables;
  if (shelf_.size() == shelf_size) shelf_.pop_back();
  shelf_.push_front({edition.key, packs, patch, *tables});
  return tables;
}

Result<Rulebook> Library::open(const Json& rules, const std::string& path) {
  const auto kept = std::ranges::find(plain_, rules, &Plain::rules);
  if (kept != plain_.end()) return kept->book;
  Result<Rulebook> book = read(rules, path);
  if (book && book->warnings.empty() && sets_only_options(rules)) {
    if (plain_.size() == shelf_size) plain_.pop_back();
    plain_.push_front({rules, *book});
  }
  return book;
}

Result<Rulebook> Library::read(const Json& rules, const std::string& path) {
  Findings findings;
  Reader file(rules, findings, path);
  if (!check_format(file)) return findings.failure();
  file["game"].one_of(std::array<std::string_view, 2>{"swords", "song of swords"});
  file["id"];
  file["$schema"];
  file["comments"];
  const Json::Member* edition = find_edition(file["edition"]);
  std::vector<Pack> packs = read_packs(file["packs"]);
  const Reader patch = file["tables"];
  const auto patched = patch.members();
  if (!edition || findings.failed()) return findings.failure();

  auto tables = tables_for(*edition, packs, patch.json());
  if (!tables) return tl::unexpected(Failure{.problems = under(path, std::move(tables.error().problems))});
  Rulebook book{.tables = std::move(*tables),
                .edition = edition->key,
                .edition_name = *edition->value.find("name")->as_string(),
                .name = file["name"].name(),
                .packs = std::move(packs)};
  for (const auto& [key, table] : patched) {
    if (table.json() != Json::object()) book.changed_tables.push_back(fold(key));
  }
  read_edition_options(book, edition->value, file["options"]);
  if (const Reader level = file["power_level"]; level.present())
    book.fixed_power_level = book.tables->power_levels.require(level.name(), level);
  file.unknown_members();
  if (findings.failed()) return findings.failure();

  word_changes(book);
  book.warnings = under(path, book.tables->warnings);
  for (Problem problem : findings.warnings()) {
    const std::string key = problem.path.substr(path.empty() ? 0 : path.size() + 1);
    const Json* value = rules.find(key);
    problem.in_doubt = problem.in_doubt || !value || is_meant_as_a_rule(key, *value, editions_file());
    book.warnings.push_back(std::move(problem));
  }
  return book;
}

RuleChange Library::option_change(const std::string& key, const Json& value, const Rulebook& book) {
  const Json& option = *editions_file().find("options")->find(key);
  const std::string& name = *option.find("name")->as_string();
  std::string meaning = value.as_integer()
                            ? std::to_string(*value.as_integer())
                            : cost_meaning(book.tables->proficiency_costs[book.options.proficiency_cost]);
  if (const Json* values = option.find("values")) {
    meaning = clause_of(*values->find(*value.as_string())->as_string());
    meaning.pop_back();
  }
  return {.id = key, .name = name, .text = say("{}: {}", clause_of(name), meaning)};
}

void Library::word_changes(Rulebook& book) {
  if (book.fixed_power_level) book.changes.push_back(power_level_change(book).text);
  for (const Pack& pack : book.packs) book.changes.push_back(pack_change(pack, true).text);
  const Json options = book.changed_options.empty() ? Json() : options_json(book.options, *book.tables);
  for (const std::string& key : book.changed_options)
    book.changes.push_back(option_change(key, *options.find(key), book).text);
  book.changes.insert(book.changes.end(), book.tables->changes.begin(), book.tables->changes.end());
}

std::vector<RuleChange> Library::differences(const Rulebook& before, const Rulebook& after) {
  std::vector<RuleChange> changes;
  if (before.edition != after.edition)
    changes.push_back({.id = "edition",
                       .name = "Edition",
                       .text = say("the edition is {}, not {}", after.edition_name, before.edition_name)});
  if (RuleChange level = power_level_change(after); level.text != power_level_change(before).text)
    changes.push_back(std::move(level));
  for (const Pack& pack : after.packs) {
    if (std::ranges::count(before.packs, pack) == 0) changes.push_back(pack_change(pack, true));
  }
  for (const Pack& pack : before.packs) {
    if (std::ranges::count(after.packs, pack) == 0) changes.push_back(pack_change(pack, false));
  }
  const Json old_options = options_json(before.options, *before.tables);
  const Json new_options = options_json(after.options, *after.tables);
  for (const auto& [key, value] : *new_options.as_object()) {
    if (value != *old_options.find(key)) changes.push_back(option_change(key, value, after));
  }
  for (RuleChange& change : table_changes(before.tables->source, after.tables->source)) {
    // That a pack is on or off says all about its rows.
    const Rulebook& holder = change.kind == RuleChange::Kind::removed ? before : after;
    const Rulebook& other = change.kind == RuleChange::Kind::removed ? after : before;
    const RowOrigin origin = holder.tables->origin(change.table->key, change.id);
    if (origin.from != RowOrigin::From::pack || std::ranges::count(other.packs, origin.pack, &Pack::name) > 0)
      changes.push_back(std::move(change));
  }
  return changes;
}

Json Library::choices_json(const Tables& tables) {
  Json choices = editions_file();
  for (Json::Member& edition : *choices.slot("editions").as_object()) edition.value.erase("tables");
  Json& costs = choices.slot("options").slot("proficiency_cost").slot("values");
  for (const ProficiencyCost& cost : tables.proficiency_costs) costs.add(cost.id, cost_meaning(cost) + '.');
  Json& packs = choices.slot("packs") = Json::object();
  for (const Pack& pack : shipped_packs())
    packs.add(pack.id, Json().add("name", pack.name).add("about", pack.about));
  return choices;
}

}  // namespace muster::swords
