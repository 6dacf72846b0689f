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
  void warning(const std::string& path, std::string message, std::string_view code = "unknown_key");

  bool failed() const { return !errors_.empty(); }
  tl::unexpected<Failure> failure() const { return tl::unexpected(Failure{.problems = errors_}); }
  const std::vector<Problem>& warnings() const { return warnings_; }

  /// Whether to search so many candidates for one more nearest match. A file gets only so much searching.
  bool may_suggest(std::size_t candidates = 2'000);

 private:
  friend class Reader;

  /// A key or a position in a list. Nearly every value is read without a problem, so a path is kept as steps
  /// and spelt out only for a message.
  struct Step {
    static constexpr std::size_t none = std::string_view::npos;

    /// Its place in `steps_`. A step without one is where a reader started, and `index` is in `starts_`.
    std::size_t parent = none;
    std::string_view key;
    std::size_t index = none;
  };

  std::string path_to(const Step& step) const;

  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
  std::size_t candidates_searched_ = 0;
  std::vector<Step> steps_;
  std::vector<std::string> starts_;
};

/// A checked view of one value in a file. A value of the wrong type is reported by its path and read as the
/// fallback, so one pass finds every problem. A missing value and null both read as the fallback.
class Reader {
 public:
  Reader(const Json& value, Findings& findings, std::string path = {});

  /// A member of this object. `key` must outlive both readers, and is remembered as a known key.
  Reader operator[](std::string_view key);

  bool present() const { return !value_->is_null(); }
  bool is_object() const { return value_->as_object() != nullptr; }
  const Json& json() const { return *value_; }
  std::string path() const { return findings_->path_to(step_); }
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
  Reader(const Json& value, const Reader& parent, std::string_view key,
         std::size_t index = Findings::Step::none);

  bool expect_object() const;
  void warn_of_two_readings(bool whole_numbers_only) const;
  void fail_as_outside(std::string_view kind, double min, double max) const;
  std::optional<double> number() const;
  std::string limited_text(std::size_t limit) const;
  void fail_as_not(std::string_view expected) const;

  const Json* value_;
  Findings* findings_;
  Findings::Step step_;
  /// Where `step_` is among the findings' steps, once a member or an element has needed it.
  mutable std::size_t place_ = Findings::Step::none;
  std::vector<std::string_view> known_keys_;
};

/// Reads the `format` of a character or house-rules file. False, and an error, when it is newer than ours.
bool check_format(Reader& file);

}  // namespace muster
