#include "swords/exchange/import.hpp"

#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/text.hpp"
#include "swords/assist/plan/plan.hpp"
#include "swords/exchange/haxe.hpp"
#include "swords/exchange/packet_search.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

Result<Json> parse_save(std::string_view bytes) {
  Result<Json> save = parse_haxe(bytes);
  const Json* name = save ? save->find(class_key) : nullptr;
  if (name && *name == Json("troshx.sos.sheets.CharSheet")) return save;
  const std::string start = Decoder().decode(bytes.substr(0, 1000));
  if (!save &&
      (start.find("cy27:troshx") != std::string::npos || save.error().kind == Failure::Kind::too_large))
    return save;
  if (const Result<Json> json = parse_json(bytes); json && json->find("game"))
    return unreadable("", "this is a Muster character already, and needs no importing.");
  return unreadable("",
                    R"(this is not a save of the Song of Swords builder, which starts with "cy27:troshx".)");
}

void explain_skills(const Tables& tables, Choices& choices, ImportNotes& notes) {
  if (choices.bought_skills.empty()) return;
  const bool is_cheapest = infer_packets(tables, choices);
  Amount bought = 0;
  for (const BoughtSkill& skill : choices.bought_skills) bought += skill.levels;
  notes.inferred.push_back(say(
      "Skills: {} and {}, {}.", Count{std::ssize(choices.packets), "packet"}, Count{bought, "bought level"},
      is_cheapest ? "the cheapest way to these levels" : "the cheapest way that was found"));
}

/// A save has the cash that is left, and no trace of the assets that were liquidated to raise it. Returns
/// the entry of the history for what those do not explain, or null.
Json explain_cash(const Rulebook& rules, Choices& choices, Money cash, ImportNotes& notes) {
  const Budgets budgets = Build(rules, choices).budgets;
  const AssetSize& smallest = *rules.tables->assets.begin();
  const Amount liquidated =
      std::max<Amount>(0, std::min(ceil_div(cash.copper - budgets.money.left(), smallest.value.copper),
                                   budgets.wealth_points.left() / smallest.wealth_points));
  choices.assets.insert(choices.assets.end(), static_cast<std::size_t>(liquidated),
                        {.size = {Id<AssetSize>{}}, .liquidated = true});
  if (liquidated > 0)
    notes.inferred.push_back(say("{}, liquidated to explain the money.", Count{liquidated, "minor asset"}));

  const Money left{budgets.money.left() + liquidated * smallest.value.copper};
  if (cash == left || cash.copper < 0) return {};
  const Money gap{std::min(price_limit.copper, std::abs(cash.copper - left.copper))};
  const std::string_view how = cash > left ? "Gained" : "Spent";
  notes.inferred.push_back(say("{} {} in play, so that the purse is the save's {}.", how, gap, cash));
  return Json()
      .add("do", "money")
      .add("amount", say("{}{}", cash > left ? "" : "-", gap))
      .add("note", say("{} before the import", how));
}

/// The character under one edition.
struct Candidate {
  Rulebook rules;
  Choices choices;
  bool is_paid_for = false;
  /// Lower is better: errors, lists whose slots are not this edition's, and PCP.
  std::array<Amount, 3> misfit{};
};

/// Where no power level pays for the character: the highest, and the PCP that come closest.
Plan closest_plan(const Rulebook& rules, const Choices& choices) {
  const Tables& tables = *rules.tables;
  const PowerLevel& highest = *std::ranges::max_element(tables.power_levels, {}, &PowerLevel::pcp);
  Plan closest{.power_level = tables.power_levels.id_of(highest)};
  Needs needs(rules, choices);
  for (const Category& category : tables.categories)
    closest.pcp.push_back(needs.fewest(tables.categories.id_of(category), highest.max_per_category));
  return closest;
}

Candidate fitted(Rulebook rules, Choices choices, Reader& save) {
  choices.rules = Json().add("edition", rules.edition);
  const Result<Plan> cheapest = plan(rules, choices);
  const Plan chosen = cheapest ? *cheapest : closest_plan(rules, choices);
  Candidate candidate{std::move(rules), {}, cheapest.has_value()};
  candidate.choices = planned(candidate.rules, std::move(choices), chosen);

  const Build build(candidate.rules, candidate.choices);
  // The builder saves an empty text for each unused slot, and the editions give different numbers of slots.
  const auto differs = [&](std::string_view key, const std::vector<Amount>& by_level) {
    const auto slots = std::ssize(save[key].elements());
    return slots > 0 && slots != slots_at_level(build, by_level) ? 1 : 0;
  };
  const SchoolLevels& levels = build.tables.school_levels;
  candidate.misfit = {
      std::ssize(check(build).errors),
      differs("talentNotes", levels.talents) + differs("superiorManueverNotes", levels.superior_manoeuvres),
      build.budgets.pcp.spent};
  return candidate;
}

void note_fit(const Candidate& best, ImportNotes& notes) {
  const Build build(best.rules, best.choices);
  std::vector<std::string> split;
  for (const Category& category : build.tables.categories)
    split.push_back(say("{} {}", category.name, build.pcp(build.tables.categories.id_of(category))));
  notes.inferred.insert(notes.inferred.begin(),
                        {say("Edition: {}, which fits best.", best.rules.edition_name),
                         say("Power level: {}, {}.", build.power_level.name,
                             best.is_paid_for ? "the lowest that allows this character"
                                              : "though none pays for all of this character"),
                         say("PCP: {} ({}), the fewest that {}.", build.budgets.pcp.spent, join(split),
                             best.is_paid_for ? "pay for it" : "come closest")});
}

Json comments_json(const ImportNotes& notes) {
  Json comments = Json::array();
  for (const std::string& note : notes.inferred) comments.push("Inferred on import. " + note);
  for (const std::string& note : notes.left_out) comments.push("Left out on import. " + note);
  return comments;
}

}  // namespace

Result<Import> import_save(Library& library, std::string_view bytes) {
  Result<Json> tree = parse_save(bytes);
  if (!tree) return failure_of(tree);
  Result<Rulebook> base = library.open({});
  if (!base) return failure_of(base);

  // A value that makes no sense costs the player that value, and not the character.
  Findings nonsense;
  Reader save(*tree, nonsense);
  ImportNotes notes;
  // The editions have the same rows, so the choices hold under each.
  Result<Choices> choices = read_choices(saved_character(save, {*base->tables, notes}), *base);
  if (!choices) return failure_of(choices);
  explain_skills(*base->tables, *choices, notes);
  Json cash_entry;
  if (const Money cash = saved_money(save["money"]);
      save["money"].present() && save["ingame"].flag(cash.copper > 0))
    cash_entry = explain_cash(*base, *choices, cash, notes);

  std::optional<Candidate> best;
  const Json offered = library.choices_json(*base->tables);
  for (const Json::Member& edition : *offered.find("editions")->as_object()) {
    Result<Rulebook> rules = library.open(Json().add("edition", edition.key));
    if (!rules) return failure_of(rules);
    Candidate candidate = fitted(std::move(*rules), *choices, save);
    if (!best || candidate.misfit < best->misfit) best = std::move(candidate);
  }
  note_fit(*best, notes);
  if (nonsense.failed()) {
    const Failure failure = nonsense.failure().value();
    for (const Problem& problem : failure.problems)
      notes.left_out.push_back("The save's " + describe(problem));
  }
  Json file = choices_json(best->choices, best->rules);
  if (!cash_entry.is_null()) file.slot("history").push(std::move(cash_entry));
  file.add("comments", comments_json(notes));
  return Import{std::move(file), std::move(notes)};
}

}  // namespace muster::swords
