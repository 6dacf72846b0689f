#include "cli/commands/commands.hpp"
#include "cli/completions.hpp"
#include "cli/console.hpp"
#include "cli/man_page.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/workshop/description.hpp"

namespace muster::cli {
namespace {

Exit run_generate(const Arguments& arguments) {
  const std::string kind = fold(printable(*arguments.text("KIND")));
  if (kind == "tables") {
    print(to_pretty(swords::description_json()));
    return Exit::done;
  }
  const auto write = kind == "man"    ? man_page
                     : kind == "bash" ? bash_completions
                     : kind == "zsh"  ? zsh_completions
                     : kind == "fish" ? fish_completions
                                      : nullptr;
  if (!write)
    throw CommandError(say("KIND: must be man, bash, zsh, fish or tables, not {}.", in_quotes(kind)));
  print(write(program()));
  return Exit::done;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Print the man page, or completions for a shell",
          R"(An installed Muster has these in place already.

Examples:
  muster generate man | man -l -
  source <(muster generate bash))",
          {{.name = "KIND",
            .help = "man, bash, zsh or fish; or tables, for the keys of house rules as JSON",
            .required = true,
            .suggestions = {"man", "bash", "zsh", "fish", "tables"}}},
          run_generate};
}

}  // namespace muster::cli
