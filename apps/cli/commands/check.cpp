#include <algorithm>

#include "cli/character_stream.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/report_text.hpp"
#include "core/json_write.hpp"

// check and form: both go through every character in their files, and carry on past one that is unreadable.
namespace muster::cli {
namespace {

using Show = void (*)(const Character&, const Report&, const std::string& source, const Arguments&);

class Checker {
 public:
  Checker(const Arguments& arguments, Show show)
      : arguments_(arguments), show_(show), rules_(rules_argument(engine_, arguments)) {}

  Exit run() {
    for (const std::string& path : arguments_.list("FILE")) check_file(path);
    const std::size_t total = legal_ + illegal_ + unreadable_;
    if (total > 1 && !arguments_.has("--json")) {
      tell(say("\n{} characters: {} legal, {} not legal, {} unreadable.", total, legal_, illegal_,
               unreadable_));
    }
    return unreadable_ > 0 ? Exit::unreadable : illegal_ > 0 ? Exit::broken_rule : Exit::done;
  }

 private:
  void check_file(const std::string& path) {
    std::optional<CharacterStream> stream;
    try {
      stream.emplace(path);
    } catch (const CommandError& error) {
      report_unreadable(error.what(), false);
      return;
    }
    while (std::optional<CharacterStream::Entry> entry = stream->next())
      check_entry(*entry, source_name(path));
  }

  void check_entry(const CharacterStream::Entry& entry, const std::string& file) {
    auto character = entry.json.and_then([&](const Json& json) { return engine_.open(json, rules_); });
    if (!character) {
      for (Problem& problem : character.error().problems)
        problem.line = entry.line > 0 ? entry.line : problem.line;
      report_unreadable(describe(character.error(), file), entry.line > 0);
      return;
    }
    const Report report = (*character)->report();
    if (legal_ + illegal_ > 0 && !arguments_.has("--json")) print("\n");
    ++(report.valid() ? legal_ : illegal_);
    show_(**character, report, entry.line > 0 ? say("{}:{}", file, entry.line) : file, arguments_);
  }

  void report_unreadable(const std::string& message, bool is_a_line) {
    ++unreadable_;
    complain(message);
    // Among several results, a script matches output lines to inputs by counting them.
    if (arguments_.has("--json") && (is_a_line || arguments_.list("FILE").size() > 1)) {
      print(to_line(Json().add("valid", false).add("error", printable(message, true))) + '\n');
    }
  }

  Engine engine_;
  const Arguments& arguments_;
  Show show_;
  Json rules_;
  std::size_t legal_ = 0;
  std::size_t illegal_ = 0;
  std::size_t unreadable_ = 0;
};

void show_report(const Character& /*character*/, const Report& report, const std::string& source,
                 const Arguments& arguments) {
  print(arguments.has("--json") ? to_line(to_json(report)) + '\n' : report_text(report, source));
}

void show_form(const Character& character, const Report& report, const std::string& source,
               const Arguments& arguments) {
  if (arguments.has("--json")) {
    print(to_line(form_json(character)) + '\n');
    return;
  }
  const std::string fields = fields_text(character.fields(), arguments.list("FIELD"));
  if (fields.empty())
    throw CommandError(say("no field starts with that. See them all with: muster form {}", source));
  print(report_text(report, source) + fields);
  if (!arguments.has("FIELD")) print("\n" + render(character.sheet_document(), Format::text, text_style()));
}

Exit run_check(const Arguments& arguments) { return Checker(arguments, show_report).run(); }

Exit run_form(const Arguments& arguments) {
  const Exit verdict = Checker(arguments, show_form).run();
  return verdict == Exit::unreadable ? verdict : Exit::done;
}

}  // namespace

Command check_command() {
  Parameter files = file_parameter();
  files.repeats = true;
  return {"check",
          "Say whether characters are legal, and what is left to spend",
          R"(A file holds one character, or one on each line.
Exit status: 0 all are legal, 1 a rule is broken, 2 something is unreadable.

Examples:
  muster check ysolde.json
  muster check party/*.json --rules our-table.json
  muster check characters.jsonl --json)",
          {files, rules_parameter(), json_parameter()},
          run_check};
}

Command form_command() {
  return {"form",
          "Show every field with its limits and the reasons for them",
          R"(Examples:
  muster form ysolde.json
  muster form ysolde.json race attributes
  muster form ysolde.json inventory.mail
  muster form ysolde.json --json)",
          {file_parameter(),
           {.name = "FIELD",
            .help = "Show only the fields that start with this (not with --json)",
            .repeats = true},
           rules_parameter(),
           json_parameter()},
          run_form};
}

}  // namespace muster::cli
