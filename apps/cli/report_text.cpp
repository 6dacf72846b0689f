#include "cli/report_text.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

/// A page without a title starts with a blank line, which suits following other text.
std::string page_text(std::vector<Section> sections) {
  return render({.sections = std::move(sections)}, Format::text, text_style());
}

Section choice_section(const ChoiceField& field) {
  Grid grid{.columns = {{"Option"}, {"State"}, {"Why"}}};
  for (const Option& option : field.options) {
    const bool chosen = std::ranges::find(field.chosen, option.id) != field.chosen.end();
    const char* state = chosen ? "chosen" : option.enabled() ? "open" : "locked";
    grid.rows.push_back({std::string(option.id), state, option.enabled() ? "" : option.reason.text()});
  }
  return {field.name.text(), {std::move(grid), Note{field.slots_reason.text()}}};
}

void add_number_row(std::vector<Section>& sections, const NumberField& field) {
  if (sections.empty() || sections.back().title != field.name.group) {
    const Grid empty{
        .columns = {{"Field"}, {"Value", true}, {"Min", true}, {"Max", true}, {"Why it cannot go up"}}};
    sections.push_back({std::string(field.name.group), {empty}});
  }
  std::get<Grid>(sections.back().blocks.front())
      .rows.push_back({field.name.text(), std::to_string(field.value), std::to_string(field.min),
                       std::to_string(field.max), field.value >= field.max ? field.reason.text() : ""});
}

/// What is left to do, and was not already said as an error or a warning.
std::string to_do_text(const Report& report) {
  std::string text;
  for (const Issue& issue : report.to_do) {
    if (issue.code == "open") text += say("to do   {}: {}\n", issue.field, printable(issue.message));
  }
  return text;
}

}  // namespace

std::string issues_text(const Report& report, Stream stream) {
  std::string text;
  const auto add = [&](const std::vector<Issue>& issues, std::string_view label, Ink ink) {
    for (const Issue& issue : issues) {
      const std::string place = issue.field.empty() ? std::string(issue.section) : printable(issue.field);
      text += say("{} {}: {}\n", inked(label, ink, stream), place, printable(issue.message));
    }
  };
  add(report.errors, "error  ", Ink::bad);
  add(report.warnings, "warning", Ink::caution);
  return text;
}

std::string report_text(const Report& report, std::string_view source) {
  const std::string verdict =
      report.valid() ? inked("legal", Ink::good) + (report.finished() ? "" : ", but not finished")
                     : inked(say("not legal, {}", Count{std::ssize(report.errors), "error"}), Ink::bad);
  const std::string who = report.name.empty() ? "" : inked(printable(report.name), Ink::bold) + " is ";
  Grid budgets{.columns = {{"Budget"}, {"Total", true}, {"Spent", true}, {"Left", true}}};
  for (const Budget& budget : report.budgets) {
    budgets.rows.push_back({std::string(budget.name), budget.show(budget.total), budget.show(budget.spent),
                            budget.show(budget.left())});
  }
  const std::string issues = issues_text(report, Stream::output) + to_do_text(report);
  return say("{}: {}{}\nRules: {}\n", printable(source), who, verdict, printable(report.rules_text)) +
         page_text({{.blocks = {std::move(budgets)}}}) + (issues.empty() ? "" : "\n" + issues);
}

std::string differences_text(const Differences& differences, std::string_view indent) {
  std::string text;
  for (const std::string& choice : choice_sentences(differences))
    text += say("{}{}\n", indent, printable(choice));
  const std::vector<std::string> effects = effect_sentences(differences);
  if (!effects.empty()) text += say("{}On the sheet:\n", indent);
  for (const std::string& effect : effects) text += say("{}  {}\n", indent, printable(effect));
  return text;
}

std::string fields_text(const Fields& fields, std::span<const std::string> prefixes) {
  const auto wanted = [&](const FieldName& name) {
    const std::string folded = fold(name.text());
    const auto starts_it = [&](const std::string& prefix) {
      return folded.starts_with(fold(printable(prefix)));
    };
    return prefixes.empty() || std::ranges::any_of(prefixes, starts_it);
  };
  std::vector<Section> sections;
  for (const NumberField& field : fields.numbers) {
    if (wanted(field.name)) add_number_row(sections, field);
  }
  for (const ChoiceField& field : fields.choices) {
    if (wanted(field.name)) sections.push_back(choice_section(field));
  }
  return page_text(std::move(sections));
}

}  // namespace muster::cli
