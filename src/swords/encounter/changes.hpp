#pragma once

#include <variant>

#include "swords/encounter/encounter.hpp"

// What a GM can do to an encounter. Lines and members are named by their ids.
namespace muster::swords::encounter {

/// A new seed or new rules draw again all who are not kept.
struct Settle {
  std::optional<std::string> name;
  std::optional<std::string> seed;
  std::optional<Json> rules;
};

/// Adds the line if there is none. A new kind draws again all in it who are not kept. A lower count takes the
/// untouched first and the kept last, and 0 removes the line.
struct SetLine {
  std::string line;
  std::optional<Amount> count;
  std::optional<Kind> kind;
};

/// One member, or with none named all who are not kept.
struct Reroll {
  std::string member;
};

struct Remove {
  std::string member;
};

struct Mark {
  std::string member;
  std::optional<bool> kept;
  std::optional<bool> out;
  std::optional<bool> shown;
};

/// A member's file after an edit. Work on who they are keeps them, and what befalls them in play does not.
struct Save {
  std::string member;
  Json file;
};

/// Ends wounds and fatigue with what came of them: lost health, lying prone and being out.
struct HealAll {};

using Change = std::variant<Settle, SetLine, Reroll, Remove, Mark, Save, HealAll>;

Result<Encounter> changed(SwordsGame& game, Encounter encounter, const Change& change);

/// Why a line lacks members.
std::string why_missing(SwordsGame& game, const Encounter& encounter, const Line& line);

}  // namespace muster::swords::encounter
