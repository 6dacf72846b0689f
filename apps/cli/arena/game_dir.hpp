#pragma once

#include <filesystem>

#include "arena/files/install.hpp"
#include "cli/command.hpp"

namespace muster::cli {

Parameter game_dir_parameter(std::string use, bool required = false);

/// The files of a folder, or of the game's folder just below it, found as DOS would: in any letter case.
class DosFolder {
 public:
  /// Throws, naming `option`, unless it is a folder that can be read.
  DosFolder(std::filesystem::path folder, std::string_view option);

  const std::filesystem::path& path() const { return path_; }
  /// In capitals.
  std::vector<std::string> names() const;
  /// Null when there is no file of that name, which is in capitals.
  const std::filesystem::path* find(const std::string& name) const;

 private:
  std::filesystem::path path_;
  std::map<std::string, std::filesystem::path> files_;
};

/// The copy of Arena that --game-dir names.
class GameDir final : private arena::Folder {
 public:
  /// Throws unless it is a folder that can be read.
  explicit GameDir(const Arguments& arguments);
  GameDir(const GameDir&) = delete;
  GameDir& operator=(const GameDir&) = delete;

  arena::Install& install() { return install_; }
  const DosFolder& files() const { return files_; }

  /// Throws where writing to `path` would replace one of the game's files.
  void protect_from(const std::string& path) const;

  /// Tells what the install has noted.
  void tell_notes() const;

 private:
  Result<std::optional<arena::FilePart>> read(const std::string& name, arena::Span span) override;

  std::filesystem::path folder_;
  DosFolder files_;
  arena::Install install_;
};

}  // namespace muster::cli
