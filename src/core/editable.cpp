#include "core/editable.hpp"

#include <algorithm>
#include <map>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

using Edited = Result<std::unique_ptr<Character>>;

bool has_name(const std::vector<std::string_view>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool names_a_number(const FieldSpec& spec, const Edit& edit) {
  if (!has_name(spec.numbers, edit.head()) || edit.value.as_object() || edit.value.as_array()) return false;
  if (spec.shape == FieldSpec::Shape::single) return edit.field == spec.name;
  const std::string_view id = edit.tail();
  if (id.empty()) return false;
  if (spec.shape == FieldSpec::Shape::map || edit.head() != spec.name) return true;
  // "boons.oath.detail" and "boons.0" lead into the list, and null removes an entry from it.
  return id.find_first_of(".[") == std::string_view::npos &&
         id.find_first_not_of("0123456789") != std::string_view::npos && !edit.value.is_null();
}

/// An issue of `after` that `before` does not have as often, or as badly.
const Issue* new_fault(const std::vector<Issue>& before, const std::vector<Issue>& after, auto counts) {
  // One unknown id in place of another is a new mistake.
  const auto kind = [](const Issue& issue) {
    const bool is_typed = issue.code == "unknown_id" || issue.section == "file";
    return std::pair(issue.code, std::string_view(is_typed ? issue.message : issue.field));
  };
  std::multimap<std::pair<std::string_view, std::string_view>, Amount> known;
  for (const Issue& issue : before) known.emplace(kind(issue), issue.left.value_or(0));
  for (const Issue& issue : after) {
    if (!counts(issue)) continue;
    const auto alike = known.find(kind(issue));
    if (alike == known.end() || issue.left.value_or(0) < alike->second) return &issue;
    known.erase(alike);
  }
  return nullptr;
}

/// Whether entries were taken out of a list, and nothing else was done to it.
bool only_shortens(const Json* before, const Json* after) {
  if (!before || !before->as_array()) return false;
  if (!after) return true;
  if (!after->as_array()) return false;
  const auto& entries = *before->as_array();
  auto next = entries.begin();
  for (const Json& kept : *after->as_array()) {
    next = std::find(next, entries.end(), kept);
    if (next == entries.end()) return false;
    ++next;
  }
  return true;
}

/// The fields of those groups whose value differs, as they are afterwards.
std::vector<NumberField> changed_numbers(const Fields& before, const Fields& after,
                                         const std::vector<std::string_view>& groups) {
  std::map<std::pair<std::string_view, std::string_view>, Amount> earlier;
  for (const NumberField& field : before.numbers) {
    if (field.value != 0) earlier[{field.name.group, field.name.id}] = field.value;
  }
  std::vector<NumberField> changed;
  for (const NumberField& field : after.numbers) {
    const auto was = earlier.find({field.name.group, field.name.id});
    if (has_name(groups, field.name.group) && field.value != (was == earlier.end() ? 0 : was->second))
      changed.push_back(field);
  }
  return changed;
}

/// The field as it judges a step. One that has no option for its present state is as far out as its budget.
Result<void> permit_option(ChoiceField field, std::string_view id, const Report& report,
                           std::string_view section) {
  const auto over = std::ranges::find_if(report.errors, [&](const Issue& issue) {
    return issue.section == section && issue.code == "overspent" && issue.field.empty();
  });
  if (field.chosen.empty() && over != report.errors.end()) {
    field.chosen.emplace_back("");
    field.options.push_back({"", -over->left.value_or(0)});
  }
  return permit(field, id);
}

/// Takes what was edited through text, so that the limits on files hold for edits too. The size of the whole
/// is judged when it is saved.
Result<void> reread_changes(Json& file, const Json& old_file) {
  for (auto& [key, value] : *file.as_object()) {
    if (const Json* old = old_file.find(key); old && *old == value) continue;
    Result<Json> read = parse_json(to_line(Json().add(key, std::move(value))));
    if (!read) return failure_of(read);
    value = std::move(read->as_object()->front().value);
  }
  return {};
}

}  // namespace

/// One edit of one character.
class Editable::Attempt {
 public:
  Attempt(const Editable& before, const Edit& edit, bool force)
      : before_(before), edit_(edit), force_(force) {}

  Edited make() const {
    const std::string_view key = edit_.head();
    if (key == "game" || key == "format") return unreadable(edit_.field, "cannot be changed.");
    if (key == "rules" && before_.has_imposed_rules())
      return refused(
          edit_.field,
          "Other rules were given in place of the character's own, so an edit here would do nothing.");
    std::vector<const FieldSpec*> chosen;
    FieldSpec stored{key};
    const FieldSpec* spec_of_key = &stored;
    for (const FieldSpec* spec : before_.field_specs()) {
      if (spec->is_play && spec->name == key) return before_.played(*spec, edit_, force_);
      if (names_a_number(*spec, edit_)) return set_number(*spec);
      if (edit_.action == Edit::Action::set && has_name(spec->options, edit_.field)) chosen.push_back(spec);
      if (spec->name == key) spec_of_key = spec;
    }
    return chosen.empty() ? set_path(*spec_of_key) : set_option(chosen);
  }

 private:
  /// Null is the field's minimum, and += and -= count from its value.
  Edited set_number(const FieldSpec& spec) const {
    Result<Counter> counter = before_.counter(spec, {edit_.head(), edit_.tail()});
    if (!counter) return failure_of(counter);
    const NumberField& field = counter->field;
    Findings findings;
    const Reader typed(edit_.value, findings, edit_.field);
    Amount value = field.min;
    if (edit_.action == Edit::Action::set)
      value = typed.integer(counter->least, limits::quantity, field.min);
    else if (typed.present())
      value = field.value + (edit_.action == Edit::Action::append ? 1 : -1) * typed.modifier();
    if (findings.failed()) {
      // The player is looking at the field, whose name here is an id.
      Failure failure = findings.failure().value();
      failure.problems[0].plain = plain_text(Problem{.message = failure.problems[0].message});
      return tl::unexpected(std::move(failure));
    }
    if (!findings.warnings().empty() && !force_)
      return unreadable(edit_.field, findings.warnings()[0].message);
    if (Result<void> allowed = force_ ? Result<void>() : permit(field, value); !allowed)
      return failure_of(allowed);
    if (value < counter->least || value > counter->most) {
      return unreadable(edit_.field, value < counter->least ? say("cannot be below {}.", counter->least)
                                                            : say("cannot be above {}.", counter->most));
    }
    return before_.after_edit(counter->file_with(value), spec.name);
  }

  /// Null, "" and "none" are no choice, which may mean a default. The option that results is the one judged.
  Edited set_option(const std::vector<const FieldSpec*>& keys) const {
    const Fields fields = before_.fields();
    const ChoiceField& field = *fields.choice({edit_.field});
    const std::string* typed = edit_.value.as_string();
    const bool is_none = typed && (trim(*typed).empty() || (fold(*typed) == "none" && !field.option("none")));
    Json file = before_.file();
    for (const FieldSpec* key : keys) file.slot(key->name) = is_none ? Json() : edit_.value;
    const FieldSpec& spec = *keys.front();
    Edited after = before_.after_edit(file, spec.name);
    if (!after || force_) return after;

    const Json saved = (*after)->file();
    const Json* id = saved.find(spec.name);
    if (!id || !id->as_string()) return after;
    const Report report = before_.report();
    if (!field.option(*id->as_string())) return refused(edit_.field, why_unknown(**after, spec.name));
    const bool moves_a_pair = keys.size() > 1;
    Result<void> allowed = moves_a_pair ? permit_option(field, *id->as_string(), report, spec.section)
                                        : permit(field, *id->as_string());
    return allowed ? std::move(after) : failure_of(allowed);
  }

  std::string why_unknown(const Character& after, std::string_view key) const {
    const Report report = after.report();
    for (const Issue& issue : report.errors) {
      if (issue.field == key) return issue.message;
    }
    return say("{} is not on offer here.", to_line(edit_.value));
  }

  Edited set_path(const FieldSpec& spec) const {
    const Json old_file = before_.file();
    Json file = old_file;
    if (Result<void> done = edit_by_path(file, edit_, "rules.tables."); !done) return failure_of(done);
    if (Result<void> fits = reread_changes(file, old_file); !fits) return failure_of(fits);
    Edited after = before_.after_edit(file, spec.name);
    if (!after || force_) return after;
    Result<void> allowed = judge(spec, old_file, **after);
    return allowed ? std::move(after) : failure_of(allowed);
  }

  Result<void> judge(const FieldSpec& spec, const Json& old_file, const Character& after) const {
    const Json file = after.file();
    if (!spec.numbers.empty()) {
      const Fields fields = after.fields();
      const std::vector<NumberField> changed = changed_numbers(before_.fields(), fields, spec.numbers);
      if (const auto verdict = judge_numbers(spec, changed, file)) return *verdict;
    }
    const Report old_report = before_.report();
    const Report report = after.report();
    // A mistyped key or an unclear number would otherwise be stored.
    const auto is_misread = [](const Issue& issue) { return issue.section == "file"; };
    if (const Issue* fault = new_fault(old_report.warnings, report.warnings, is_misread))
      return unreadable(fault->field, fault->message);
    if (const Issue* fault = new_fault(old_report.errors, report.errors, is_misread))
      return unreadable(fault->field, fault->message);
    const bool removes =
        edit_.action == Edit::Action::set && edit_.value.is_null() && spec.shape != FieldSpec::Shape::map;
    if (removes || only_shortens(old_file.find(spec.name), file.find(spec.name))) return {};
    // What is still missing can be filled in by the next edit, and budgets are for the fields to keep.
    const auto breaks_a_rule = [&](const Issue& issue) {
      return issue.section == spec.section && issue.code != "missing" && issue.code != "overspent" &&
             issue.code != "underspent";
    };
    if (const Issue* fault = new_fault(old_report.errors, report.errors, breaks_a_rule))
      return refused(edit_.field, fault->message);
    return before_.guard(after, edit_);
  }

  /// An edit that comes to the same as setting one field is judged as that. Where it does more, each field
  /// must end up in its range, or nearer to it. Empty where that leaves more to be judged.
  std::optional<Result<void>> judge_numbers(const FieldSpec& spec, const std::vector<NumberField>& changed,
                                            const Json& file) const {
    std::optional<Result<void>> verdict;
    for (NumberField field : changed) {
      const Result<Counter> counter = before_.counter(spec, field.name);
      if (!counter) continue;
      const Amount value = std::exchange(field.value, counter->field.value);
      // One entry can count in two groups, as a bought asset does.
      if (changed.size() <= spec.numbers.size() && value <= counter->most) {
        const Edited alone = before_.after_edit(counter->file_with(value), spec.name);
        if (alone && (*alone)->file() == file) return permit(counter->field, value);
      }
      if (Result<void> allowed = permit(field, value); !allowed) verdict = std::move(allowed);
      if (verdict && changed.size() > spec.numbers.size()) break;
    }
    return verdict;
  }

  const Editable& before_;
  const Edit& edit_;
  bool force_;
};

Result<std::unique_ptr<Character>> Editable::edited(const Edit& edit, bool force) const {
  Edited after = Attempt(*this, edit, force).make();
  if (after) *after = with_ids(std::move(*after), edit);
  return after;
}

Result<std::unique_ptr<Character>> Editable::played(const FieldSpec& /*spec*/, const Edit& edit,
                                                    bool /*force*/) const {
  return unreadable(edit.field, "cannot be changed.");
}

}  // namespace muster
