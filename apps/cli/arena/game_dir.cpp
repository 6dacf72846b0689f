#include "cli/arena/game_dir.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/arena/options.hpp"
#include "cli/console.hpp"
#include "core/message.hpp"

namespace muster::cli {
namespace {

using namespace arena;
namespace fs = std::filesystem;

std::map<std::string, fs::path> files_in(const fs::path& folder, std::string_view option) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error) throw CommandError(say("{}: {}: cannot read: {}.", option, folder.string(), error.message()));
  std::map<std::string, fs::path> files;
  for (const fs::path& path : entries) {
    // Of names that differ only in case, the same one wins whatever order they are listed in.
    fs::path& kept = files[in_capitals(path.filename().string())];
    if (kept.empty() || path < kept) kept = path;
  }
  return files;
}

}  // namespace

Parameter game_dir_parameter(std::string use, bool required) {
  return {"--game-dir", "The folder of your copy of Arena" + std::move(use), "DIR", required};
}

DosFolder::DosFolder(fs::path folder, std::string_view option)
    : path_(std::move(folder)), files_(files_in(path_, option)) {
  // Installers put the game one folder down, beside DOSBox.
  for (const std::string inner : {"ARENACD", "ARENA"}) {
    std::error_code error;
    if (find("GLOBAL.BSA") || !find(inner) || !fs::is_directory(*find(inner), error)) continue;
    path_ = *find(inner);
    files_ = files_in(path_, option);
  }
}

std::vector<std::string> DosFolder::names() const {
  std::vector<std::string> names;
  names.reserve(files_.size());
  for (const auto& [name, path] : files_) names.push_back(name);
  return names;
}

const fs::path* DosFolder::find(const std::string& name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? nullptr : &found->second;
}

GameDir::GameDir(const Arguments& arguments)
    : folder_(*arguments.text("--game-dir")), files_(folder_, "--game-dir"), install_(*this, arena_rules()) {}

void GameDir::protect_from(const std::string& path) const {
  std::error_code error;
  const fs::path target = fs::canonical(path, error);
  // The game has neither, so these are from an earlier run.
  if (error || target.extension() == ".png" || target.extension() == ".html") return;
  if (*fs::relative(target, folder_).begin() != "..")
    throw CommandError(say("{}: is in the game's folder, and is left alone. Choose another name.", path));
}

void GameDir::tell_notes() const {
  for (const std::string& note : install_.notes()) complain(note);
}

Result<std::optional<FilePart>> GameDir::read(const std::string& name, Span span) {
  const fs::path* found = files_.find(name);
  if (!found) return std::nullopt;
  std::error_code error;
  // This fails for all but a plain file, so nothing waits on a pipe.
  FilePart part{.file_size = fs::file_size(*found, error)};
  if (error) return unreadable(name, say("cannot read: {}.", error.message()));
  if (part.file_size > largest_game_file || span.offset > part.file_size) return part;
  part.bytes.resize(std::min<std::uint64_t>(span.length, part.file_size - span.offset));
  std::ifstream file(*found, std::ios::binary);
  if (!file.seekg(static_cast<std::streamoff>(span.offset)).read(part.bytes.data(), std::ssize(part.bytes)))
    return unreadable(name, say("cannot read: {}.", std::string_view(std::strerror(errno))));
  return part;
}

}  // namespace muster::cli
