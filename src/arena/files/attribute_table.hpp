#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

/// The program's table of attributes, on the scale of 0 to 255 that it stores.
struct AttributeTable {
  /// A man's row and then a woman's, for each race.
  std::array<Attributes, 16> races{};
  std::array<Attributes, 9> guards{};
  std::array<Attributes, 24> monsters{};
  /// The last monster has none.
  std::array<std::string, 23> monster_names;
};

/// From an unpacked program, whose version is told by where its classes are.
Result<AttributeTable> read_attribute_table(std::string_view image);

/// The same, for the base price of the weapon with this number.
Result<int> read_weapon_price(std::string_view image, int weapon);

}  // namespace muster::arena
