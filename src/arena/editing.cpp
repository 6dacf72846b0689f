#include "arena/editing.hpp"

#include <algorithm>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"

namespace muster::arena {
namespace {

/// The number field that an edit names, with an attribute by its id or its name.
const NumberField* number_field(const Fields& fields, const Rulebook& rules, const Edit& edit) {
  if (edit.head() != "bonus") return fields.number({edit.field});
  const std::optional<Id<Named>> attribute = rules.attributes.find(edit.tail());
  return attribute ? fields.number({"bonus", rules.attributes[*attribute].id}) : nullptr;
}

Result<Edit> number_edit(const NumberField& field, const Edit& edit, bool force) {
  Findings findings;
  Amount value = Reader(edit.value, findings, edit.field).modifier();
  if (findings.failed()) return findings.failure();
  if (edit.action == Edit::Action::append) value = field.value + value;
  if (edit.action == Edit::Action::remove) value = edit.value.is_null() ? 0 : field.value - value;
  if (Result<void> allowed = force ? Result<void>() : permit(field, value); !allowed)
    return failure_of(allowed);
  return Edit{field.name.text(), value};
}

/// An issue about what was edited that the character did not have, or not as badly.
const Issue* new_fault(const std::vector<Issue>& before, const std::vector<Issue>& after, const Edit& edit) {
  for (const Issue& issue : after) {
    const bool counts =
        issue.code == "unknown_key" || (issue.section == edit.head() && issue.code != "missing" &&
                                        issue.code != "underspent" && issue.code != "too_long");
    const auto as_bad = [&](const Issue& old) {
      return old.code == issue.code && old.field == issue.field &&
             (issue.left ? old.left <= issue.left : old.message == issue.message);
    };
    if (counts && std::ranges::none_of(before, as_bad)) return &issue;
  }
  return nullptr;
}

}  // namespace

Result<Json> edited_file(const Build& build, const Edit& edit, bool force) {
  if (edit.head() == "game" || edit.head() == "format") return unreadable(edit.field, "cannot be changed.");
  if (edit.head() == "rules" && build.house.imposed) {
    return refused(
        edit.field,
        "Other rules were given in place of the character's own, so an edit here would do nothing.");
  }
  const Fields fields = form_fields(build);
  const NumberField* number = number_field(fields, build.rules, edit);
  Result<Edit> plain = number ? number_edit(*number, edit, force) : edit;
  if (!plain) return failure_of(plain);
  Json file = choices_json(build.choices, build.rules);
  if (Result<void> done = edit_by_path(file, *plain); !done) return failure_of(done);
  // Through text, so that the limits on files hold for edits too.
  return parse_json(to_line(file));
}

Result<void> guard(const Build& before, const Build& after, const Edit& edit) {
  const Report old_report = check(before);
  const Report new_report = check(after);
  const Issue* fault = new_fault(old_report.warnings, new_report.warnings, edit);
  if (fault) return unreadable(fault->field, fault->message);
  // A number field's own limits have been applied, and they let a value step toward its range.
  if (number_field(form_fields(before), before.rules, edit)) return {};
  fault = new_fault(old_report.errors, new_report.errors, edit);
  return fault ? refused(edit.field, fault->message) : Result<void>();
}

bool is_reroll(const Build& before, const Build& after) {
  return before.choices.state != after.choices.state || before.choices.rerolls != after.choices.rerolls ||
         before.dice != after.dice;
}

}  // namespace muster::arena
