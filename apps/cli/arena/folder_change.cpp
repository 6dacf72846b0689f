#include "cli/arena/folder_change.hpp"

#include "arena/files/folder.hpp"
#include "cli/command.hpp"
#include "core/message.hpp"

namespace muster::cli {
namespace {

namespace fs = std::filesystem;

/// NAMES.DAT.BAK, or NAMES.DAT.2.BAK where that is taken. The game looks at neither.
fs::path free_name_for(const fs::path& file) {
  fs::path name = file.string() + ".BAK";
  for (int number = 2; fs::exists(fs::symlink_status(name)); ++number)
    name = say("{}.{}.BAK", file.string(), number);
  return name;
}

void require_done(const std::error_code& error, const fs::path& path) {
  if (error) throw CommandError(say("{}: cannot write: {}.", path.string(), error.message()));
}

}  // namespace

FolderChange::~FolderChange() {
  for (; !steps_.empty(); steps_.pop_back()) {
    const Step& step = steps_.back();
    std::error_code ignored;
    if (step.back_to.empty()) {
      fs::remove(step.made, ignored);
    } else {
      fs::rename(step.made, step.back_to, ignored);
    }
  }
}

void FolderChange::make_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directory(folder, error)) steps_.push_back({folder});
  require_done(error, folder);
}

void FolderChange::create(const fs::path& file, std::string_view bytes) {
  create_file(file, bytes);
  steps_.push_back({file});
}

fs::path FolderChange::replace(const fs::path& file, std::string_view bytes) {
  fs::path backup = free_name_for(file);
  create(backup, read_file(file, arena::largest_game_file));
  replace_file(file, bytes);
  steps_.back().back_to = fs::canonical(file);
  return backup;
}

fs::path FolderChange::set_aside(const fs::path& file) {
  fs::path backup = free_name_for(file);
  std::error_code error;
  fs::rename(file, backup, error);
  require_done(error, file);
  steps_.push_back({backup, file});
  return backup;
}

}  // namespace muster::cli
