#pragma once

#include <cstdint>
#include <memory>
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

struct Judged {
  std::unique_ptr<Character> character;
  Report report;
  Summary summary;
};

/// Something that a GM gave, as it goes into a character's history. Its id is what makes it arrive once.
struct Award {
  std::string id;
  Json entry;
  bool withdrawn = false;
};

/// The rules of a GM's table for one game. Each default is right for a game without dice or without play.
class Referee {
 public:
  virtual ~Referee() = default;

  /// A file under the table's rules and the dice `dealt` to its seat, whatever it says of its own.
  virtual Result<Judged> judge(const Json& file, const Json& rules, Amount dealt) = 0;

  /// The dice of a new seat, or 0.
  virtual Amount deal(std::uint32_t /*random*/) const { return 0; }

  /// The keys of a character file that these rules settle. A party keeps them when later rules leave them
  /// open.
  virtual Json settled_by(const Json& /*rules*/) const { return Json::object(); }

  /// The file that was handed in, with all of `current` that needs no approval.
  virtual Json with_play(Json handed_in, const Json& /*current*/) const { return handed_in; }

  /// The entries that a GM's `award` comes to. Faults go to its reader.
  virtual std::vector<Json> read_award(Reader& award) const;
  virtual std::string award_text(const Json& /*entry*/) const { return {}; }
  /// For each award, whether the file holds it, or no longer does if it was withdrawn.
  virtual std::vector<bool> arrived(const Json& file, std::span<const Award> awards) const;
  /// Adds and removes entries until every award has arrived.
  virtual Json with_awards(Json file, std::span<const Award> /*awards*/) const { return file; }
};

/// Leaves what other rules make of a character, without the line that only says that the rules differ.
void drop_rules_line(Differences& found);

/// The file with those of `defaults` that it lacks.
Json with_defaults(Json file, const Json& defaults);

}  // namespace muster
