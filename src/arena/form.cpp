// The limits of each field, and the report on a character that is outside them.
#include <algorithm>

#include "arena/build.hpp"
#include "arena/names.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

Message dice_reason(const Build& build) {
  return Message("The house rules ask for {} dice.", build.rules.row(*build.house.dice).id);
}

Message reroll_reason(const Build& build) {
  if (build.choices.recorded) return Message("The game made this roll, so only the game can reroll it.");
  return build.house.max_rerolls
             ? Message("The house rules allow {}.", Count{*build.house.max_rerolls, "reroll"})
             : Message("A character can be rerolled at most 10,000 times.");
}

Message portrait_reason() { return Message("There are ten portraits, numbered 0 to 9."); }
Message lowering_reason() { return Message("Bonus points can only raise an attribute."); }

template <class Row>
ChoiceField& add_table(Fields& fields, std::string_view name, const Table<Row>& table, const Row* chosen) {
  ChoiceField& field = fields.add_choice({name}, chosen ? std::string_view(chosen->id) : "");
  for (const Row& row : table) field.options.push_back({row.id});
  return field;
}

/// A save's other values follow from these choices, and cannot be worked out again for others.
void lock_if_saved(ChoiceField& field, const Build& build) {
  if (!build.saved() || field.chosen.empty()) return;
  for (Option& option : field.options) {
    if (option.id != field.chosen.front()) option = {option.id, 1, saved_reason()};
  }
}

/// No roll and bonus reach the cap of 100: the most is 50 + 21 + 25. So only the points left set a maximum.
void add_bonus_fields(Fields& fields, const Build& build) {
  const Message reason = build.saved() ? Message("A save has its points spent already.")
                         : build.roll
                             ? Message("The roll gave {}. Take one from another attribute, or reroll.",
                                       Count{build.roll->bonus_points, "bonus point"})
                             : Message("Choose a class and a race first: bonus points come with the roll.");
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const int points = build.choices.bonus[at];
    fields
        .add_number({"bonus", build.rules.attribute(at).id}, points, 0, points + build.points_left(), reason)
        .min_reason = lowering_reason();
  }
}

void check_known(Report& report, std::string_view field, const std::optional<Unknown>& unknown) {
  if (unknown) report.error(field, "unknown_id", std::string(field), unknown->message);
}

void check_identity(Report& report, const Choices& choices) {
  check_known(report, "class", choices.vocation.unknown);
  if (!choices.vocation && !choices.vocation.unknown)
    report.error("class", "missing", "class", "Choose a class.");
  const std::string_view name = trim(choices.name);
  // An accent that is stored apart from its letter has no width, and does not count.
  const std::size_t length = std::min(count_characters(name), display_width(name));
  if (length == 0) report.error("name", "missing", "name", "Give the character a name.");
  if (length > game_name_characters) {
    report.warning(
        "name", "too_long", "name",
        say("The name has {} characters, and the game takes only {}.", length, game_name_characters));
  }
  check_known(report, "gender", choices.gender.unknown);
  check_known(report, "race", choices.race.unknown);
  if (!choices.race && !choices.race.unknown)
    report.error("race", "missing", "race", "Choose a race, and with it a home province.");
}

void check_dice(Report& report, const Build& build) {
  check_known(report, "dice", build.choices.dice.unknown);
  if (build.choices.recorded && build.roll && !build.saved()) check_typed_roll(build, report);
  if (build.roll && build.saved()) check_saved_values(build, report);
  if (build.house.max_rerolls && build.has_searched())
    report.error("dice", "locked", "found",
                 say("{} This roll comes of a search.", reroll_reason(build).text()));
  if (build.choices.state == 0 && !build.choices.recorded)
    report.error("dice", "missing", "state", "The dice are not shaken yet.");
  if (build.house.dice && build.house.dice != build.dice)
    report.error("dice", "locked", "dice", dice_reason(build).text());
  if (build.choices.rerolls > build.house.max_rerolls.value_or(reroll_limit)) {
    report.error("dice", "above_maximum", "rerolls",
                 say("{} This character took {}.", reroll_reason(build).text(), build.choices.rerolls));
  }
}

void check_bonus(Report& report, const Build& build) {
  for (const auto& [unknown, points] : build.choices.unknown_bonus)
    report.error("bonus", "unknown_id", "bonus." + unknown.typed, unknown.message);
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (build.choices.bonus[at] < 0)
      report.error("bonus", "below_minimum", "bonus." + build.rules.attribute(at).id,
                   lowering_reason().text());
  }
  const int left = build.points_left();
  if (!build.roll || left == 0) return;
  if (left < 0) {
    report.overspent(
        "bonus", left,
        say("Take back {}: the roll gave {}.", Count{-left, "bonus point"}, build.roll->bonus_points));
    return;
  }
  report.errors.push_back(
      {.section = "bonus",
       .code = "underspent",
       .message = say("Spend the remaining {}: the game keeps a roll only when all are spent.",
                      Count{left, "bonus point"}),
       .left = left});
}

void describe_rules(Report& report, const Build& build) {
  const std::string& dice = build.rules.row(build.dice).id;
  const HouseRules& house = build.house;
  report.rules =
      Json().add("dice", dice).add("changed", house.dice || house.max_rerolls).add("imposed", house.imposed);
  report.rules_text = say("{} dice", dice);
  if (house.max_rerolls) {
    report.rules.add("max_rerolls", *house.max_rerolls);
    report.rules_text += say(", at most {}", Count{*house.max_rerolls, "reroll"});
  }
  if (house.dice || house.max_rerolls) report.rules_text += " (house rules)";
}

}  // namespace

Report check(const Build& build) {
  Report report{.game = "arena", .name = build.choices.name};
  describe_rules(report, build);
  report.budgets.push_back(
      {"bonus", "Bonus points", build.roll ? build.roll->bonus_points : 0, build.points_spent()});
  check_identity(report, build.choices);
  check_dice(report, build);
  check_bonus(report, build);
  if (build.face() != build.choices.portrait) {
    report.error("portrait", build.choices.portrait < 0 ? "below_minimum" : "above_maximum", "portrait",
                 portrait_reason().text());
  }
  report.unknown_keys(build.house.warnings);
  report.unknown_keys(build.choices.warnings);
  report.list_undone();
  return report;
}

Fields form_fields(const Build& build) {
  const Rulebook& rules = build.rules;
  Fields fields;
  lock_if_saved(add_table(fields, "class", rules.classes, build.vocation), build);
  lock_if_saved(add_table(fields, "gender", rules.genders, &rules.row(build.gender)), build);
  lock_if_saved(add_table(fields, "race", rules.races, build.race), build);
  for (Option& option : add_table(fields, "dice", rules.dice, &rules.row(build.dice)).options) {
    if (build.choices.recorded && option.id != rules.row(build.dice).id)
      option = {option.id, 1, Message("The game made this roll, with its own dice.")};
    if (build.house.dice && option.id != rules.row(*build.house.dice).id)
      option = {option.id, 1, dice_reason(build)};
  }
  fields.add_number(
      {"rerolls"}, build.choices.rerolls, 0,
      build.choices.recorded ? build.choices.rerolls : build.house.max_rerolls.value_or(reroll_limit),
      reroll_reason(build));
  add_bonus_fields(fields, build);
  fields.add_number({"portrait"}, build.choices.portrait, 0, faces_per_portrait_set - 1, portrait_reason());
  return fields;
}

}  // namespace muster::arena
