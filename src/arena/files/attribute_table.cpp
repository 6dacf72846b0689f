#include "arena/files/attribute_table.hpp"

#include <span>

#include "arena/files/byte_reader.hpp"
#include "arena/files/dos_text.hpp"

namespace muster::arena {
namespace {

struct Offsets {
  std::size_t attributes;
  std::size_t monster_names;
  std::size_t weapon_prices;
  /// The class bytes, which their names follow.
  std::size_t classes;
};

/// The CD release 1.07, and the floppy release.
constexpr std::array<Offsets, 2> versions{
    {{0x361C3, 0x36DBE, 0x3DCD4, 0x3E450}, {0x35FC3, 0x36BBE, 0x3D9D0, 0x3E14C}}};

bool has_classes(ByteReader reader) {
  for (unsigned number = 0; number < class_count; ++number) {
    if ((reader.u8() & class_number_mask) != number) return false;
  }
  return reader.text() == "Mage" && reader.text() == "Spellsword";
}

void read_rows(ByteReader& reader, std::span<Attributes> rows) {
  for (Attributes& row : rows) {
    for (int& value : row) value = static_cast<int>(reader.u8());
  }
}

/// The classes lie past the other tables, so an image that has them is long enough for those.
Result<Offsets> offsets_in(std::string_view image) {
  for (const Offsets& offsets : versions) {
    if (has_classes(ByteReader(image, offsets.classes))) return offsets;
  }
  return unreadable(
      "", "is of a version that Muster does not know. It reads the floppy release and CD release 1.07.");
}

}  // namespace

Result<AttributeTable> read_attribute_table(std::string_view image) {
  Result<Offsets> offsets = offsets_in(image);
  if (!offsets) return failure_of(offsets);
  AttributeTable table;
  ByteReader rows(image, offsets->attributes);
  read_rows(rows, table.races);
  read_rows(rows, table.guards);
  read_rows(rows, table.monsters);
  ByteReader names(image, offsets->monster_names);
  for (std::string& name : table.monster_names)
    name = from_dos_text(names.text().substr(0, limits::name_characters));
  return table;
}

Result<int> read_weapon_price(std::string_view image, int weapon) {
  Result<Offsets> offsets = offsets_in(image);
  if (!offsets) return failure_of(offsets);
  return static_cast<int>(ByteReader(image, offsets->weapon_prices + weapon).u8());
}

}  // namespace muster::arena
