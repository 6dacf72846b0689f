#pragma once

#include <csignal>
#include <functional>
#include <string>
#include <string_view>

#include "core/limits.hpp"

// Each of these throws a CommandError that names the file. The path "-" is standard input.
namespace muster::cli {

/// The path as messages show it.
std::string source_name(const std::string& path);

/// An open file, closed when it goes out of scope.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

/// While it lives, Ctrl+C and a plain kill wait, so that they leave nothing half written.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();

 private:
  sigset_t before_{};
};

class InputFile {
 public:
  explicit InputFile(const std::string& path);

  /// Fewer than `count` bytes only at the end of the file.
  std::string read(std::size_t count);

 private:
  std::string path_;
  Descriptor file_;
};

/// Stops one byte past the limit, which is enough for a reader to refuse the file.
std::string read_file(const std::string& path, std::size_t limit = limits::file_bytes);

/// Replaces the file whole, by rename, keeping its permissions and any symbolic link to it.
void replace_file(const std::string& path, std::string_view bytes);

/// Writes a file that must not exist yet. It appears whole or not at all.
void create_file(const std::string& path, std::string_view bytes);

/// Throws now what create_file would throw later, for a command that has long work to do first.
void require_new_file(const std::string& path);

/// Like create_file, for a file that only its owner may read, and that `fill` writes at the path it is given.
void create_private_file(const std::string& path, const std::function<void(const std::string&)>& fill);

/// While it lives, another Muster that wants to edit a file in the same folder waits, so no edit is lost.
class EditLock {
 public:
  explicit EditLock(const std::string& path);

 private:
  Descriptor folder_;
};

}  // namespace muster::cli
