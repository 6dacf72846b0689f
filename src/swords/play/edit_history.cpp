#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/play/edits.hpp"
#include "swords/play/fold.hpp"
#include "swords/play/journal.hpp"
#include "swords/play/steps.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// Writes down what the rules charged and which stacks were meant, so that later changes rewrite no past.
void pin(Entry& entry, const Play& play, const Outcome& outcome) {
  Json& written = entry.written;
  const auto pin_paid = [&](std::optional<Money>& paid) {
    if (paid || -outcome.money.copper > price_limit.copper) return;
    paid = Money{-outcome.money.copper};
    written.slot("paid") = to_text(*paid);
  };
  const auto pin_stacks = [&](StackName& named) {
    named.ids.clear();
    for (const std::size_t stack : outcome.stacks) named.ids.push_back(play.outfit.stacks[stack].id);
    written.slot("stack") = named.ids.size() == 1 ? Json(named.ids.front()) : Json(named.ids);
    if (!named.name.empty() || outcome.stacks.empty()) return;
    // For whoever reads the file, and for the journal if the stack is struck out.
    named.name = figures_of(play.created().tables, play.choices().inventory[outcome.stacks.front()]).name;
    written.slot("item") = named.name;
  };
  const Overloaded cases{[](ArcAward&) {},
                         [](Payment&) {},
                         [](Befalling&) {},
                         [](Folded&) {},
                         [&](Progress& progress) {
                           if (!progress.arc && progress.deed != Deed::end)
                             written.slot("arc") = *(progress.arc = -outcome.arc);
                           if (progress.deed == Deed::advance && progress.target.kind == Target::Kind::school)
                             pin_paid(progress.fee);
                         },
                         [&](Gain& gain) {
                           pin_paid(gain.paid);
                           written.slot("stack") = gain.stack = play.outfit.stacks[outcome.stacks.front()].id;
                         },
                         [&](Loss& loss) { pin_stacks(loss.from); },
                         [&](Regrouping& moved) {
                           pin_stacks(moved.from);
                           if (outcome.into)
                             written.slot("into") = moved.into = play.outfit.stacks[*outcome.into].id;
                         }};
  std::visit(cases, entry.what);
}

std::string refusal_of(const Play& before, const Play& after, const Fault& fault) {
  const auto* progress = after.history[fault.entry].as<Progress>();
  if (fault.code != "missing" || !progress || progress->deed != Deed::advance) return fault.message;
  const auto last = remembered_price(before, progress->target, after.outcomes[fault.entry].level);
  if (!last) return fault.message;
  return say("{} Last time it was {}: {}.", fault.message, last->arc, entry_text(before, last->entry));
}

/// What is set apart stays where the rest of it is.
void leave_parts_in_place(Condition& condition, const Play& after, const Outcome& outcome) {
  if (!outcome.into || outcome.stacks.empty() || after.outfit.stacks[*outcome.into].count != outcome.level)
    return;
  const Stack& part = after.outfit.stacks[*outcome.into];
  const Whereabouts place = after.outfit.stacks[outcome.stacks.front()].place;
  if (place != part.usual_place && part.place == part.usual_place)
    condition.carry.push_back({part.id, place});
}

/// Judges the entries that `is_new` accepts, and pins them.
Result<Choices> with_history(const Play& before, Choices choices, History history, const Edit& edit,
                             bool force, auto is_new) {
  if (history.entries.size() > limits::history_entries) {
    return refused(edit.field,
                   say("A journal holds at most {} entries. Fold the old ones into a summary, and go on.",
                       limits::history_entries));
  }
  const Play after(before.created(), history.entries, before.written, before.history.size());
  std::vector<bool> broken(history.entries.size());
  for (const Fault& fault : after.faults) {
    if (!force && is_new(fault.entry)) return refused(edit.field, refusal_of(before, after, fault));
    broken[fault.entry] = true;
  }
  Condition condition = *with_places_kept(after);
  for (std::size_t at = 0; at < history.entries.size(); ++at) {
    if (broken[at] || !is_new(at)) continue;
    pin(history.entries[at], after, after.outcomes[at]);
    if (at >= before.history.size()) leave_parts_in_place(condition, after, after.outcomes[at]);
  }
  if (choices.condition) choices.condition = std::make_shared<Condition>(std::move(condition));
  choices.history = history.entries.empty() ? nullptr : std::make_shared<History>(std::move(history));
  return choices;
}

/// Whether the stored entry says all that the typed one does.
bool is_the_same_entry(const Json& stored, const Json& typed) {
  return std::ranges::all_of(*typed.as_object(), [&](const Json::Member& member) {
    return stored.find(member.key) && *stored.find(member.key) == member.value;
  });
}

Result<Choices> append_entries(const Play& play, const Edit& edit, bool force) {
  Choices choices = play.created().choices;
  History history{{play.history.begin(), play.history.end()}};
  const Json::Array added = edit.value.as_array() ? *edit.value.as_array() : Json::Array{edit.value};
  const auto entry_with = [&](std::string_view id) {
    return std::ranges::find(history.entries, id, &Entry::id);
  };
  // The length is stirred in for a caller that brings the same entropy every time.
  NewIds ids(edit.entropy ^ Random(history.entries.size()).next());
  const auto is_taken = [&](const std::string& id) {
    return std::ranges::count(play.history, id, &Entry::id) > 0;
  };
  for (const Json& written : added) {
    Findings findings;
    const std::string path = say("history[{}]", history.entries.size());
    Reader reader(written, findings, path);
    const bool has_id =
        written.find("id") && *written.find("id") != Json("") && !written.find("id")->is_null();
    Entry entry =
        read_entry(reader, play.created().tables, has_id ? EntryIds().of(written) : ids.next(is_taken));
    if (const auto known = has_id ? entry_with(entry.id()) : history.entries.end();
        known != history.entries.end()) {
      if (is_the_same_entry(known->written, entry.written)) continue;
      const auto at = static_cast<std::size_t>(known - history.entries.begin());
      return refused(edit.field,
                     say("The journal has another entry with the id {}. Correct that one, as {}, or "
                         "give this one an id of its own.",
                         in_quotes(entry.id()), entry_path(entry.id(), "history", at)));
    }
    if (Result<void> read = take_findings(choices, findings, path, force); !read) return failure_of(read);
    history.entries.push_back(std::move(entry));
  }
  return with_history(play, std::move(choices), std::move(history), edit, force,
                      [&](std::size_t at) { return at >= play.history.size(); });
}

bool started_its_stack(const Play& play, std::size_t entry) {
  const std::vector<std::size_t>& stacks = play.outcomes[entry].stacks;
  const auto touches_it = [&](const Outcome& outcome) {
    return outcome.stacks == stacks || outcome.into == stacks[0];
  };
  return play.history[entry].as<Gain>() && !stacks.empty() &&
         stacks[0] >= play.created().choices.inventory.size() &&
         std::ranges::none_of(std::span(play.outcomes).first(entry), touches_it);
}

/// An entry that is written anew keeps its id and its stack, unless it now names another thing than the stack
/// is.
void keep_ids(Json& entry, const Play& play, std::size_t at) {
  const Entry& before = play.history[at];
  const auto is_same = [&](std::string_view key) {
    return entry.find(key) && before.written.find(key) && *entry.find(key) == *before.written.find(key);
  };
  if (!entry.as_object()) return;
  if (id_in(entry).empty()) entry.slot("id") = before.id();
  const Json* stack = before.written.find("stack");
  if (!stack || !is_same("do")) return;
  const bool keeps_stack = is_same("item") || !entry.find("item") || started_its_stack(play, at);
  if (!keeps_stack && is_same("stack")) entry.erase("stack");
  if (keeps_stack && !entry.find("stack")) entry.add("stack", *stack);
}

Result<Choices> correct_entries(const Play& play, const Edit& edit, bool force) {
  Choices choices = play.created().choices;
  Json file = Json().add("history", choices.history ? history_json(*choices.history) : Json::array());
  if (Result<void> done = edit_by_path(file, edit); !done) return failure_of(done);
  Json& list = file.slot("history");
  const std::size_t size = list.as_array() ? list.as_array()->size() : 0;
  for (std::size_t at = 0; edit.field != "history" && size == play.history.size() && at < size; ++at) {
    if (Json& entry = (*list.as_array())[at]; entry != play.history[at].written) keep_ids(entry, play, at);
  }
  Findings findings;
  const std::shared_ptr<const History> read =
      read_history(Reader(list, findings, "history"), play.created().tables, choices.history.get());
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

Result<Choices> fold_entries(const Play& play, const Edit& edit) {
  Findings findings;
  const Amount kept = Reader(edit.value, findings, edit.field).quantity(entries_kept_unfolded);
  if (findings.failed()) return findings.failure();
  return folded_history(play, static_cast<std::size_t>(kept)).map([&](History history) {
    Choices choices = play.created().choices;
    choices.history = std::make_shared<History>(std::move(history));
    if (choices.condition) choices.condition = with_places_kept(play);
    return choices;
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
  if (edit.field == "history.fold") return fold_entries(play, edit);
  const bool appends = edit.field == "history" && edit.action == Edit::Action::append;
  return appends ? append_entries(play, edit, force) : correct_entries(play, edit, force);
}

}  // namespace muster::swords
