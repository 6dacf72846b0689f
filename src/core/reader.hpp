#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/money.hpp"
#include "core/result.hpp"

namespace muster {

/// What reading one file turned up.
class Findings {
 public:
  void error(const std::string& path, std::string message);
  void warning(const std::string& path, std::string message);

  bool failed() const { return !errors_.empty(); }
  tl::unexpected<Failure> failure() const { return tl::unexpected(Failure{.problems = errors_}); }
  const std::vector<Problem>& warnings() const { return warnings_; }

  /// Whether to look for one more nearest match. Each search reads a whole table, so a file gets only so
  /// many.
  bool may_suggest() { return suggestions_++ < 100; }

 private:
  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
  std::size_t suggestions_ = 0;
};

/// A checked view of one value in a file. A value of the wrong type is reported by its path and read as the
/// fallback, so one pass finds every problem. A missing value and null both read as the fallback.
class Reader {
 public:
  Reader(const Json& value, Findings& findings, std::string path = {});

  /// A member of this object. `key` must outlive the reader, which remembers it as a known key.
  Reader operator[](std::string_view key);

  bool present() const { return !value_->is_null(); }
  bool is_object() const { return value_->as_object() != nullptr; }
  const Json& json() const { return *value_; }
  const std::string& path() const { return path_; }
  Findings& findings() const { return *findings_; }

  /// Reports a missing value.
  Reader required() const;
  void fail(std::string message) const;

  /// A whole number in a range. "3" and 3.0 are 3.
  Amount integer(Amount min, Amount max, Amount fallback = 0) const;
  Amount quantity(Amount fallback = 0) const { return integer(0, limits::quantity, fallback); }
  Amount modifier() const { return integer(-limits::quantity, limits::quantity); }
  double decimal(double min, double max, double fallback = 0) const;
  bool flag(bool fallback = false) const;
  Money money() const;

  /// Text as it was typed, within the limit for a name or for any other text.
  std::string name() const { return limited_text(limits::name_characters); }
  std::string text() const { return limited_text(limits::text_characters); }
  std::vector<std::string> names() const;

  /// The position of the value among `words`, in any letter case.
  std::size_t one_of(std::span<const std::string_view> words, std::size_t fallback = 0) const;

  /// The same, for an enum whose values are in the order of `words`.
  template <class Enum>
  Enum word(std::span<const std::string_view> words, Enum fallback = {}) const {
    return static_cast<Enum>(one_of(words, static_cast<std::size_t>(fallback)));
  }

  std::vector<Reader> elements() const;
  std::vector<std::pair<std::string_view, Reader>> members() const;

  /// Warns of each member that was never asked for, and returns those members so that saving can keep them.
  Json unknown_members() const;

 private:
  bool expect_object() const;
  std::string member_path(std::string_view key) const;
  std::optional<double> number() const;
  std::string limited_text(std::size_t limit) const;
  void fail_as_not(std::string_view expected) const;

  const Json* value_;
  Findings* findings_;
  std::string path_;
  std::vector<std::string_view> known_keys_;
};

/// Reads the `format` of a character or house-rules file. False, and an error, when it is newer than ours.
bool check_format(Reader& file);

}  // namespace muster
