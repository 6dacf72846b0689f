#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "core/reader.hpp"

namespace muster {

/// The main figures of a sheet, for setting characters side by side.
struct Summary {
  struct Group {
    std::string title;
    std::vector<Fact> figures;
  };
  std::string subtitle;
  std::vector<Group> groups;
};

Json to_json(const Summary& summary);

/// Something that a GM gave, as it goes into a character's history. Its id is what makes it count once.
struct Award {
  std::string id;
  Json entry;
  bool withdrawn = false;
  /// Whether the player's own file holds it as it was given, or is rid of it if it was withdrawn.
  bool arrived = false;
  /// Its place among the table's awards.
  Amount number = 0;

  friend bool operator==(const Award&, const Award&) = default;
};

/// Something in a character that no rule can vouch for, and that so waits for a verdict.
struct Claim {
  /// Equal for two that come to the same, whatever their notes and dates.
  std::string key;
  /// A verdict covers any smaller amount too.
  Amount amount = 0;
  std::string text;
  std::string price;
  /// What the rules ask, where that is more than was paid.
  std::string rules_price;
  /// Whether taking it out again needs a verdict as well.
  bool binds = false;
};

/// The points for advancing that a character has ever had.
struct Earned {
  Amount awarded = 0;
  /// Those that are in no award on the table's record.
  Amount noted = 0;
};

/// The rules of a GM's table for one game. Each default is right for a game without dice or without play.
/// A `character` is one that this referee has opened.
class Referee {
 public:
  virtual ~Referee() = default;

  /// A file under the table's rules, whatever it says of its own.
  virtual Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) = 0;
  /// With what is wrong about the dice `dealt` to its seat.
  virtual Report report(const Character& character, Amount /*dealt*/) const { return character.report(); }
  virtual Summary summary(const Character& character) const = 0;

  /// The dice of a new seat, or 0.
  virtual Amount deal(std::uint32_t /*random*/) const { return 0; }
  /// The keys that a new character has for those dice.
  virtual Json dealt_keys(const Json& /*rules*/, Amount /*dealt*/) const { return Json::object(); }

  /// The keys of a character file that these rules settle. A party keeps them when later rules leave them
  /// open.
  virtual Json settled_by(const Json& /*rules*/) const { return Json::object(); }

  /// The keys of a character file that hold play. All the others are its creation.
  virtual std::span<const std::string_view> play_keys() const { return {}; }
  /// What the GM gave needs no verdict.
  virtual std::vector<Claim> claims(const Character& /*character*/, std::span<const Award> /*awards*/) const {
    return {};
  }
  virtual std::optional<Earned> earned(const Character& /*character*/,
                                       std::span<const Award> /*awards*/) const {
    return std::nullopt;
  }

  /// The entries that a GM's `award` comes to. Faults go to its reader.
  virtual std::vector<Json> read_award(Reader& award) const;
  virtual std::string award_text(const Json& /*entry*/) const { return {}; }
  /// For each award, whether the file holds it once and as it was given, or not at all if it was withdrawn.
  virtual std::vector<bool> arrived(const Json& file, std::span<const Award> awards) const;
  /// Adds, mends and removes entries until every award has arrived. One that is missing goes back to where
  /// the `earlier` file has it, since later entries may have spent it.
  virtual Json with_awards(Json file, std::span<const Award> /*awards*/, const Json& /*earlier*/) const {
    return file;
  }
};

}  // namespace muster
