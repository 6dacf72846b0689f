#pragma once

#include <span>

#include "arena/files/install.hpp"
#include "arena/saves/save_file.hpp"

// The game's ten save slots. Files are known by their names in capitals, and `names` lists a folder's.
namespace muster::arena {

inline constexpr int slot_count = 10;
inline constexpr const char* titles_name = "NAMES.DAT";

/// ".03" for slot 3.
std::string slot_extension(int slot);

/// Refuses a slot that holds a game. As for the game itself, that is one with a SAVEGAME file.
Result<void> check_empty(std::span<const std::string> names, int slot);

/// The name of the character in a slot that can be copied for `build`.
/// Refuses one that is empty, has been played, or
/// would give `build` the wrong night vision.
Result<std::string> check_source(Install& install, std::span<const std::string> names, int slot,
                                 const Build& build);

/// One file of a new slot. It has the name of its source, with the new slot's extension.
struct SlotFile {
  std::string source;
  /// Empty where it is a plain copy.
  std::string bytes;
};

/// A copy of slot `from` for the empty slot `to`, with this character in it. The file by which the game
/// knows that a slot exists comes last. What the player should be told is noted in the install.
Result<std::vector<SlotFile>> new_slot(const Build& build, Install& install,
                                       std::span<const std::string> names, int from, int to);

/// NAMES.DAT with the character's name as the slot's title.
Result<std::string> with_title(std::string titles, int slot, const Build& build);

/// The steps by which a player gets the files of a new slot into the game.
std::vector<std::string> directions(const Build& build, std::span<const std::string> names, int slot);

}  // namespace muster::arena
