#pragma once

#include "swords/play/condition.hpp"
#include "swords/play/history.hpp"
#include "swords/play/perks_in_play.hpp"
#include "swords/sections/bans.hpp"

namespace muster::swords {

inline constexpr Budget no_arc_points{"arc", "Arc points"};

/// What an entry of the history came to.
struct Outcome {
  /// The level or rank that it reached, or that was bought off.
  Amount level = 0;
  /// What it did to the arc points and the purse, and how those stood afterwards.
  Amount arc = 0;
  Money money;
  Amount arc_left = 0;
  Money purse;
  /// What the rules ask for an advance, where they know.
  std::optional<Amount> price;
  /// The stacks that it changed, and the one that some of them went into.
  std::vector<std::size_t> stacks;
  std::optional<std::size_t> into;
};

/// An entry that breaks a rule. It is replayed all the same, as far as it can be.
struct Fault {
  std::size_t entry = 0;
  std::string_view code;
  std::string message;
};

/// The history replayed over the created character, and the condition laid over that. It borrows all three.
class Play {
 public:
  /// The entries from `first_new` on are happening now, so the condition says where their gear goes.
  Play(const Build& created, std::span<const Entry> history, const Condition& condition,
       std::size_t first_new = limits::history_entries);
  /// With the history and the condition of the character's own file.
  explicit Play(const Build& created);
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  const Build& created() const { return created_; }
  /// The character as it is now. What is left of its money is the purse. Its other budgets mean nothing.
  const Build& now() const;
  /// The boons and banes of now(), which cost nothing to ask for during the replay.
  const PerksInPlay& perks() const;
  /// So do its other choices.
  const Choices& choices() const { return changed_ ? *changed_ : created_.choices; }
  Amount skill_level(const SkillName& skill) const;

  /// The stack that a key of the condition's `carry` moves.
  std::optional<std::size_t> stack_moved_as(std::string_view name) const;
  /// For a name that fits several stacks: what to type for each, and how they differ.
  std::string choices_among(std::span<const std::size_t> stacks) const;

  const std::span<const Entry> history;
  /// The file's own condition.
  const Condition& written;
  /// Null where the history has no wound, healing or rest.
  const std::unique_ptr<const Condition> befallen;
  /// How things stand.
  const Condition& condition;
  Budget arc = no_arc_points;
  Money purse;
  /// The proficiency points that creation left, less those spent since.
  Amount saved_points = 0;
  Outfit outfit;
  /// One for each entry.
  std::vector<Outcome> outcomes;
  /// In order, and at most one for each entry.
  std::vector<Fault> faults;

 private:
  Choices& change();
  void fault(std::string_view code, std::string message);
  const Entry& current() const { return history[outcomes.size()]; }
  void replay(const Entry& entry);
  void replay(const ArcAward& award, Outcome& outcome);
  void replay(const Payment& payment, Outcome& outcome);
  void replay(const Befalling& befalling, Outcome& outcome);

  // In replay_steps.cpp.
  void replay(const Progress& progress, Outcome& outcome);
  void take_step(const Progress& progress, Outcome& outcome);
  void raise(const Target& target, Amount level);
  void change_perk(Deed deed, const Target& target);
  void write_perks();

  // In replay_gear.cpp.
  void replay(const Gain& gain, Outcome& outcome);
  void replay(const Loss& loss, Outcome& outcome);
  void replay(const Regrouping& regrouping, Outcome& outcome);
  void replay(const Folded& folded, Outcome& outcome);
  bool may_have(const Possession& possession);
  std::optional<std::size_t> stack_joined_by(const Gain& gain);
  std::optional<std::size_t> start_stack(const Possession& possession, std::string id);
  std::vector<std::size_t> stacks_named(const StackName& named);
  Amount take(std::vector<std::size_t> stacks, Amount wanted, Outcome& outcome);
  void restock(std::size_t stack, Amount count);
  void move_gear();

  // In replay_bans.cpp.
  void fault_bans();

  const Build& created_;
  std::size_t first_new_;
  /// The stacks that are not used up.
  std::size_t things_owned_ = 0;
  std::optional<Choices> changed_;
  mutable std::optional<PerksInPlay> perks_;
  /// Whether `changed_` lags behind `perks_`.
  bool has_unwritten_perks_ = false;
  /// Made anew when it is asked for after a change, so that most entries cost no evaluation.
  mutable std::optional<Build> now_;
  /// Where each skill is among the bought ones.
  std::map<std::string, std::size_t, std::less<>> bought_;
};

/// The banned rows that creation has, and that the character has parted with since.
Rows past_bans(const Play& play);

/// Adds the budget `arc` and the section `history`.
void check_play(const Play& play, Report& report);

}  // namespace muster::swords
