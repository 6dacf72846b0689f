#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "cli/command.hpp"
#include "core/message.hpp"

namespace muster::cli {
namespace {

[[noreturn]] void fail(const std::string& path, std::string_view action) {
  const std::string_view cause = std::strerror(errno);
  throw CommandError(say("{}: cannot {}: {}.", source_name(path), action, cause));
}

std::filesystem::path real_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? std::filesystem::absolute(path) : real;
}

int open_folder_of(const std::string& path) {
  return open(real_path(path).parent_path().c_str(), O_RDONLY | O_DIRECTORY);
}

mode_t permissions_for(const std::string& path) {
  if (struct stat status{}; stat(path.c_str(), &status) == 0) return status.st_mode & 0777;
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

void refuse_existing(const std::string& path) {
  if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error)))
    throw CommandError(say("{}: already exists, and is left alone. Choose another name.", path));
}

constexpr std::string_view draft_prefix = ".muster-draft-";
constexpr std::string_view draft_suffix = "XXXXXX";

/// A draft is locked for as long as its writer lives, so one that can be locked was left by a killed Muster.
void remove_dead_drafts(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with(draft_prefix) || name.size() != draft_prefix.size() + draft_suffix.size()) continue;
    const Descriptor draft(open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
    if (draft.number() >= 0 && flock(draft.number(), LOCK_EX | LOCK_NB) == 0) unlink(entry->path().c_str());
  }
}

/// Makes a locked draft in the folder, and gives its path in `path`.
int open_draft(const std::filesystem::path& folder, std::string& path) {
  remove_dead_drafts(folder);
  for (;;) {
    path = folder / say("{}{}", draft_prefix, draft_suffix);
    const int file = mkstemp(path.data());
    struct stat status{};
    // Another Muster may take it for dead in the moment before it is locked.
    if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &status) != 0 || status.st_nlink > 0)
      return file;
    close(file);
  }
}

/// The new content, on disk beside its destination. It is removed unless it has been renamed by then.
class Draft {
 public:
  explicit Draft(const std::string& destination)
      : destination_(destination), file_(open_draft(real_path(destination).parent_path(), path_)) {
    if (file_.number() < 0) fail(destination_, "write");
  }
  ~Draft() { unlink(path_.c_str()); }

  void write_all(std::string_view bytes) {
    fchmod(file_.number(), permissions_for(destination_));
    while (!bytes.empty()) {
      const ssize_t written = write(file_.number(), bytes.data(), bytes.size());
      if (written < 0) fail(destination_, "write");
      bytes.remove_prefix(written);
    }
    flush();
  }

  const std::string& path() const { return path_; }

  void flush() {
    if (fsync(file_.number()) != 0) fail(destination_, "write");
  }

  void rename_into_place() {
    if (rename(path_.c_str(), real_path(destination_).c_str()) != 0) fail(destination_, "write");
    fsync(Descriptor(open_folder_of(destination_)).number());
  }

  void place_as_new() {
    // Unlike a rename, a link fails where the destination exists.
    if (link(path_.c_str(), destination_.c_str()) == 0) return;
    refuse_existing(destination_);
    // Memory sticks and some network drives have no links.
    rename_into_place();
  }

 private:
  std::string destination_;
  std::string path_;
  Descriptor file_;
};

}  // namespace

std::string source_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Uninterrupted::Uninterrupted() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

Uninterrupted::~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

InputFile::InputFile(const std::string& path)
    : path_(path), file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
  if (file_.number() < 0) fail(path_, "read");
}

std::string InputFile::read(std::size_t count) {
  constexpr std::size_t step = std::size_t{64} << 10;
  std::string bytes;
  while (bytes.size() < count) {
    const std::size_t filled = bytes.size();
    bytes.resize(std::min(count, filled + step));
    const ssize_t got = ::read(file_.number(), bytes.data() + filled, bytes.size() - filled);
    if (got < 0) fail(path_, "read");
    bytes.resize(filled + got);
    if (got == 0) break;
  }
  return bytes;
}

std::string read_file(const std::string& path, std::size_t limit) { return InputFile(path).read(limit + 1); }

void replace_file(const std::string& path, std::string_view bytes) {
  if (std::error_code error; std::filesystem::exists(path, error)) {
    if (!std::filesystem::is_regular_file(path))
      throw CommandError(say("{}: is not a plain file, so it is left alone.", path));
    // A rename would succeed where the file itself is read-only.
    if (access(path.c_str(), W_OK) != 0) fail(path, "write");
  }
  const Uninterrupted briefly;
  Draft draft(path);
  draft.write_all(bytes);
  draft.rename_into_place();
}

void create_file(const std::string& path, std::string_view bytes) {
  const Uninterrupted briefly;
  Draft draft(path);
  draft.write_all(bytes);
  draft.place_as_new();
}

void require_new_file(const std::string& path) {
  refuse_existing(path);
  const Draft trial(path);
}

void create_private_file(const std::string& path, const std::function<void(const std::string&)>& fill) {
  Draft draft(path);
  fill(draft.path());
  draft.flush();
  draft.place_as_new();
}

EditLock::EditLock(const std::string& path) : folder_(path == "-" ? -1 : open_folder_of(path)) {
  if (folder_.number() >= 0) flock(folder_.number(), LOCK_EX);
}

}  // namespace muster::cli
