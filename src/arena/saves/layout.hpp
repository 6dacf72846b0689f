#pragma once

#include <string>

// SAVEENGN.nn, the file of a save slot that holds the character. Offsets are those of the unscrambled file.
namespace muster::arena::save {

inline constexpr std::size_t file_size = 17'983;
inline constexpr std::size_t scrambled_size = 3'663;
inline constexpr std::size_t record_size = 1'054;
inline constexpr std::size_t name_size = 32;
inline constexpr std::size_t item_size = 19;
inline constexpr std::size_t item_slots = 40;
inline constexpr std::size_t spell_slots = 160;

enum Offset : std::size_t {
  race_at = 4,
  class_at = 5,
  level_at = 6,
  gender_at = 7,
  home_city_at = 8,
  name_at = 9,
  current_attributes_at = 41,
  base_attributes_at = 49,
  derived_at = 57,
  health_at = 89,
  fatigue_at = 93,
  spell_points_at = 102,
  face_at = 107,
  items_at = 110,
  spells_at = 870,
  experience_at = 1033,
  status_at = 1037,
  gold_at = 1054,
  /// With the next, where the first dungeon lets out.
  province_at = 2210,
  city_at = 2216,
  drawn_weapon_at = 2981,
  portrait_at = 3632,
};

/// An item's flags are at this place in its record.
inline constexpr std::size_t item_flags_at = 14;

enum ItemFlag : unsigned {
  special = 0x01,
  unidentified = 0x02,
  weapon_kind = 0x04,
  trinket_kind = 0x08,
  potion_kind = 0x0C,
  kind_mask = 0x0C,
  in_use = 0x40,
  equipped = 0x80,
};

/// Scrambles a whole file, or undoes that.
inline std::string toggle_scrambling(std::string file) {
  for (std::size_t at = 0; at < scrambled_size; ++at) {
    const auto count = static_cast<unsigned>(scrambled_size - at);
    const unsigned turn = count & 15U;
    file[at] = static_cast<char>(file[at] ^ ((count >> turn | count << (16 - turn)) & 0xFFU));
  }
  return file;
}

}  // namespace muster::arena::save
