#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/result.hpp"

namespace muster {

std::ostream& operator<<(std::ostream& out, const Json& value);

/// The value, or an exception that fails the test with the problems.
template <class T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(describe(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The problems as text, or "no failure".
template <class T>
std::string failure_text(const Result<T>& result) {
  return result ? "no failure" : describe(result.error());
}

Json json(std::string_view text);

/// A file of the repository, by its path from the root.
std::string project_file(std::string_view path);

/// The same, with one JSON value on each line.
std::vector<Json> project_lines(std::string_view path);

/// Whether `actual` has everything that `expected` has. Objects may have more members; all else must be
/// equal.
testing::AssertionResult includes(const Json& actual, const Json& expected);

testing::AssertionResult mentions(std::string_view text, std::string_view part);

}  // namespace muster
