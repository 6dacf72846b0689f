#include "arena/character.hpp"
#include "arena/saves/slots.hpp"
#include "cli/arena/folder_change.hpp"
#include "cli/arena/game_dir.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"

namespace muster::cli {
namespace {

using namespace arena;

int slot_argument(const Arguments& arguments, const std::string& option) {
  return static_cast<int>(*arguments.integer(option, 0, slot_count - 1));
}

/// Puts the slot into the folder, whole or not at all, and gives what else that changed there.
std::vector<std::string> write_slot(const std::vector<SlotFile>& files, int slot, const Build& build,
                                    GameDir& game, const std::string& destination) {
  FolderChange change;
  change.make_folder(destination);
  const EditLock lock(DosFolder(destination, "--output").path() / titles_name);
  const DosFolder folder(destination, "--output");
  const std::vector<std::string> names = folder.names();
  must(check_empty(names, slot), destination);
  const std::filesystem::path* old_titles = folder.find(titles_name);
  const std::string titles = must(with_title(
      old_titles ? read_file(*old_titles) : must(game.install().saved_file(titles_name)), slot, build));

  std::vector<std::string> said;
  if (old_titles) {
    said.push_back(say("The list of slots as it was is kept in {}.",
                       change.replace(*old_titles, titles).filename().string()));
  } else {
    change.create(folder.path() / game.files().find(titles_name)->filename(), titles);
  }
  // The game loads every file with the slot's extension, so none may be left from before.
  for (const std::string& name : names) {
    if (name.ends_with(slot_extension(slot)))
      said.push_back(say("{} belonged to no saved game, and is now {}.", name,
                         change.set_aside(*folder.find(name)).filename().string()));
  }
  // Only the last file makes this a saved game, so even a power cut leaves no half of one.
  for (const SlotFile& file : files) {
    // Keeps the letter case of the game's own files, for an emulator that minds it.
    std::filesystem::path name = game.files().find(file.source)->filename();
    change.create(folder.path() / name.replace_extension(slot_extension(slot)),
                  file.bytes.empty() ? must(game.install().saved_file(file.source)) : file.bytes);
  }
  change.keep();
  return said;
}

Exit run_save(const Arguments& arguments) {
  const Engine engine;
  const std::unique_ptr<Character> opened = character_argument(engine, arguments);
  const ArenaCharacter* character = as_arena(*opened);
  if (!character)
    throw CommandError(say("{}: is not an Arena character.", source_name(*arguments.text("FILE"))));
  const int to = slot_argument(arguments, "--to");
  const std::string destination = *arguments.text("--output");
  GameDir game(arguments);
  const std::vector<SlotFile> files = must(new_slot(character->build(), game.install(), game.files().names(),
                                                    slot_argument(arguments, "--from"), to));
  const std::vector<std::string> said = write_slot(files, to, character->build(), game, destination);
  game.tell_notes();
  tell(say("Wrote {} as slot {} in {}.", character->build().choices.name, to, destination));
  for (const std::string& sentence : said) tell(sentence);
  if (!std::filesystem::equivalent(DosFolder(destination, "--output").path(), game.files().path())) {
    for (const std::string& step : directions(character->build(), game.files().names(), to)) tell(step);
  }
  tell(untried_text);
  return Exit::done;
}

}  // namespace

Command arena_save_command() {
  return {
      "save",
      "Put a character into a new save slot of your copy of the game",
      R"(First start a new game, and save it straight away: that slot is --from. It is copied, with this
character in it, to the empty slot --to. Both characters must have night vision, as Khajiit and
Acrobats do, or neither. Slots are numbered 0 to 9, as their files are. No slot that exists is
changed. Nobody is known to have tried this in the real game.

Example:
  muster arena save talin.json --game-dir ~/ARENA --from 0 --to 1 -o ~/ARENA)",
      {file_parameter(),
       game_dir_parameter("", true),
       {"--from", "The slot of a game that was saved straight after it began", "N", true},
       {"--to", "An empty slot", "N", true},
       {"-o,--output", "The folder to write the slot's files into, which may be the game's", "DIR", true}},
      run_save};
}

}  // namespace muster::cli
