#include "fuzz/exercise.hpp"

#include <cstdio>
#include <cstdlib>

#include "api/exchange.hpp"
#include "core/embedded.hpp"
#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"

namespace muster::embedded {
std::span<const EmbeddedFile> fuzz_characters();
}

namespace muster::fuzz {
namespace {

void require_text(const std::string& text) { require(check_utf8(text).has_value(), "UTF-8 output"); }

}  // namespace

Engine& engine() {
  static Engine shared;
  return shared;
}

void require(bool holds, std::string_view what) {
  if (holds) return;
  std::fputs(say("Required: {}\n", what).c_str(), stderr);
  std::abort();
}

const Json::Array& sample_characters() {
  static const Json::Array samples = [] {
    Json::Array files;
    for (const EmbeddedFile& file : embedded::fuzz_characters()) files.push_back(*parse_json(file.bytes));
    return files;
  }();
  return samples;
}

void print(const Character& character) {
  require_text(to_line(form_json(character)));
  require_text(to_line(character.details()));
  require(differences(character, character).empty(), "a character does not differ from itself");
  const Document sheet = character.sheet_document();
  for (const Format format : {Format::text, Format::markdown, Format::html})
    require_text(render(sheet, format));
}

void exercise(const Character& character) {
  print(character);
  for (const std::string_view format : export_formats(engine()))
    require_text(export_character(engine(), character, format).value_or(""));

  const Result<std::string> saved = file_text(character);
  if (!saved) return;
  const auto again = parse_json(*saved).and_then([&](const Json& file) { return engine().open(file); });
  require(again.has_value(), again ? "" : "a saved character opens, but: " + describe(again.error()));
  require(file_text(**again).value_or("") == *saved, "a character saves again as the same text");
  require((*again)->report().valid() == character.report().valid(), "saving keeps the verdict");
}

}  // namespace muster::fuzz
