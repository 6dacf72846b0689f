#pragma once

#include <optional>

#include "arena/files/archive.hpp"

namespace muster::arena {

inline constexpr std::size_t largest_game_file = std::size_t{64} << 20;

struct FilePart {
  /// Fewer than were asked for where the file ends, and none of a file past the limit.
  std::string bytes;
  std::uint64_t file_size = 0;
};

/// The loose files of a copy of the game, wherever the host keeps them. There is no way to write one.
class Folder {
 public:
  virtual ~Folder() = default;

  /// `name` is in capitals, and matches in any letter case. Empty when there is no such file.
  virtual Result<std::optional<FilePart>> read(const std::string& name, Span span) = 0;
};

}  // namespace muster::arena
