#include "api/assistant.hpp"

#include "api/arena_operations.hpp"
#include "core/text.hpp"
#include "swords/assist/differences.hpp"
#include "swords/assist/finish.hpp"
#include "swords/assist/fix.hpp"
#include "swords/assist/plan.hpp"
#include "swords/assist/planning_mode.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster {
namespace {

using swords::SwordsCharacter;

const SwordsCharacter* as_swords(const Character& character) {
  return dynamic_cast<const SwordsCharacter*>(&character);
}

tl::unexpected<Failure> has_no_pcp() {
  return refused("", "Only a Song of Swords character has PCP to work out.");
}

std::vector<Proposal> proposals(const SwordsCharacter& character, std::vector<swords::Repair> repairs) {
  std::vector<Proposal> all;
  all.reserve(repairs.size());
  for (swords::Repair& repair : repairs)
    all.push_back({character.with(std::move(repair.choices)), std::move(repair.changes), repair.points});
  return all;
}

/// Only the bonus points can be put right without choosing for the player.
Result<std::vector<Proposal>> arena_repairs(const arena::ArenaCharacter& character) {
  std::vector<Proposal> all;
  if (character.report().valid()) return all;
  auto spent = character.with_bonus_spent();
  if (!spent) return failure_of(spent);
  if (const Report report = (*spent)->report(); !report.valid())
    return refused(report.errors.front().field, report.errors.front().message);
  all.push_back({std::move(*spent), {"Spend the bonus points within the rules, to suit the class"}});
  return all;
}

/// The id of the row that an edit chooses, however it was typed, or else the text.
std::string chosen_id(const swords::Tables& tables, const Edit& edit) {
  const Json* named = edit.value.find("id") ? edit.value.find("id") : edit.value.find("name");
  const std::string* value = named ? named->as_string() : edit.value.as_string();
  const std::string_view typed = !edit.tail().empty() ? edit.tail() : value ? std::string_view(*value) : "";
  std::string id(typed);
  const auto look_up = [&](std::string_view group, const auto& table) {
    if (const auto row = edit.head() == group ? table.find(typed) : std::nullopt) id = table[*row].id;
  };
  look_up("pcp", tables.categories);
  look_up("attributes", tables.attributes);
  look_up("boons", tables.boons);
  look_up("banes", tables.banes);
  look_up("packets", tables.packets);
  look_up("assets", tables.assets);
  look_up("bought_assets", tables.assets);
  look_up("inventory", tables.items);
  look_up("proficiencies", tables.proficiencies);
  if (edit.head() != "skills") return id;
  const auto skill = swords::parse_skill_name(tables, typed, false);
  return skill ? skill->id : id;
}

}  // namespace

Result<Proposal> propose_plan(const Character& character) {
  const SwordsCharacter* own = as_swords(character);
  if (!own) return has_no_pcp();
  const swords::Build& build = own->build();
  Result<swords::Plan> plan = swords::plan(build.rules, build.choices);
  if (!plan) return failure_of(plan);
  auto planned = own->with(swords::planned(build.rules, build.choices, *plan));
  std::vector<std::string> changes = swords::changes_between(build, planned->build());
  return Proposal{std::move(planned), std::move(changes)};
}

Result<std::vector<Proposal>> propose_repairs(const Character& character) {
  if (const arena::ArenaCharacter* own = as_arena(character)) return arena_repairs(*own);
  const SwordsCharacter& own = *as_swords(character);
  auto repairs = swords::fix(own.build());
  if (!repairs) return failure_of(repairs);
  return proposals(own, std::move(*repairs));
}

std::vector<Proposal> propose_unlocks(const Character& character, std::span<const Edit> edits) {
  const SwordsCharacter* before = as_swords(character);
  if (!before) return {};
  std::unique_ptr<Character> allowed;
  for (; !edits.empty(); edits = edits.subspan(1)) {
    auto next = before->edited(edits.front(), false);
    if (!next) break;
    allowed = std::move(*next);
    before = as_swords(*allowed);
  }
  if (edits.empty()) return {};
  const auto forced = apply_edits(before->with(before->build().choices), edits, true);
  if (!forced) return {};
  const SwordsCharacter& after = *as_swords(**forced);
  // An edit of the rules gives other tables, and the two could not be compared.
  if (&after.build().tables != &before->build().tables) return {};
  const std::string id = chosen_id(after.build().tables, edits.front());
  return proposals(after, swords::unlock(before->build(), after.build(), {edits.front().head(), id}));
}

Result<Finished> propose_finish(const Character& character, std::string_view seed, std::string_view role) {
  if (const arena::ArenaCharacter* own = as_arena(character)) {
    if (!trim(role).empty()) return unreadable("role", "an Arena character has a class, and no role.");
    auto spent = own->with_bonus_spent();
    if (!spent) return failure_of(spent);
    return Finished{std::move(*spent), own->build().vocation->name};
  }
  const SwordsCharacter& own = *as_swords(character);
  const swords::Build& build = own.build();
  const Table<swords::Role>& roles = build.tables.casting->roles;
  const auto asked = roles.find(role);
  if (!asked && !trim(role).empty()) return unreadable("role", roles.unknown(role).message);
  Random random = swords::seeded(seed);
  const swords::Role& suited = asked ? roles[*asked] : swords::likeliest_role(build, random);
  return Finished{own.with(swords::finish(build.rules, build.choices, suited, random)), suited.name};
}

Result<std::unique_ptr<Character>> with_pcp_worked_out(const Character& character) {
  const SwordsCharacter* own = as_swords(character);
  if (!own) return has_no_pcp();
  return swords::in_planning_mode(*own);
}

Result<swords::NpcMaker> npc_maker(const Engine& engine, const Json& rules,
                                   const swords::NpcRequest& request) {
  auto blank = engine.open(Json().add("game", "swords").add_if_any("rules", rules));
  if (!blank) return failure_of(blank);
  return swords::NpcMaker::open(as_swords(**blank)->build(), request);
}

}  // namespace muster
