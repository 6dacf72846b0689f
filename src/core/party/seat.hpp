#pragma once

#include <array>
#include <map>

#include "core/referee.hpp"

// A GM's table as values. Files are kept as text, since a parsed one can take twenty times the room.
namespace muster::party {

enum class Standing { building, waiting, approved, returned };
inline constexpr std::array<std::string_view, 4> standing_names{"building", "waiting", "approved",
                                                                "returned"};

constexpr std::string_view name_of(Standing standing) {
  return standing_names[static_cast<std::size_t>(standing)];
}

/// The writes that a version of a character descends from: each device's latest, by its own count. It tells
/// a device whether its write has landed, and whether the table has gone back to a backup.
using Lineage = std::map<std::string, Amount, std::less<>>;

/// Whether `later` has every write of `earlier`.
bool descends(const Lineage& later, const Lineage& earlier);
Lineage read_lineage(const Reader& object);
Json lineage_json(const Lineage& lineage);

/// What the GM has set.
struct Terms {
  /// A house-rules file.
  std::string rules = "{}";
  /// Keys for a character file that lacks them: what earlier rules settled, and the present ones do not.
  std::string defaults = "{}";
  /// Counts the changes to the table's name and rules.
  Amount version = 1;
};

struct Seat {
  Amount number = 0;
  std::string player;
  /// The dealt state of Arena's generator, or 0 in another game.
  Amount dice_state = 0;

  /// The GM's copy: creation as it was handed in, with all play since. Empty before the first hand-in.
  std::string character;
  /// The player's own file, which their devices share. Empty where it is the same as `character`.
  std::string draft;
  /// Whether the draft's creation is another than the GM's copy has.
  bool unhanded = false;
  /// Counts the changes to the two files.
  Amount revision = 0;
  Lineage lineage;

  /// Counts the hand-ins, and the play that has changed what waits for a verdict.
  Amount version = 0;
  Standing status = Standing::building;
  std::string note;
  /// The file that a new version is compared with: the last approved, or failing that the last returned.
  std::string baseline;
  Standing baseline_status = Standing::building;
  /// The table's version at the last verdict, or at the first hand-in.
  Amount rules_version = 0;
  /// The rules at `rules_version`, if the table has other ones now.
  std::string past_rules;

  std::vector<Award> awards;

  const std::string& own_file() const { return draft.empty() ? character : draft; }
  std::size_t bytes() const;
  friend bool operator==(const Seat&, const Seat&) = default;
};

/// Why a table does not do what was asked.
struct Objection {
  enum class Kind { unreadable, stale, not_handed_in, illegal, too_many_awards };

  Kind kind = Kind::unreadable;
  std::string message;
  /// For what is unreadable, and for what is illegal.
  Failure failure;
  std::optional<Report> report;
};

template <class T>
using Decided = tl::expected<T, Objection>;

tl::unexpected<Objection> object(Objection::Kind kind, std::string message);

/// Objects unless the sender has seen the latest.
Decided<void> expect_latest(Amount seen, Amount latest, std::string_view what_changed);

/// What was kept had passed the limits, but writing it out again can lengthen it. Null for an empty text.
Json kept_json(const std::string& text);

}  // namespace muster::party
