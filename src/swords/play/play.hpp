#pragma once

#include "swords/play/condition.hpp"
#include "swords/play/history.hpp"
#include "swords/sections/build.hpp"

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
  /// The stack that it changed.
  std::optional<std::size_t> stack;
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
  Play(const Build& created, std::span<const Entry> history, const Condition& condition);
  /// With the history and the condition of the character's own file.
  explicit Play(const Build& created);
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  const Build& created() const { return created_; }
  /// The character as it is now. What is left of its money is the purse. Its other budgets mean nothing.
  const Build& now() const;
  /// The choices of now(), which cost nothing to ask for during the replay.
  const Choices& choices() const { return changed_ ? *changed_ : created_.choices; }
  Amount skill_level(const SkillName& skill) const;

  const std::span<const Entry> history;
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
  void replay(const Entry& entry);
  void pay(const Entry& entry, Outcome& outcome);
  // In replay_steps.cpp.
  void take_step(const Entry& entry, Outcome& outcome);
  void raise(const Target& target, Amount level);
  void change_perk(Deed deed, const Target& target);
  // In replay_gear.cpp.
  void gain(const Entry& entry, Outcome& outcome);
  void lose(const Entry& entry, Outcome& outcome);
  void restock(std::size_t stack, Amount count);
  void move_gear();

  const Build& created_;
  std::optional<Choices> changed_;
  /// Made anew when it is asked for after a change, so that most entries cost no evaluation.
  mutable std::optional<Build> now_;
  /// Where each skill is among the bought ones.
  std::map<std::string, std::size_t, std::less<>> bought_;
};

/// Adds the budget `arc` and the section `history`.
void check_play(const Play& play, Report& report);

}  // namespace muster::swords
