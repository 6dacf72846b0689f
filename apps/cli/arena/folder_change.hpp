#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "cli/files.hpp"

namespace muster::cli {

/// Several new files that belong together. Unless `keep` is called, it takes back all that it did.
/// An interruption waits for one or the other.
class FolderChange {
 public:
  FolderChange() = default;
  FolderChange(const FolderChange&) = delete;
  FolderChange& operator=(const FolderChange&) = delete;
  ~FolderChange();

  /// Does nothing where the folder exists.
  void make_folder(const std::filesystem::path& folder);
  void create(const std::filesystem::path& file, std::string_view bytes);

  /// Keeps the old content under a free name beside the file, and gives that name.
  std::filesystem::path replace(const std::filesystem::path& file, std::string_view bytes);
  /// Moves a file to such a name.
  std::filesystem::path set_aside(const std::filesystem::path& file);

  void keep() { steps_.clear(); }

 private:
  /// Undone by moving `made` to `back_to`, or by removing it where that is empty.
  struct Step {
    std::filesystem::path made;
    std::filesystem::path back_to;
  };

  Uninterrupted whole_;
  std::vector<Step> steps_;
};

}  // namespace muster::cli
