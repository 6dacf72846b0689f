#include "swords/character.hpp"

#include "core/json_write.hpp"
#include "swords/assist/assistant.hpp"
#include "swords/choices/stack_ids.hpp"
#include "swords/editing/changes.hpp"
#include "swords/editing/guard.hpp"
#include "swords/exchange/roll20.hpp"
#include "swords/fields/table.hpp"
#include "swords/migrations.hpp"
#include "swords/play/edits.hpp"
#include "swords/present/details.hpp"
#include "swords/present/sheet.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

Result<std::unique_ptr<SwordsCharacter>> read_under(std::shared_ptr<Library> library, Rulebook rules,
                                                    const Json& file,
                                                    std::shared_ptr<const History> known = {}) {
  const Migrating current = migrated(file, rules);
  Result<Choices> choices = read_choices(current.file(), rules, std::move(known));
  if (!choices) return failure_of(choices);
  current.explain(choices->warnings);
  return std::make_unique<SwordsCharacter>(std::move(library), std::move(rules), std::move(*choices));
}

}  // namespace

SwordsCharacter::SwordsCharacter(std::shared_ptr<Library> library, Rulebook rules, Choices choices)
    : library_(std::move(library)),
      rules_(std::move(rules)),
      choices_(std::move(choices)),
      build_(rules_, choices_) {}

Result<std::unique_ptr<SwordsCharacter>> SwordsCharacter::open(std::shared_ptr<Library> library,
                                                               const Json& file, const Rulebook* imposed) {
  const Json none;
  const Json* own = file.find("rules");
  Result<Rulebook> rules = imposed ? Result<Rulebook>(*imposed) : library->open(own ? *own : none, "rules");
  if (!rules) return failure_of(rules);
  rules->imposed = imposed != nullptr;
  return read_under(std::move(library), std::move(*rules), file);
}

// The analyzer loses track of a unique_ptr inside a Result, and takes it for a leak.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)
Result<std::unique_ptr<SwordsCharacter>> SwordsCharacter::reopened(const Json& file) const {
  const Json* own = file.find("rules");
  const bool same_rules = rules_.imposed || (own ? *own == choices_.rules : choices_.rules.is_null());
  return same_rules ? read_under(library_, rules_, file, choices_.history) : open(library_, file, nullptr);
}

std::unique_ptr<SwordsCharacter> SwordsCharacter::with(Choices choices) const {
  return std::make_unique<SwordsCharacter>(library_, rules_, std::move(choices));
}

const Play& SwordsCharacter::play() const {
  if (!play_) play_ = std::make_shared<Play>(build_);
  return *play_;
}

Report SwordsCharacter::report() const {
  Report report = check(build_);
  if (choices_.history || choices_.condition)
    check_play(play(), report);
  else
    report.budgets.push_back(no_arc_points);
  return report;
}

Result<std::unique_ptr<Character>> SwordsCharacter::played(const FieldSpec& spec, const Edit& edit,
                                                           bool force) const {
  Result<Choices> choices = (spec.name == "history" ? edit_history : edit_condition)(play(), edit, force);
  if (!choices) return failure_of(choices);
  return with(std::move(*choices));
}

std::unique_ptr<Character> SwordsCharacter::with_ids(std::unique_ptr<Character> after,
                                                     const Edit& edit) const {
  if (edit.head() != "inventory") return after;
  // It comes from after_edit.
  Choices choices = static_cast<const SwordsCharacter&>(*after).choices_;
  keep_stack_ids(build_.tables, choices_.inventory, choices.inventory, edit.entropy);
  if (choices.condition) choices.condition = with_places_kept(Play(Build(rules_, choices)));
  return with(std::move(choices));
}

Anatomy SwordsCharacter::anatomy() const { return anatomy_of(field_table(), rules_); }
Json SwordsCharacter::file() const { return choices_json(choices_, rules_); }
Fields SwordsCharacter::fields() const { return form_fields(build_); }
Document SwordsCharacter::sheet_document() const { return swords::sheet_document(Sheet(play())); }
CharacterRow SwordsCharacter::row() const { return sheet_row(Sheet(play())); }
Json SwordsCharacter::details() const { return details_json(build_); }
Json SwordsCharacter::sheet() const { return sheet_json(Sheet(play()), SheetExtent::whole); }
Json SwordsCharacter::brief_sheet() const { return sheet_json(Sheet(play()), SheetExtent::brief); }

Json SwordsCharacter::listing(std::string_view name) const {
  return name == "armour" ? armour_json(play().now()) : details_listing(build_, name);
}

Ledger SwordsCharacter::ledger() const {
  Ledger ledger = choices_ledger(build_);
  list_effects(Sheet(play()), ledger);
  list_verdict(report(), ledger);
  return ledger;
}

std::unique_ptr<Assistant> SwordsCharacter::assistant() const { return make_assistant(*this); }

std::optional<std::string> SwordsCharacter::exported(std::string_view format) const {
  if (format == "roll20") return to_line(roll20_json(play())) + '\n';
  if (format == "roll20-script") return roll20_script(roll20_json(play()));
  if (format == "roll20-vttes") return to_line(roll20_vttes(roll20_json(play()))) + '\n';
  return std::nullopt;
}

std::vector<const FieldSpec*> SwordsCharacter::field_specs() const { return specs_of(field_table()); }

Result<Counter> SwordsCharacter::counter(const FieldSpec& spec, FieldName typed) const {
  return counter_in(field_table(), spec, build_, typed);
}

Result<std::unique_ptr<Character>> SwordsCharacter::after_edit(const Json& file, std::string_view key) const {
  auto after = reopened(file);
  if (!after || key != "school" || (*after)->choices_.school.unknown) return after;
  Choices choices = (*after)->choices_;
  set_school(choices, build_.tables, choices.school.id);
  return with(std::move(choices));
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

Result<void> SwordsCharacter::guard(const Character& after, const Edit& edit) const {
  // It comes from after_edit.
  return guard_spending(build_, static_cast<const SwordsCharacter&>(after).build_, edit);
}

}  // namespace muster::swords
