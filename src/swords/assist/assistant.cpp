#include "swords/assist/assistant.hpp"

#include "core/text.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/assist/plan/plan.hpp"
#include "swords/assist/plan/planning_mode.hpp"
#include "swords/assist/repair/played_bans.hpp"
#include "swords/assist/repair/repairs.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

/// What changing creation does to the history: the first entry that it would break, if it breaks any.
std::optional<std::string> history_broken(const SwordsCharacter& before, const Character& after) {
  if (!before.build().choices.history) return std::nullopt;
  const Report was = before.report();
  Report is = after.report();
  for (Issue& error : is.errors) {
    if (error.section == "history" && std::ranges::count(was.errors, error.field, &Issue::field) == 0)
      return std::move(error.message);
  }
  return std::nullopt;
}

std::vector<Proposal> proposals(const SwordsCharacter& character, std::vector<Repair> repairs) {
  std::vector<Proposal> sound;
  std::vector<Proposal> breaking;
  for (Repair& repair : repairs) {
    Proposal proposal(character, character.with(std::move(repair.choices)));
    proposal.points = repair.points;
    proposal.notes = std::move(repair.notes);
    const auto broken = history_broken(character, *proposal.character);
    if (broken)
      proposal.notes.push_back("This breaks an entry of the history, for you to correct. " + *broken);
    (broken ? breaking : sound).push_back(std::move(proposal));
  }
  std::ranges::move(breaking, std::back_inserter(sound));
  return sound;
}

/// An edit of a Song of Swords character gives another.
const SwordsCharacter& as_own(const Character& edited) { return static_cast<const SwordsCharacter&>(edited); }

/// The id of the row that an edit chooses, however it was typed, or else the text.
std::string edited_id(const Tables& tables, const Edit& edit) {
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
  const auto skill = parse_skill_name(tables, typed, false);
  return skill ? skill->id : id;
}

class SwordsAssistant final : public Assistant {
 public:
  explicit SwordsAssistant(const SwordsCharacter& character)
      : character_(character), build_(character.build()) {}

  Result<Proposal> plan() const override {
    return swords::plan(build_.rules, build_.choices).map([&](const Plan& best) {
      return Proposal(character_, character_.with(planned(build_.rules, build_.choices, best)));
    });
  }

  Result<std::unique_ptr<Character>> planning() const override { return in_planning_mode(character_); }

  Result<std::vector<Proposal>> repairs() const override {
    const SettledHistory settled = settle_bans(character_.play());
    Result<std::vector<Repair>> found = find_repairs(Build(build_.rules, settled.choices), settled.past);
    if (!found) return failure_of(found);
    if (found->empty() && settled.changed) found->push_back({settled.choices});
    if (!found->empty()) return proposals(character_, std::move(*found));
    // What is still wrong lies in the history, which is a record and no choice to give up.
    const Report report = character_.report();
    if (report.valid()) return std::vector<Proposal>{};
    if (const auto misread = std::ranges::find(report.errors, "file", &Issue::section);
        misread != report.errors.end())
      return refused(misread->field, misread->message + " Muster does not guess what was meant.");
    return refused("",
                   "The character was created within the rules, and Muster does not rewrite its history. " +
                       report.errors.front().message);
  }

  std::vector<Proposal> unlocks(std::span<const Edit> edits) const override {
    const SwordsCharacter* before = &character_;
    std::unique_ptr<Character> allowed;
    for (; !edits.empty(); edits = edits.subspan(1)) {
      auto next = before->edited(edits.front(), false);
      if (!next) break;
      allowed = std::move(*next);
      before = &as_own(*allowed);
    }
    if (edits.empty()) return {};
    const auto forced = apply_edits(before->with(before->build().choices), edits, true);
    if (!forced) return {};
    const SwordsCharacter& after = as_own(**forced);
    // An edit of the rules gives other tables, and the two could not be compared.
    if (&after.build().tables != &before->build().tables) return {};
    const std::string id = edited_id(after.build().tables, edits.front());
    return proposals(after, unlock(before->build(), after.build(), {edits.front().head(), id}));
  }

  Result<Proposal> finish(std::string_view seed, std::string_view role) const override {
    const Table<Role>& roles = build_.tables.casting->roles;
    const auto asked = roles.find(role);
    if (!asked && !trim(role).empty()) return unreadable("role", roles.unknown(role).message);
    if (build_.choices.history || build_.choices.condition) {
      Proposal unchanged(character_, character_.with(build_.choices));
      unchanged.notes.emplace_back(
          "This character has been played, so what was chosen at creation stays as it is. Buy and advance in "
          "play instead.");
      return unchanged;
    }
    Random random = seeded(seed);
    const Role& suited = asked ? roles[*asked] : likeliest_role(build_, random);
    Proposal proposal(character_,
                      character_.with(swords::finish(build_.rules, build_.choices, suited, random)));
    proposal.role = suited.name;
    return proposal;
  }

 private:
  const SwordsCharacter& character_;
  const Build& build_;
};

}  // namespace

std::unique_ptr<Assistant> make_assistant(const SwordsCharacter& character) {
  return std::make_unique<SwordsAssistant>(character);
}

}  // namespace muster::swords
