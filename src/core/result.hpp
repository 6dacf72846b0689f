#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace muster {

/// One thing wrong with an input, and where. `line` is 0 and `path` empty where they are not known.
struct Problem {
  std::string path;
  std::string message;
  std::size_t line = 0;
  std::size_t column = 0;
  /// For a player, where neither the message nor the words of the path would do. See plain_text.
  std::string plain;
  /// For a warning: its code in the report.
  std::string_view code = "unknown_key";
  /// For a warning: whether it leaves in doubt what the file means. The file opens, and the report has an
  /// error.
  bool in_doubt = false;
};

/// Why a request could not be answered. Always holds at least one problem.
struct Failure {
  enum class Kind {
    unreadable,  ///< bad input or wrong usage
    too_large,   ///< past the size limit
    refused,     ///< understood, but the rules say no
  };
  Kind kind = Kind::unreadable;
  std::vector<Problem> problems;
};

template <class T>
using Result = tl::expected<T, Failure>;

tl::unexpected<Failure> unreadable(std::string path, std::string message);
tl::unexpected<Failure> refused(std::string path, std::string message);

/// Passes a failed result's failure on to a caller with another value type.
template <class T>
tl::unexpected<Failure> failure_of(Result<T>& result) {
  return tl::unexpected(std::move(result.error()));
}

/// "hero.json:3:7: boons[0].rank: must be ...", leaving out what is not known.
std::string describe(const Problem& problem, std::string_view source = {});

/// Every problem, a line each.
std::string describe(const Failure& failure, std::string_view source = {});

/// For someone who sees a form and no file: "Swing type is missing." for "inventory[3].swing.type".
std::string plain_text(const Problem& problem);
std::string plain_text(const Failure& failure);

}  // namespace muster
