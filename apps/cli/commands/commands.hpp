#pragma once

#include "cli/command.hpp"

namespace muster::cli {

/// The program itself, with every command.
Command program();

Command new_command();
Command set_command();
Command check_command();
Command form_command();
Command diff_command();
Command merge_command();
Command fold_command();
Command sheet_command();
Command play_command();
Command dice_command();
Command blow_command();
Command advise_command();
Command kit_command();
Command list_command();
Command arena_command();
Command plan_command();
Command fix_command();
Command finish_command();
Command npc_command();
Command import_command();
Command export_command();
Command generate_command();
Command serve_command();
Command backup_command();
Command tables_command();

}  // namespace muster::cli
