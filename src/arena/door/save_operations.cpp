#include "arena/door/operations.hpp"
#include "arena/door/sent_folder.hpp"
#include "arena/files/base64.hpp"
#include "arena/saves/slots.hpp"

namespace muster::arena {
namespace {

Result<Json> list_slots(ArenaGame& game, Reader& request) {
  auto opened = character_argument(game, request);
  if (!opened) return failure_of(opened);
  SentFolder folder(request["parts"]);
  Install install(folder, *game.rulebook());
  const std::vector<std::string> names = request["names"].names();
  Json slots;
  for (int number = 0; number < slot_count; ++number) {
    const bool empty = check_empty(names, number).has_value();
    Json slot = Json().add("number", number).add("empty", empty);
    if (const auto character = check_source(install, names, number, as_arena(**opened)->build())) {
      slot.add("character", *character);
    } else if (!empty) {
      slot.add("objection", describe(character.error()));
    }
    slots.push(std::move(slot));
  }
  return folder.reply(Json().add("slots", std::move(slots)));
}

Result<Json> slot_json(const Build& build, Install& install, Reader& request) {
  const auto slot = [&](std::string_view key) {
    return static_cast<int>(request[key].required().integer(0, slot_count - 1));
  };
  const int to = slot("to");
  auto files = new_slot(build, install, request["names"].names(), slot("from"), to);
  if (!files) return failure_of(files);
  auto titles = install.saved_file(titles_name).and_then([&](const std::string& old) {
    return with_title(old, to, build);
  });
  if (!titles) return failure_of(titles);
  files->push_back({titles_name, std::move(*titles)});
  std::vector<std::string> notes = install.notes();
  notes.emplace_back(untried_text);
  const auto file_json = [](const SlotFile& file) {
    return Json().add("source", file.source).add_if_any("base64", to_base64(file.bytes));
  };
  return Json()
      .add("extension", slot_extension(to))
      .add("files", json_list(*files, file_json))
      .add("directions", directions(build, request["names"].names(), to))
      .add("notes", notes);
}

Result<Json> make_slot(ArenaGame& game, Reader& request) {
  auto opened = character_argument(game, request);
  if (!opened) return failure_of(opened);
  SentFolder folder(request["parts"]);
  Install install(folder, *game.rulebook());
  return folder.reply(slot_json(as_arena(**opened)->build(), install, request));
}

/// Null when the bytes are no save.
Result<Json> open_save(ArenaGame& game, Reader& request) {
  const std::string* text = request["base64"].json().as_string();
  const std::optional<std::string> bytes = text ? from_base64(*text) : std::nullopt;
  if (!bytes) return unreadable("base64", "must be base64 text.");
  if (!game.recognises_save(*bytes)) return Json();
  return game.import(*bytes).and_then(
      [](const Imported& imported) { return character_reply(*imported.character); });
}

}  // namespace

std::span<const Operation> save_operations() {
  static constexpr auto operations = std::to_array<Operation>({
      /// `names` are those of the folder's files.
      /// @takes OfFolder & OfCharacter & { names: string[] }
      /// @gives OrNeeds<{ slots: Slot[] }>
      {"arena_slots", list_slots},
      /// Copies a new game to an empty slot, with this character in it.
      /// @takes OfFolder & OfCharacter & { names: string[]; from: number; to: number }
      /// @gives OrNeeds<NewSlot>
      {"arena_save", make_slot},
      /// Null when it is no save.
      /// @takes { base64: string }
      /// @gives View<Arena> | null
      {"arena_import", open_save},
  });
  return operations;
}

}  // namespace muster::arena
