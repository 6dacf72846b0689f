#include "swords/play/fold.hpp"

#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"

namespace muster::cli {
namespace {

std::string free_name_beside(const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = path;
    name.replace_extension(say(".journal-{}{}", number, path.extension().string()));
    if (!std::filesystem::exists(name)) return name.string();
  }
}

Exit run_fold(const Arguments& arguments) {
  const Engine engine;
  const std::string path = *arguments.text("FILE");
  if (path == "-") throw CommandError("FILE: needs a file, so that the old journal can be kept beside it.");
  const Amount kept =
      arguments.integer("--keep", 0, limits::history_entries).value_or(swords::entries_kept_unfolded);
  const EditLock lock(path);
  const auto character = character_argument(engine, arguments);
  if (character->report().game != "swords")
    throw CommandError(say("{}: only Song of Swords has a journal.", path));
  const auto folded = must(character->edited({"history.fold", kept}, false), path);
  const std::string text = must(file_text(*folded), path);
  const std::string copy = free_name_beside(path);
  create_file(copy, read_file(path));
  replace_file(path, text);
  tell(say("Folded the old entries of {} into a summary, with the same sheet. The whole journal is in {}.",
           path, copy));
  return Exit::done;
}

}  // namespace

Command fold_command() {
  return {"fold",
          "Make room in a long journal, with the same sheet",
          R"(Old entries of money, gear and arc points become one summary. Advances and what a GM gave stay.
The file as it was is kept beside it, as NAME.journal-1.json.

Examples:
  muster fold ysolde.json
  muster fold ysolde.json --keep 50)",
          {file_parameter(),
           {"--keep", "How many of the latest entries stay; by default 200", "N"},
           rules_parameter()},
          run_fold};
}

}  // namespace muster::cli
