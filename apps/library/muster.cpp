// Opening, editing and reporting.
#include <algorithm>
#include <random>

#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "library/state.hpp"

namespace muster::v1 {

namespace {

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

Error error_of(const Failure& failure, std::string_view source) {
  const Error::Kind kind = failure.kind == Failure::Kind::refused     ? Error::Kind::refused
                           : failure.kind == Failure::Kind::too_large ? Error::Kind::too_large
                                                                      : Error::Kind::unreadable;
  return {kind, describe(failure, source)};
}

muster::Result<Json> read_rules(const muster::Engine& engine, std::string_view text) {
  if (text.empty()) return Json();
  return parse_json(text).and_then(
      [&](const Json& rules) { return engine.check_rules(rules).map([&] { return rules; }); });
}

bool is_text(const Json& value) {
  if (const std::string* text = value.as_string()) return check_utf8(*text).has_value();
  const auto is_sound = [](const Json::Member& member) {
    return check_utf8(member.key) && is_text(member.value);
  };
  return !value.as_object() || std::ranges::all_of(*value.as_object(), is_sound);
}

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

std::uint64_t entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

Result<Character> Character::State::edited(std::span<const Edit> edits) const {
  State next = *this;
  for (Edit edit : edits) {
    edit.entropy = entropy();
    if (!is_text(edit.field) || !is_text(edit.value))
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

Character Engine::State::adopt(std::unique_ptr<muster::Character> character) const {
  return Character(
      std::make_shared<Character::State>(Character::State{shared_from_this(), std::move(character)}));
}

Engine::Engine() : state_(std::make_shared<State>()) {}

Result<Character> Engine::open(std::string_view file, std::string_view house_rules) const {
  const muster::Result<Json> rules = read_rules(state_->engine, house_rules);
  if (!rules) return error_of(rules.error(), "house rules");
  auto character = parse_keeping_comments(file).and_then(
      [&](const Json& json) { return state_->engine.open_to_keep(json, *rules); });
  if (!character) return error_of(character.error());
  return state_->adopt(std::move(*character));
}

}  // namespace muster::v1
