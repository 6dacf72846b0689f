#include "core/merge.hpp"

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "core/json_parse.hpp"

namespace muster::cli {
namespace {

struct Side {
  std::string source;
  Json file;
};

Side side_argument(const Arguments& arguments, const std::string& name) {
  const std::string path = *arguments.text(name);
  const std::string bytes = read_file(path);
  // Git gives an empty base for a file that both branches added.
  if (name == "BASE" && is_blank(bytes)) return {source_name(path)};
  return {source_name(path), must(parse_keeping_comments(bytes), source_name(path))};
}

/// Each file is checked alone, so that a fault is told with its name.
MergeKind kind_of_all(const Engine& engine, const std::array<Side, 3>& sides) {
  const Side* character = nullptr;
  const Side* rules = nullptr;
  for (const Side& side : sides) {
    const FileKind kind = side.file.is_null() ? FileKind::either : engine.kind_of(side.file);
    if (kind == FileKind::character) character = &side;
    if (kind == FileKind::rules) rules = &side;
  }
  if (character && rules) {
    throw CommandError(say("{} is a character and {} holds house rules. Give three of one kind.",
                           character->source, rules->source));
  }
  return rules ? MergeKind::rules : MergeKind::character;
}

void check_alone(const Engine& engine, MergeKind kind, const Side& side) {
  if (kind == MergeKind::rules)
    must(engine.check_rules(side.file), side.source);
  else
    must(engine.open(side.file), side.source);
}

void tell_clashes(const std::vector<Clash>& clashes) {
  const auto shown = [](const std::string& words) { return words.empty() ? "nothing" : words; };
  for (const Clash& clash : clashes) {
    tell(say("Both changed {} ({}). {}", clash.label, clash.id,
             clash.kept_both ? "The text now has both." : "Ours stands."));
    tell("  Ours:   " + shown(clash.ours));
    tell("  Theirs: " + shown(clash.theirs));
  }
}

Exit run_merge(const Arguments& arguments) {
  const Engine engine;
  const std::array<std::string, 3> names{"BASE", "OURS", "THEIRS"};
  if (std::ranges::count_if(names, [&](const std::string& name) { return arguments.text(name) == "-"; }) > 1)
    throw CommandError("Only one of BASE, OURS and THEIRS can be standard input.");
  const std::string path = arguments.text("--output").value_or("-");
  const EditLock lock(path);
  const std::array sides{side_argument(arguments, "BASE"), side_argument(arguments, "OURS"),
                         side_argument(arguments, "THEIRS")};
  const auto& [base, ours, theirs] = sides;
  const MergeKind kind = kind_of_all(engine, sides);
  for (const Side& side : sides) {
    if (&side != &base || !base.file.is_null()) check_alone(engine, kind, side);
  }
  constexpr std::string_view result = "the merged file";
  const Merged merged = must(engine.merge(kind, base.file, ours.file, theirs.file), result);
  if (kind == MergeKind::rules) must(engine.check_rules(merged.file), result);
  const std::string text = must(file_text(merged.file), result);
  if (path == "-")
    print(text);
  else
    replace_file(path, text);
  tell_clashes(merged.clashes);
  return merged.clashes.empty() ? Exit::done : Exit::broken_rule;
}

}  // namespace

Command merge_command() {
  return {
      "merge",
      "Join two versions of a character, or of house rules",
      R"(Changes to different things both hold. Where both sides changed one thing, ours stands, both values
are told, and the exit status is 1. Text keeps both sides' words.

Examples:
  muster merge last-week.json on-my-laptop.json on-my-phone.json -o ysolde.json
  git config merge.muster.driver 'muster merge %O %A %B -o %A'
  echo 'party/*.json merge=muster' >> .gitattributes)",
      {{.name = "BASE", .help = "The last version that both had", .required = true},
       {.name = "OURS", .help = "Our version", .required = true},
       {.name = "THEIRS", .help = "Their version", .required = true},
       {"-o,--output", "The file to write, which may be one of the three", "FILE"}},
      run_merge};
}

}  // namespace muster::cli
