#include "muster/muster.hpp"

#include "api/engine.hpp"
#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"

// Unqualified names are the public ones, and those after `muster::` the engine's own.
namespace muster::v1 {

struct Engine::State {
  muster::Engine engine;
};

struct Character::State {
  /// The engine, from whose rules the character may borrow.
  std::shared_ptr<const void> owner;
  std::shared_ptr<const muster::Character> character;

  Result<Character> edited(std::span<const Edit> edits) const;
};

namespace {

Error error_of(const Failure& failure, std::string_view source = {}) {
  const Error::Kind kind = failure.kind == Failure::Kind::refused     ? Error::Kind::refused
                           : failure.kind == Failure::Kind::too_large ? Error::Kind::too_large
                                                                      : Error::Kind::unreadable;
  return {kind, describe(failure, source)};
}

std::vector<Issue> issues_of(const std::vector<muster::Issue>& issues) {
  std::vector<Issue> copies;
  copies.reserve(issues.size());
  for (const muster::Issue& issue : issues)
    copies.push_back({std::string(issue.section), std::string(issue.code), issue.field, issue.message});
  return copies;
}

ChoiceField choice_of(const muster::ChoiceField& field) {
  ChoiceField copy{field.name.text(), {field.chosen.begin(), field.chosen.end()}};
  for (const muster::Option& option : field.options)
    copy.options.push_back(
        {std::string(option.id), option.enabled(), option.enabled() ? "" : option.reason.text()});
  return copy;
}

}  // namespace

std::string_view version() { return MUSTER_VERSION; }

std::string Character::game() const { return std::string(state_->character->report().game); }
std::string Character::name() const { return state_->character->report().name; }

Report Character::report() const {
  const muster::Report report = state_->character->report();
  Report copy{
      .rules = report.rules_text, .errors = issues_of(report.errors), .warnings = issues_of(report.warnings)};
  for (const muster::Budget& budget : report.budgets)
    copy.budgets.push_back({std::string(budget.id), std::string(budget.name), budget.total, budget.spent});
  return copy;
}

Form Character::form() const {
  const Fields fields = state_->character->fields();
  Form form;
  for (const muster::NumberField& field : fields.numbers)
    form.numbers.push_back({field.name.text(), field.value, field.min, field.max, field.reason.text()});
  for (const muster::ChoiceField& field : fields.choices) form.choices.push_back(choice_of(field));
  return form;
}

std::string Character::sheet(SheetFormat format) const {
  if (format == SheetFormat::json) return to_pretty(state_->character->sheet());
  return render(state_->character->sheet_document(), format == SheetFormat::html       ? Format::html
                                                     : format == SheetFormat::markdown ? Format::markdown
                                                                                       : Format::text);
}

Result<std::string> Character::file() const {
  muster::Result<std::string> text = file_text(*state_->character);
  if (!text) return error_of(text.error());
  return std::move(*text);
}

Result<Character> Character::State::edited(std::span<const Edit> edits) const {
  State next = *this;
  for (const Edit& edit : edits) {
    const std::string* text = edit.value.as_string();
    if (!check_utf8(edit.field) || (text && !check_utf8(*text)))
      return Error{.message = say("{}: this is not UTF-8 text.", printable(edit.field))};
    auto changed = next.character->edited(edit, false);
    if (!changed) return error_of(changed.error());
    next.character = std::move(*changed);
  }
  return Character(std::make_shared<State>(std::move(next)));
}

Result<Character> Character::set(std::string_view field, std::int64_t value) const {
  return state_->edited(std::array{Edit{std::string(field), value}});
}

Result<Character> Character::set(std::string_view field, std::string_view value) const {
  return state_->edited(std::array{Edit{std::string(field), value}});
}

Result<Character> Character::edit(const std::vector<std::string>& edits) const {
  std::vector<Edit> parsed;
  for (const std::string& text : edits) {
    muster::Result<Edit> edit = parse_edit(text);
    if (!edit) return error_of(edit.error());
    parsed.push_back(std::move(*edit));
  }
  return state_->edited(parsed);
}

Engine::Engine() : state_(std::make_shared<State>()) {}

Result<Character> Engine::open(std::string_view file, std::string_view house_rules) const {
  Json rules;
  if (!house_rules.empty()) {
    const muster::Result<void> checked = parse_json(house_rules).and_then([&](Json parsed) {
      rules = std::move(parsed);
      return state_->engine.check_rules(rules);
    });
    if (!checked) return error_of(checked.error(), "house rules");
  }
  auto character = parse_keeping_comments(file).and_then(
      [&](const Json& json) { return state_->engine.open(json, rules); });
  if (!character) return error_of(character.error());
  return Character(std::make_shared<Character::State>(Character::State{state_, std::move(*character)}));
}

}  // namespace muster::v1
