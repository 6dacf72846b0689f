#include <CLI/CLI.hpp>
#include <algorithm>
#include <span>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

std::string last_name(const Parameter& parameter) {
  return parameter.name.substr(parameter.name.rfind(',') + 1);
}

/// Only the commands among `words` get their parameters, since declaring them all slows every start.
void declare(CLI::App& app, const Command& command, std::span<char*> words) {
  app.footer(command.manual);
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name.starts_with('-') && parameter.value_name.empty()) {
      app.add_flag(parameter.name)->description(parameter.help)->disable_flag_override();
      continue;
    }
    CLI::Option* option = app.add_option(parameter.name)->description(parameter.help);
    option->type_name(parameter.value_name)->required(parameter.required);
    if (parameter.repeats)
      option->expected(1, -1)->take_all()->allow_extra_args(!parameter.name.starts_with('-'));
  }
  app.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands) {
    CLI::App& inner = *app.add_subcommand(subcommand.name, subcommand.summary)->group("Commands");
    if (std::ranges::any_of(words, [&](const char* word) { return word == subcommand.name; }))
      declare(inner, subcommand, words);
  }
}

/// The innermost command that the line got as far as naming.
struct Chosen {
  const CLI::App* app;
  const Command* command;
  std::string words;
};

Chosen chosen_by(const CLI::App& app, const Command& command) {
  for (const Command& subcommand : command.subcommands) {
    if (!app.got_subcommand(subcommand.name)) continue;
    Chosen inner = chosen_by(*app.get_subcommand(subcommand.name), subcommand);
    inner.words.insert(0, command.name + " ");
    return inner;
  }
  return {&app, &command, command.name};
}

std::string usage_problem(const CLI::ParseError& error, const Chosen& chosen) {
  const std::vector<std::string> unread = chosen.app->remaining();
  if (unread.empty()) return error.what();
  const std::string word = printable(unread.front());
  NearestMatch nearest(word);
  for (const Command& subcommand : chosen.command->subcommands) nearest.consider(subcommand.name);
  for (const Parameter& parameter : chosen.command->parameters) {
    if (word.starts_with('-') && parameter.name.starts_with('-')) nearest.consider(last_name(parameter));
  }
  return in_quotes(word) + " is not expected here." + nearest.hint();
}

}  // namespace

Exit run_command_line(const Command& program, int argc, char** argv) {
  CLI::App app(program.summary, program.name);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("REQUIRED", "(required)");
  app.get_formatter()->label("Positionals", "Arguments");
  app.set_version_flag("--version", "muster " MUSTER_VERSION, "Print the version and exit");
  declare(app, program, {argv, static_cast<std::size_t>(argc)});
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return static_cast<Exit>(app.exit(request));
  } catch (const CLI::ParseError& error) {
    const Chosen chosen = chosen_by(app, program);
    throw CommandError(usage_problem(error, chosen) + "\nSee: " + chosen.words + " --help");
  }

  const Chosen chosen = chosen_by(app, program);
  if (!chosen.command->run) {
    tell(app.help());
    return Exit::unreadable;
  }
  Arguments arguments;
  for (const Parameter& parameter : chosen.command->parameters) {
    const CLI::Option* option = chosen.app->get_option(last_name(parameter));
    if (option->count() > 0) arguments.give(last_name(parameter), option->results());
  }
  return chosen.command->run(arguments);
}

}  // namespace muster::cli
