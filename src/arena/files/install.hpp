#pragma once

#include "arena/files/attribute_table.hpp"
#include "arena/files/folder.hpp"
#include "arena/names.hpp"

namespace muster::arena {

/// What Muster uses from a player's copy of the game. Every problem's path is the name of its file. It
/// borrows the folder and the rulebook.
class Install {
 public:
  Install(Folder& folder, const Rulebook& rules) : folder_(folder), rules_(rules) {}

  /// The sheet portraits as PNG files, by face.
  Result<std::vector<std::string>> portraits(Id<Race> race, Gender gender);
  Result<std::string> portrait(Id<Race> race, Gender gender, int face);

  /// Notes each race row that differs from the rulebook's.
  Result<AttributeTable> attribute_table();

  Result<int> weapon_price(int weapon);
  Result<NameFragments> name_fragments();

  /// A whole file that must be loose in the folder, as a save is.
  Result<std::string> saved_file(const std::string& name);

  /// Where a file cannot be read, that is noted and the rulebook's part stands in.
  Quiz quiz();

  /// What the player should be told although nothing failed, each once.
  const std::vector<std::string>& notes() const { return notes_; }
  void note(const Failure& failure, std::string_view consequence = {});

 private:
  Result<std::optional<FilePart>> loose(const std::string& name, Span span);
  Result<std::vector<ArchiveEntry>> read_archive();
  /// Loose, or else from the archive. Empty when it is in neither.
  Result<std::optional<std::string>> find(const std::string& name);

  /// The name of the game's program, of whichever release this is.
  Result<std::string> program_name();

  template <class Read>
  auto parsed(const std::string& name, Read read) -> decltype(read(""));

  void note(const std::string& file, const std::string& message);

  Folder& folder_;
  const Rulebook& rules_;
  std::optional<Result<std::vector<ArchiveEntry>>> archive_;
  std::vector<std::string> notes_;
};

}  // namespace muster::arena
