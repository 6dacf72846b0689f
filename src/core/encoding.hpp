#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"

namespace muster {

/// Turns a file's bytes into UTF-8 without a byte-order mark, a piece at a time. UTF-16 is told by its mark
/// or by its zero bytes. Anything else passes through for check_utf8 to judge.
class Decoder {
 public:
  std::string decode(std::string_view bytes);

 private:
  enum class Encoding { undecided, utf8, utf16_little, utf16_big };

  void decide(std::string_view& bytes);

  Encoding encoding_ = Encoding::undecided;
  std::string unfinished_;
};

/// Fails with the line and column of the first byte that is not UTF-8.
Result<void> check_utf8(std::string_view text);

/// With U+FFFD in place of what is not UTF-8.
std::string mended_utf8(std::string_view text);

/// A problem at a byte offset of a text, given as a line and a column.
Problem problem_at(std::string_view text, std::size_t offset, std::string message);

/// Text that cannot steer a terminal: control characters, direction overrides and stray bytes are spelled
/// out as "\x1b". Line breaks stay only where `keep_lines` asks.
std::string printable(std::string_view text, bool keep_lines = false);

/// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

}  // namespace muster
