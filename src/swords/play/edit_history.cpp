#include "core/text.hpp"
#include "swords/play/edits.hpp"
#include "swords/play/journal.hpp"
#include "swords/play/steps.hpp"

namespace muster::swords {
namespace {

/// Writes down what the rules charged, so that later house rules do not change it.
void keep_prices(Entry& entry, const Outcome& outcome) {
  if (!entry.arc && (entry.deed == Deed::advance || entry.deed == Deed::buy_off)) {
    entry.arc = -outcome.arc;
    entry.written.slot("arc") = *entry.arc;
  }
  const bool pays =
      entry.deed == Deed::gain || (entry.deed == Deed::advance && entry.target.kind == Target::Kind::school);
  if (pays && !entry.money && -outcome.money.copper <= price_limit.copper) {
    entry.money = outcome.money;
    entry.written.slot("paid") = to_text(Money{-outcome.money.copper});
  }
}

std::string refusal_of(const Play& before, const Play& after, const Fault& fault) {
  const Entry& entry = after.history[fault.entry];
  if (fault.code != "missing" || entry.deed != Deed::advance) return fault.message;
  const auto last = remembered_price(before, entry.target, after.outcomes[fault.entry].level);
  if (!last) return fault.message;
  return say("{} Last time it was {}: {}.", fault.message, last->arc, entry_text(before, last->entry));
}

/// Judges the entries that `is_new` accepts, and keeps their prices.
Result<Choices> with_history(const Play& before, Choices choices, History history, const Edit& edit,
                             bool force, auto is_new) {
  if (history.entries.size() > limits::history_entries)
    return refused(edit.field, say("A history holds at most {} entries.", limits::history_entries));
  const Play after(before.created(), history.entries, before.condition);
  std::vector<bool> broken(history.entries.size());
  for (const Fault& fault : after.faults) {
    if (!force && is_new(fault.entry)) return refused(edit.field, refusal_of(before, after, fault));
    broken[fault.entry] = true;
  }
  for (std::size_t at = 0; at < history.entries.size(); ++at) {
    if (!broken[at] && is_new(at)) keep_prices(history.entries[at], after.outcomes[at]);
  }
  choices.history = history.entries.empty() ? nullptr : std::make_shared<History>(std::move(history));
  return choices;
}

Result<Choices> append_entries(const Play& play, const Edit& edit, bool force) {
  Choices choices = play.created().choices;
  History history{{play.history.begin(), play.history.end()}};
  for (const Json& written : edit.value.as_array() ? *edit.value.as_array() : Json::Array{edit.value}) {
    Findings findings;
    const std::string path = say("history[{}]", history.entries.size());
    Reader reader(written, findings, path);
    Entry entry = read_entry(reader, play.created().tables);
    const Json* id = written.find("id");
    const auto has_that_id = [&](const Entry& other) {
      const Json* known = other.written.find("id");
      return known && *known == *id;
    };
    if (id && !id->is_null() && *id != Json("") && std::ranges::any_of(history.entries, has_that_id))
      continue;
    if (Result<void> read = take_findings(choices, findings, path, force); !read) return failure_of(read);
    history.entries.push_back(std::move(entry));
  }
  return with_history(play, std::move(choices), std::move(history), edit, force,
                      [&](std::size_t at) { return at >= play.history.size(); });
}

Result<Choices> correct_entries(const Play& play, const Edit& edit, bool force) {
  Choices choices = play.created().choices;
  Json file = Json().add("history", choices.history ? history_json(*choices.history) : Json::array());
  if (Result<void> done = edit_by_path(file, edit); !done) return failure_of(done);
  Json& list = file.slot("history");
  const std::size_t size = list.as_array() ? list.as_array()->size() : 0;
  const bool replaces_one = edit.field != "history" && edit.value.find("do") && size == play.history.size();
  for (std::size_t at = 0; replaces_one && at < size; ++at) {
    // Without its id, a GM's award would arrive again.
    Json& entry = (*list.as_array())[at];
    if (const Json* id = play.history[at].written.find("id"); id && !entry.find("id")) entry.add("id", *id);
  }
  Findings findings;
  const std::shared_ptr<const History> read =
      read_history(Reader(list, findings, "history"), play.created().tables);
  const bool removes =
      size < play.history.size() && (edit.value.is_null() || edit.action == Edit::Action::remove);
  if (Result<void> taken = take_findings(choices, findings, "history", force || removes); !taken)
    return failure_of(taken);
  return with_history(play, std::move(choices), read ? *read : History{}, edit, force, [&](std::size_t at) {
    if (removes) return false;
    if (at >= play.history.size()) return true;
    // A note can be added to an entry that is broken already.
    return play.history[at].written != read->entries[at].written &&
           !std::ranges::binary_search(play.faults, at, {}, &Fault::entry);
  });
}

}  // namespace

Result<void> take_findings(Choices& choices, const Findings& findings, std::string_view path, bool force) {
  if (findings.failed()) return findings.failure();
  const auto is_under = [&](const Problem& warning) { return warning.path.starts_with(path); };
  const auto known = static_cast<std::size_t>(std::ranges::count_if(choices.warnings, is_under));
  if (!force && findings.warnings().size() > known) {
    for (const Problem& warning : findings.warnings()) {
      if (std::ranges::find(choices.warnings, warning.path, &Problem::path) == choices.warnings.end())
        return unreadable(warning.path, warning.message);
    }
  }
  std::erase_if(choices.warnings, is_under);
  choices.warnings.insert(choices.warnings.end(), findings.warnings().begin(), findings.warnings().end());
  return {};
}

Result<Choices> edit_history(const Play& play, const Edit& edit, bool force) {
  const bool appends = edit.field == "history" && edit.action == Edit::Action::append;
  return appends ? append_entries(play, edit, force) : correct_entries(play, edit, force);
}

}  // namespace muster::swords
