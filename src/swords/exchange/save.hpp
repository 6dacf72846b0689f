#pragma once

#include "swords/rulebook/tables.hpp"

// A save of the builder by Glidias, turned into the keys of a character file.
namespace muster::swords {

/// What an import had to work out, and what it had no place for. Each is a sentence.
struct ImportNotes {
  std::vector<std::string> inferred;
  std::vector<std::string> left_out;
};

/// What the readers of a save's parts share.
struct Translation {
  const Tables& tables;
  ImportNotes& notes;
};

/// The whole file but for what a save lacks: rules, power level, PCP and packets. Every level of a skill is
/// bought.
Json saved_character(Reader& save, Translation translation);

/// Adds `boons`, `banes` and `class_boons` to a file that has its race and class.
void add_saved_perks(Json& file, Reader& save, Translation translation);

Json saved_inventory(Reader inventory, Translation translation);

/// Adds `history`, for the arc points, and `condition`.
void add_saved_play(Json& file, Reader& save, Translation translation);

/// The `id` of the award that takes back the arc points that a save had spent.
inline constexpr std::string_view spent_before_import = "spent-before-import";

/// "spatulateTip" becomes "Spatulate Tip", and "APSwing" "AP Swing".
std::string spaced(std::string_view key);

Money saved_money(Reader coins);

/// The positions of the bits that are set, among the lowest `count`.
std::vector<std::size_t> saved_bits(const Reader& mask, std::size_t count);

/// The ids of the proficiencies of one kind that a mask has. The builder numbers them in our order.
std::vector<std::string> saved_proficiencies(const Tables& tables, const Reader& mask,
                                             Proficiency::Kind kind);

}  // namespace muster::swords
