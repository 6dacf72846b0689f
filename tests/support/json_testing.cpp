#include "support/json_testing.hpp"

#include <fstream>
#include <sstream>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"

namespace muster {

std::ostream& operator<<(std::ostream& out, const Json& value) { return out << to_line(value); }

Json json(std::string_view text) { return value_of(parse_json(text)); }

std::string project_file(std::string_view path) {
  const std::ifstream file(std::string(MUSTER_SOURCE_DIR "/").append(path), std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + std::string(path));
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<Json> project_lines(std::string_view path) {
  std::istringstream text(project_file(path));
  std::vector<Json> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(json(line));
  return lines;
}

testing::AssertionResult includes(const Json& actual, const Json& expected) {
  if (!expected.as_object() || !actual.as_object()) {
    if (actual == expected) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "expected " << expected << " but got " << actual;
  }
  for (const auto& [key, value] : *expected.as_object()) {
    const Json* member = actual.find(key);
    if (!member) return testing::AssertionFailure() << key << " is missing";
    if (const auto inner = includes(*member, value); !inner)
      return testing::AssertionFailure() << key << ": " << inner.message();
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
}

}  // namespace muster
