#include "arena/saves/slots.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr std::size_t title_size = 48;

std::string game_file_name(int slot) { return "SAVEGAME" + slot_extension(slot); }
std::string character_file_name(int slot) { return "SAVEENGN" + slot_extension(slot); }

bool lists(std::span<const std::string> names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

bool has_night_vision(const Choices& choices, const Rulebook& rules) {
  return (choices.race && rules.races[*choices.race].night_vision) ||
         (choices.vocation && rules.classes[*choices.vocation].night_vision);
}

/// The game sets night vision on entering a place, in a part of the slot that is not understood.
Result<void> check_night_vision(const Choices& saved, int slot, const Build& build) {
  const bool wanted = has_night_vision(build.choices, build.rules);
  if (has_night_vision(saved, build.rules) == wanted) return {};
  const std::string_view name = trim(build.choices.name);
  return refused(
      "", wanted ? say("Slot {} would leave {} without night vision in the first dungeon, since {} "
                       "has none. Start a new game as a Khajiit or an Acrobat, and save it straight away.",
                       slot, name, saved.name)
                 : say("Slot {} would give {} the night vision of {} in the first dungeon. Start a new "
                       "game as neither a Khajiit nor an Acrobat, and save it straight away.",
                       slot, name, saved.name));
}

}  // namespace

std::string slot_extension(int slot) { return say(".0{}", slot); }

Result<void> check_empty(std::span<const std::string> names, int slot) {
  if (!lists(names, game_file_name(slot))) return {};
  return refused("", say("Slot {} holds a saved game, and is left alone. Choose an empty one.", slot));
}

Result<std::string> check_source(Install& install, std::span<const std::string> names, int slot,
                                 const Build& build) {
  constexpr std::string_view advice = "Start a new game, and save it straight away.";
  if (!lists(names, game_file_name(slot)))
    return refused("", say("Slot {} holds no saved game. {}", slot, advice));
  Result<std::string> bytes = install.saved_file(character_file_name(slot));
  if (!bytes) return bytes;
  Result<Choices> saved = read_save(*bytes, build.rules);
  if (!saved) return unreadable(character_file_name(slot), describe(saved.error()));
  if (const std::string sign = sign_of_play(*saved->recorded); !sign.empty())
    return refused("", say("Slot {} has been played: {} {}. {}", slot, saved->name, sign, advice));
  if (Result<void> sight = check_night_vision(*saved, slot, build); !sight) return failure_of(sight);
  return std::move(saved->name);
}

Result<std::vector<SlotFile>> new_slot(const Build& build, Install& install,
                                       std::span<const std::string> names, int from, int to) {
  if (Result<void> playable = check_playable(build); !playable) return failure_of(playable);
  if (auto source = check_source(install, names, from, build); !source) return failure_of(source);
  if (Result<void> empty = check_empty(names, to); !empty) return failure_of(empty);
  Result<std::string> old_save = install.saved_file(character_file_name(from));
  if (!old_save) return failure_of(old_save);
  const Result<int> price = install.weapon_price(starting_weapon_number(build));
  if (!price)
    install.note(price.error(), "So the weapon's price is not known, and it is worth 1 gold piece.");

  const std::string extension = slot_extension(from);
  std::vector<SlotFile> files;
  for (const std::string& name : names) {
    if (name.ends_with(extension) && name != character_file_name(from) && name != game_file_name(from))
      files.push_back({name});
  }
  files.push_back({character_file_name(from), write_save(*old_save, build, price.value_or(0))});
  files.push_back({game_file_name(from)});
  return files;
}

std::vector<std::string> directions(const Build& build, std::span<const std::string> names, int slot) {
  std::vector<std::string> steps{"Quit Arena, and keep a copy of the file NAMES.DAT from the game's folder."};
  const std::string extension = slot_extension(slot);
  if (std::ranges::any_of(names, [&](const std::string& name) { return name.ends_with(extension); }))
    steps.push_back(
        say("Move the files that end in {} out of that folder. They belong to no saved game.", extension));
  steps.push_back(
      say("Copy NAMES.DAT and the new files that end in {} into the game's folder, beside GLOBAL.BSA. "
          "Only NAMES.DAT, the list of slots, replaces anything.",
          extension));
  steps.push_back(say("Start Arena, and load the game called {}.", in_quotes(trim(build.choices.name))));
  return steps;
}

Result<std::string> with_title(std::string titles, int slot, const Build& build) {
  if (titles.size() != slot_count * title_size) {
    return unreadable(titles_name, say("has {} bytes, but the game's list of slots has {}.", titles.size(),
                                       slot_count * title_size));
  }
  std::string title(trim(build.choices.name));
  title.resize(title_size);
  return titles.replace(slot * title_size, title_size, title);
}

}  // namespace muster::arena
