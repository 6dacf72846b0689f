#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/report_text.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"

namespace muster::cli {
namespace {

struct Version {
  std::string source;
  Json file;
};

Version version_argument(const Arguments& arguments, const std::string& name) {
  const std::string path = *arguments.text(name);
  return {source_name(path), must(parse_json(read_file(path)), source_name(path))};
}

Differences between_characters(const Engine& engine, const Version& before, const Version& after,
                               const Json& rules) {
  const auto one = must(engine.open(before.file, rules), before.source);
  const auto other = must(engine.open(after.file, rules), after.source);
  must(check_comparable(*one, *other));
  return differences(*one, *other);
}

Differences between_rules(const Engine& engine, const Version& before, const Version& after) {
  for (const Version* version : {&before, &after}) must(engine.check_rules(version->file), version->source);
  return must(engine.rule_differences(before.file, after.file));
}

Exit run_diff(const Arguments& arguments) {
  const Engine engine;
  if (arguments.text("A") == "-" && arguments.text("B") == "-")
    throw CommandError("Only one of A and B can be standard input.");
  const Version before = version_argument(arguments, "A");
  const Version after = version_argument(arguments, "B");
  const FileKind kind = engine.kind_of(before.file);
  const FileKind other_kind = engine.kind_of(after.file);
  if (kind != other_kind && kind != FileKind::either && other_kind != FileKind::either) {
    const bool is_first = kind == FileKind::character;
    throw CommandError(say("{} is a character and {} holds house rules. Give two of one kind.",
                           (is_first ? before : after).source, (is_first ? after : before).source));
  }
  const bool are_rules = kind == FileKind::rules || other_kind == FileKind::rules;
  if (are_rules && arguments.has("--rules")) throw CommandError("--rules: is only for comparing characters.");
  const Differences found =
      are_rules ? between_rules(engine, before, after)
                : between_characters(engine, before, after, rules_argument(engine, arguments));
  if (arguments.has("--json"))
    print(to_line(Json().add("same", found.empty()).add("differences", to_json(found))) + '\n');
  else
    print(found.empty() ? "Nothing differs.\n" : differences_text(found, ""));
  return Exit::done;
}

}  // namespace

Command diff_command() {
  return {
      "diff",
      "Show what differs between two characters, or two house-rules files",
      R"(Lists what turns A into B: the choices first, then what they do to the sheet. It exits with 0 either way.

Examples:
  muster diff last-week.json ysolde.json
  muster finish ysolde.json | muster diff ysolde.json -
  muster diff old-rules.json our-table.json --json)",
      {{.name = "A", .help = "The earlier file, or - for standard input", .required = true},
       {.name = "B", .help = "The later file, or - for standard input", .required = true},
       rules_parameter(),
       json_parameter()},
      run_diff};
}

}  // namespace muster::cli
