#include "cli/inputs.hpp"

#include <random>

#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/text.hpp"

namespace muster::cli {

Parameter file_parameter() {
  return {.name = "FILE", .help = "A character file, or - for standard input", .required = true};
}

Parameter rules_parameter() {
  return {"--rules", "House rules to use instead of the character's own", "FILE"};
}

Parameter json_parameter() { return {"--json", "Print JSON, one line for each result"}; }

Json rules_argument(const Engine& engine, const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--rules");
  if (!path) return {};
  Json rules = must(parse_json(read_file(*path)), source_name(*path));
  must(engine.check_rules(rules), source_name(*path));
  return rules;
}

std::unique_ptr<Character> character_argument(const Engine& engine, const Arguments& arguments) {
  return character_argument(engine, arguments, rules_argument(engine, arguments));
}

std::unique_ptr<Character> character_argument(const Engine& engine, const Arguments& arguments,
                                              const Json& rules) {
  const std::string path = *arguments.text("FILE");
  const Json file = must(parse_keeping_comments(read_file(path)), source_name(path));
  return must(engine.open_to_keep(file, rules), source_name(path));
}

Format format_argument(const Arguments& arguments, Format fallback) {
  if (!arguments.has("--format")) return fallback;
  const std::string word = fold(printable(*arguments.text("--format")));
  if (word == "text") return Format::text;
  if (word == "markdown" || word == "md") return Format::markdown;
  if (word == "html") return Format::html;
  throw CommandError(say("--format: must be text, markdown or html, not {}.", in_quotes(word)));
}

std::string saved_text(const Arguments& arguments, const Report& report) {
  const std::string verdict =
      say("Saved {}: {}", *arguments.text("FILE"), report.valid() ? "legal" : "not legal yet");
  const std::optional<std::string> rules = arguments.text("--rules");
  return rules ? say("{} under {}. The file keeps its own rules, so check it with --rules too.", verdict,
                     source_name(*rules))
               : verdict + '.';
}

Game& game_argument(const Engine& engine, const Arguments& arguments) {
  return *must(engine.game(printable(*arguments.text("GAME"))));
}

std::uint64_t entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::string new_seed() { return std::to_string(static_cast<std::uint32_t>(entropy())); }

std::vector<Edit> edits_argument(const Arguments& arguments) {
  std::vector<Edit> edits;
  for (const std::string& text : arguments.list("EDIT"))
    edits.emplace_back(must(parse_edit(text))).entropy = entropy();
  return edits;
}

}  // namespace muster::cli
