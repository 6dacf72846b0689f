#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/play/befalling.hpp"
#include "swords/play/edits.hpp"

namespace muster::swords {
namespace {

/// For a value that is not saved as it was typed, so that a warning about it would be lost.
Result<void> read_cleanly(const Findings& findings, bool force) {
  if (findings.failed()) return findings.failure();
  if (force || findings.warnings().empty()) return {};
  return unreadable(findings.warnings().front().path, findings.warnings().front().message);
}

void remember(Condition& condition, const Tables& tables, const Wound& wound) {
  if (!wound.location || wound_for(tables, *wound.location, wound.type_name(), wound.level)) return;
  std::vector<Wound>& known = condition.known_wounds;
  std::erase_if(known, [&](const Wound& other) { return other.is_like(wound); });
  if (known.size() == limits::list_entries) known.erase(known.begin());
  known.push_back({.location = wound.location, .level = wound.level, .type = wound.type, .harm = wound.harm});
}

Result<void> add_wound(Condition& condition, const Tables& tables, const Json& typed, NewIds& ids,
                       bool force) {
  Findings findings;
  Reader entry(typed, findings, "condition.wounds");
  const bool separate = entry["separate"].flag();
  Wound wound = read_wound(entry, tables);
  if (Result<void> read = read_cleanly(findings, force); !read) return read;
  if (wound.location.unknown && !force)
    return refused("condition.wounds.location", wound.location.unknown->message);

  const auto is_taken = [&](const std::string& id) {
    return std::ranges::count(condition.wounds, id, &Wound::id) > 0;
  };
  if (is_taken(wound.id))
    return refused("condition.wounds.id", say("There is a wound {} already.", in_quotes(wound.id)));
  if (wound.id.empty()) wound.id = ids.next(is_taken);
  const bool has_stun = entry["stun"].present(), has_pain = entry["pain"].present(),
             has_bleed = entry["bleed"].present();
  if (const auto proposed = proposed_harm(tables, condition, wound)) {
    wound.harm = {has_stun ? wound.harm.stun : proposed->harm.stun,
                  has_pain ? wound.harm.pain : proposed->harm.pain,
                  has_bleed ? wound.harm.bleed : proposed->harm.bleed};
    if (wound.note.empty()) wound.note = proposed->note;
  } else if (!has_stun && !has_pain && !has_bleed && !force) {
    return refused("condition.wounds",
                   "Muster has no wound tables. Enter this wound's stun, pain and bleed from your book, and "
                   "it will remember them.");
  }
  remember(condition, tables, wound);

  const auto old =
      std::ranges::find_if(condition.wounds, [&](const Wound& other) { return other.is_reopened_by(wound); });
  if (old == condition.wounds.end() || separate) {
    if (condition.wounds.size() == limits::list_entries)
      return refused("condition.wounds", say("A list holds at most {} entries.", limits::list_entries));
    condition.wounds.push_back(std::move(wound));
    return {};
  }
  old->reopen(wound);
  return {};
}

/// The number that += and -= count from, if the edit names one.
Amount* counted(Condition& condition, const Edit& edit) {
  if (edit.action == Edit::Action::set) return nullptr;
  const std::string_view key = edit.tail();
  return key == "fatigue"       ? &condition.fatigue
         : key == "health_lost" ? &condition.health_lost
         : key == "extra_grit"  ? &condition.extra_grit
                                : nullptr;
}

/// A wound that is written anew is still the same wound.
void keep_ids(Json::Array& written, const std::vector<Wound>& before) {
  for (std::size_t at = 0; written.size() == before.size() && at < before.size(); ++at) {
    if (written[at].as_object() && id_in(written[at]).empty()) written[at].slot("id") = before[at].id;
  }
}

/// The file's `condition` after the edit, still to be checked.
Result<Json> edited_condition(const Play& play, const Edit& edit, bool force) {
  const Tables& tables = play.created().tables;
  Condition condition = play.condition;
  if (edit.field == "condition.wounds" && edit.action == Edit::Action::append) {
    NewIds ids(edit.entropy);
    for (const Json& wound : edit.value.as_array() ? *edit.value.as_array() : Json::Array{edit.value}) {
      if (Result<void> added = add_wound(condition, tables, wound, ids, force); !added)
        return failure_of(added);
    }
  } else if (Amount* number = counted(condition, edit)) {
    Findings findings;
    *number +=
        (edit.action == Edit::Action::append ? 1 : -1) * Reader(edit.value, findings, edit.field).modifier();
    if (Result<void> read = read_cleanly(findings, force); !read) return failure_of(read);
    if (number != &condition.extra_grit) *number = std::max<Amount>(0, *number);
  } else {
    Json file = Json().add("condition", condition_json(condition, tables));
    if (condition.wounds.empty() && edit.field.starts_with("condition.wounds"))
      file.slot("condition").add("wounds", Json::array());
    if (Result<void> done = edit_by_path(file, edit); !done) return failure_of(done);
    Json* wounds = file.slot("condition").find("wounds");
    if (wounds && wounds->as_array() && edit.value.find("location"))
      keep_ids(*wounds->as_array(), condition.wounds);
    return std::move(file.slot("condition"));
  }
  return condition_json(condition, tables);
}

}  // namespace

Result<Choices> edit_condition(const Play& play, const Edit& edit, bool force) {
  if (edit.field.starts_with(carry_path)) return move_stack(play, edit, force);
  const Tables& tables = play.created().tables;
  Result<Json> written = edited_condition(play, edit, force);
  if (!written) return failure_of(written);
  Choices choices = play.created().choices;
  Findings findings;
  choices.condition = read_condition(Reader(*written, findings, "condition"), tables);
  if (Result<void> read = take_findings(choices, findings, "condition", force); !read)
    return failure_of(read);

  const std::vector<Wound>& before = play.condition.wounds;
  const auto unknown = [](const Wound& wound) { return wound.location.unknown.has_value(); };
  Condition after = choices.condition ? *choices.condition : Condition{};
  if (!force && std::ranges::count_if(after.wounds, unknown) > std::ranges::count_if(before, unknown))
    return refused(edit.field, std::ranges::find_if(after.wounds, unknown)->location.unknown->message);
  // A corrected figure is the one to propose next time.
  if (after.wounds.size() == before.size() && edit.action == Edit::Action::set) {
    for (std::size_t at = 0; at < before.size(); ++at) {
      const Wound& wound = after.wounds[at];
      if (wound.harm != before[at].harm || !wound.is_like(before[at])) remember(after, tables, wound);
    }
  }
  if (choices.condition || play.befallen)
    choices.condition = std::make_shared<Condition>(as_written(play, std::move(after)));
  return choices;
}

}  // namespace muster::swords
