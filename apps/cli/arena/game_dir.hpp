#pragma once

#include <filesystem>

#include "arena/files/install.hpp"
#include "cli/command.hpp"

namespace muster::cli {

Parameter game_dir_parameter(std::string use, bool required = false);

/// The copy of Arena that --game-dir names.
class GameDir final : private arena::Folder {
 public:
  /// Throws unless it is a folder that can be read.
  explicit GameDir(const Arguments& arguments);
  GameDir(const GameDir&) = delete;
  GameDir& operator=(const GameDir&) = delete;

  arena::Install& install() { return install_; }

  /// Throws where writing to `path` would replace one of the game's files.
  void protect_from(const std::string& path) const;

  /// Tells what the install has noted.
  void tell_notes() const;

 private:
  Result<std::optional<arena::FilePart>> read(const std::string& name, arena::Span span) override;

  std::filesystem::path folder_;
  /// By name in capitals.
  std::map<std::string, std::filesystem::path> files_;
  arena::Install install_;
};

}  // namespace muster::cli
