#pragma once

#include "swords/exchange/save.hpp"
#include "swords/rulebook/library.hpp"

namespace muster::swords {

struct Import {
  /// A character file. It has the notes too, as its `comments`.
  Json file;
  ImportNotes notes;
};

/// Reads a save of the builder by Glidias, and infers what it lacks. The character need not be legal.
Result<Import> import_save(Library& library, std::string_view bytes);

}  // namespace muster::swords
