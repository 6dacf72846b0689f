#pragma once

#include <optional>
#include <string>

#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/json.hpp"
#include "core/result.hpp"

namespace muster::cli {

/// The characters in a file that holds either one, laid out in any way, or one on each line. A file of lines
/// may be of any length: only a little more than the size limit is ever in memory.
class CharacterStream {
 public:
  struct Entry {
    Result<Json> json;
    /// 0 when the file is one character.
    std::size_t line = 0;
  };

  explicit CharacterStream(const std::string& path);

  /// Empty at the end. A line that cannot be read is an entry too, and the lines after it still come.
  std::optional<Entry> next();

 private:
  bool fill(std::size_t bytes);
  bool starts_like_lines() const;
  std::optional<std::string> next_line();

  InputFile file_;
  Decoder decoder_;
  std::string text_;
  std::size_t position_ = 0;
  bool after_return_ = false;
  std::size_t line_ = 0;
  bool is_lines_ = false;
  std::optional<Entry> whole_;
};

}  // namespace muster::cli
