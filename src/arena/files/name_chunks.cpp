#include "arena/files/name_chunks.hpp"

#include "arena/files/byte_reader.hpp"
#include "arena/files/dos_text.hpp"
#include "core/message.hpp"

namespace muster::arena {

Result<NameFragments> read_name_chunks(std::string_view bytes) {
  constexpr std::size_t length_field = 2;
  ByteReader file(bytes);
  NameFragments lists(name_lists);
  for (std::size_t at = 0; at < name_lists; ++at) {
    const std::size_t length = file.u16();
    ByteReader list(file.take(length < length_field ? 0 : length - length_field));
    for (unsigned left = list.u8(); left > 0 && !list.overran(); --left)
      lists[at].push_back(from_dos_text(list.text().substr(0, limits::name_characters)));
    if (list.overran() || lists[at].empty())
      return unreadable(
          "", say("is cut off or damaged in list {} of the {} that names need.", at + 1, name_lists));
  }
  return lists;
}

}  // namespace muster::arena
