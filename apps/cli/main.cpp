#include "cli/commands/commands.hpp"
#include "cli/console.hpp"

namespace muster::cli {

Command program() {
  return {.name = "muster",
          .summary = "Muster builds and checks characters for Song of Swords and The Elder Scrolls: Arena.",
          .manual = R"(Examples:
  muster new swords -o ysolde.json
  muster set ysolde.json name=Ysolde race=human pcp.attributes=4 attributes.str=5
  muster form ysolde.json attributes
  muster check ysolde.json
  muster sheet ysolde.json -o ysolde.html

Each command has more under: muster COMMAND --help
Exit status: 0 done, 1 a rule is broken or the rules refuse, 2 unreadable input or wrong usage.)",
          .subcommands = {
              new_command(),      set_command(),    check_command(),  form_command(), diff_command(),
              merge_command(),    fold_command(),   sheet_command(),  play_command(), dice_command(),
              list_command(),     arena_command(),  plan_command(),   fix_command(),  finish_command(),
              advise_command(),   blow_command(),   kit_command(),    npc_command(),  import_command(),
              export_command(),
#ifdef MUSTER_SERVER
              serve_command(),    backup_command(), tables_command(),
#endif
              generate_command(),
          }};
}

}  // namespace muster::cli

int main(int argc, char** argv) {
  using namespace muster::cli;
  try {
    const Exit exit = run_command_line(program(), argc, argv);
    finish_printing();
    return static_cast<int>(exit);
  } catch (const CommandError& error) {
    complain(error.what());
    return static_cast<int>(error.exit());
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Exit::unreadable);
  }
}
