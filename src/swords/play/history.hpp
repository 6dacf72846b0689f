#pragma once

#include "swords/choices/choices.hpp"

// A character file's `history`: what happened after creation, in order.
namespace muster::swords {

enum class Deed { award, advance, buy_off, end, money, gain, lose };
inline constexpr std::array<std::string_view, 7> deed_names{"award", "advance", "buy_off", "end",
                                                            "money", "gain",    "lose"};

/// What an advance raises, or what is bought off or ends.
struct Target {
  enum class Kind {
    attribute,
    skill,
    art,
    school,
    school_level,
    proficiency,
    talent,
    superior_manoeuvre,
    mastery_manoeuvre,
    boon,
    bane
  };

  Kind kind = Kind::school_level;
  /// In the kind's table. Empty for a skill, a school level, and a talent or manoeuvre in the player's words.
  std::optional<std::size_t> row;
  std::shared_ptr<const SkillName> skill;
  std::string words;
  /// The detail of a boon or bane, or what a talent asks the player to name.
  std::string detail;
  /// Of a boon or bane that is priced each.
  Amount rank = 1;
  /// Why it names nothing, if so.
  std::string unknown;
};

struct Entry {
  /// As it is in the file, with its `id`, `date` and `note`.
  Json written;
  Deed deed = Deed::award;
  /// Awarded or paid. An advance may leave it to the rules.
  std::optional<Amount> arc;
  /// Proficiency points saved at creation, paid in place of arc points.
  Amount points = 0;
  /// What it does to the purse. A gain may leave it to the shop, and joining a school to the school's fee.
  std::optional<Money> money;
  Target target;
  /// What is gained.
  std::shared_ptr<const Possession> item;
  /// What is lost, as typed.
  std::string item_name;
  /// Of ammunition, in shots. A gain that has none goes by the item's quantity.
  std::optional<Amount> count;
};

struct History {
  std::vector<Entry> entries;
};

/// Null where the file has no entries.
std::shared_ptr<const History> read_history(const Reader& list, const Tables& tables);
Entry read_entry(Reader& entry, const Tables& tables);

Json history_json(const History& history);

/// The entry's `id`, `date` or `note`.
std::string_view remark(const Entry& entry, std::string_view key);

/// `field` is one of the report's, and `value` the option that a choice field takes.
Target find_target(const Tables& tables, std::string_view field, std::string_view value, bool suggest);

/// The field that a target is found by, and that prices are listed under.
std::string field_of(const Tables& tables, const Target& target);
std::string_view name_of(const Tables& tables, const Target& target);

/// Whether a GM must look at the character again for it.
constexpr bool needs_approval(Deed deed) {
  return deed == Deed::advance || deed == Deed::buy_off || deed == Deed::end;
}

}  // namespace muster::swords
