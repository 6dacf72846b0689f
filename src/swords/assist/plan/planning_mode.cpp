#include "swords/assist/plan/planning_mode.hpp"

#include <numeric>

#include "core/assistant.hpp"
#include "core/character_row.hpp"
#include "swords/assist/plan/plan.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

/// As near to the plan as the power level allows. What is left over shows as errors, as after any edit.
Choices with_fitted_pcp(const Build& build) {
  Choices choices = build.choices;
  Needs needs(build.rules, choices);
  for (std::size_t at = 0; at <= category::proficiencies.index; ++at)
    choices.pcp[at] = needs.fewest({at}, build.power_level.max_per_category);
  // Boons may be chosen before the banes that pay for them, so they take only what the pool can spare.
  if (const Amount over = std::reduce(choices.pcp.begin(), choices.pcp.end()) - build.power_level.pcp;
      over > 0) {
    Amount& boons = choices.pcp[category::boons_banes.index];
    const Amount needed = boons;
    boons = needs.fewest(category::boons_banes, needed - over);
    if (perk_points(Build(build.rules, choices)).spendable() < 0) boons = needed;
  }
  return choices;
}

/// Every category at once with the best PCP that it could have alone, given `spare` more and at most `most`.
Choices with_room(const Build& build, Amount spare, Amount most) {
  Choices choices = build.choices;
  for (std::size_t at = 0; at <= category::proficiencies.index; ++at) {
    const Category& category = build.tables.categories[{at}];
    Amount& best = choices.pcp[at];
    const Amount limit = std::min(most, best + spare);
    for (Amount pcp = best + 1; pcp <= limit; ++pcp) {
      if (category.gives(pcp) >= category.gives(best)) best = pcp;
    }
  }
  return choices;
}

Amount most_in_a_category(const Tables& tables) {
  return std::ranges::max_element(tables.power_levels, {}, &PowerLevel::max_per_category)->max_per_category;
}

class PlanningCharacter final : public Character {
 public:
  explicit PlanningCharacter(const SwordsCharacter& character)
      : fitted_(character.with(with_fitted_pcp(character.build()))),
        roomy_(character.with(
            with_room(build(), build().budgets.pcp.left(), build().power_level.max_per_category))),
        unbounded_(character.with(with_room(build(), limits::quantity, most_in_a_category(build().tables)))) {
  }

  Json file() const override { return fitted_->file(); }
  Report report() const override { return fitted_->report(); }
  Json sheet() const override { return fitted_->sheet(); }
  Document sheet_document() const override { return fitted_->sheet_document(); }
  CharacterRow row() const override { return fitted_->row(); }
  Json details() const override { return fitted_->details(); }
  Json brief_sheet() const override { return fitted_->brief_sheet(); }
  Json listing(std::string_view name) const override { return fitted_->listing(name); }
  Ledger ledger() const override { return fitted_->ledger(); }
  Anatomy anatomy() const override { return fitted_->anatomy(); }
  std::unique_ptr<Assistant> assistant() const override { return fitted_->assistant(); }
  std::optional<std::string> exported(std::string_view format) const override {
    return fitted_->exported(format);
  }

  Fields fields() const override {
    // The same choices give the same fields in the same order, whatever the PCP.
    Fields fields = roomy_->fields();
    const Fields unbounded = unbounded_->fields();
    const Fields own = fitted_->fields();
    for (std::size_t at = 0; at < fields.numbers.size(); ++at) {
      NumberField& field = fields.numbers[at];
      if (field.max < unbounded.numbers[at].max) field.reason = pool_reason();
      if (field.name.group != "pcp") continue;
      field = own.numbers[at];
      if (!sets_planned_pcp(field.name.group, field.name.id)) continue;
      field.min = field.max = field.value;
      field.reason = field.min_reason = planned_reason();
    }
    for (std::size_t at = 0; at < fields.choices.size(); ++at) {
      auto lifted = unbounded.choices[at].options.begin();
      for (Option& option : fields.choices[at].options) {
        if ((lifted++)->enabled() && !option.enabled()) option.reason = pool_reason();
      }
    }
    return fields;
  }

  Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const override {
    if (sets_planned_pcp(edit.head(), edit.tail())) return refused(edit.field, planned_reason().text());
    if (edit.head() == "pcp") return replanned(fitted_->edited(edit, force));
    if (auto allowed = replanned(roomy_->edited(edit, force))) return allowed;
    auto tried = replanned(unbounded_->edited(edit, force));
    if (!tried) return tried;
    // A choice can pay for itself in another category, as Intelligence does in Skills.
    const Build& after = static_cast<const PlanningCharacter&>(**tried).build();
    if (plan(after.rules, after.choices, after.tables.power_levels.id_of(after.power_level))) return tried;
    return refused(edit.field, pool_reason().text());
  }

 private:
  const Build& build() const { return fitted_->build(); }

  bool sets_planned_pcp(std::string_view group, std::string_view id) const {
    return group == "pcp" && is_planned(build().tables.categories.find(id).value_or(category::race));
  }

  static Message planned_reason() { return Message("Muster is working out the PCP from your choices."); }

  Message pool_reason() const {
    const PowerLevel& level = build().power_level;
    return Message(
        "That takes more PCP than {} allows: {} in all, and {} in one category. Give up something else, or "
        "raise "
        "the power level.",
        level.name, level.pcp, level.max_per_category);
  }

  static Result<std::unique_ptr<Character>> replanned(Result<std::unique_ptr<Character>> edited) {
    if (!edited) return edited;
    return in_planning_mode(static_cast<const SwordsCharacter&>(**edited));
  }

  std::unique_ptr<SwordsCharacter> fitted_;
  std::unique_ptr<SwordsCharacter> roomy_;
  std::unique_ptr<SwordsCharacter> unbounded_;
};

}  // namespace

std::unique_ptr<Character> in_planning_mode(const SwordsCharacter& character) {
  return std::make_unique<PlanningCharacter>(character);
}

}  // namespace muster::swords
