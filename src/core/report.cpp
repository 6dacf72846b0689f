#include "core/report.hpp"

#include <algorithm>
#include <array>

#include "core/money.hpp"

namespace muster {
namespace {

Json issue_json(const Issue& issue) {
  Json json = Json().add("section", issue.section).add("code", issue.code).add_if_any("field", issue.field);
  if (issue.left) json.add("left", *issue.left);
  return std::move(json).add("message", issue.message);
}

Json budget_json(const Budget& budget) {
  Json json = Json().add("total", budget.total).add("spent", budget.spent).add("left", budget.left());
  if (budget.is_money)
    json.add("total_text", budget.show(budget.total)).add("left_text", budget.show(budget.left()));
  return json;
}

}  // namespace

std::string Budget::show(Amount amount) const {
  return is_money ? to_text(Money{amount}) : std::to_string(amount);
}

const Budget* Report::budget(std::string_view id) const {
  const auto found = std::ranges::find(budgets, id, &Budget::id);
  return found == budgets.end() ? nullptr : &*found;
}

void Report::error(std::string_view section, std::string_view code, std::string field, std::string message) {
  errors.push_back({section, code, std::move(message), std::move(field)});
}

void Report::warning(std::string_view section, std::string_view code, std::string field,
                     std::string message) {
  warnings.push_back({section, code, std::move(message), std::move(field)});
}

void Report::overspent(std::string_view section, Amount left, std::string message) {
  errors.push_back({.section = section, .code = "overspent", .message = std::move(message), .left = left});
}

void Report::unspent(std::string_view section, Amount left, std::string message) {
  warnings.push_back({.section = section, .code = "unspent", .message = std::move(message), .left = left});
}

void Report::unknown_keys(const std::vector<Problem>& problems) {
  for (const Problem& problem : problems)
    (problem.in_doubt ? errors : warnings).push_back({"file", problem.code, problem.message, problem.path});
}

void Report::list_undone() {
  constexpr std::array<std::string_view, 4> undone{"missing", "underspent", "unspent", "unused_pick"};
  for (const std::vector<Issue>* issues : {&errors, &warnings}) {
    for (const Issue& issue : *issues) {
      if (std::ranges::count(undone, issue.code) > 0) to_do.push_back(issue);
    }
  }
}

Json to_json(const Report& report) {
  Json budgets = Json::object();
  for (const Budget& budget : report.budgets) budgets.add(budget.id, budget_json(budget));
  return Json()
      .add("valid", report.valid())
      .add("finished", report.finished())
      .add("game", report.game)
      .add("name", report.name)
      .add("rules", report.rules)
      .add("budgets", std::move(budgets))
      .add("errors", json_list(report.errors, issue_json))
      .add("warnings", json_list(report.warnings, issue_json))
      .add("to_do", json_list(report.to_do, issue_json));
}

}  // namespace muster
