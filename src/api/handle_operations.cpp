#include <algorithm>
#include <array>
#include <set>

#include "api/changes.hpp"
#include "api/operations.hpp"
#include "core/assistant.hpp"

namespace muster {
namespace {

/// Wording every field would be most of the cost of an edit, and a screen shows few of them. `names` are
/// those of single fields, or of whole groups.
Json named_fields(const Character& character, const std::vector<std::string>& names) {
  if (names.empty()) return Json::object();
  std::vector<std::string_view> groups;
  std::set<std::pair<std::string_view, std::string_view>> wanted;
  for (const std::string_view name : names) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    wanted.emplace(name.substr(0, dot), name.substr(std::min(dot + 1, name.size())));
    if (std::ranges::count(groups, name.substr(0, dot)) == 0) groups.push_back(name.substr(0, dot));
  }
  const auto unwanted = [&](const auto& field) {
    return std::ranges::count(groups, field.name.group) == 0 ||
           !(wanted.contains({field.name.group, field.name.id}) || wanted.contains({field.name.group, ""}));
  };
  Fields fields = character.fields();
  std::erase_if(fields.numbers, unwanted);
  std::erase_if(fields.choices, unwanted);
  return to_json(fields);
}

Json parts_of(const Character& character, Reader& request) {
  Json listings = Json::object();
  for (const std::string& name : request["listings"].names()) listings.add(name, character.listing(name));
  return Json()
      .add("fields", named_fields(character, request["fields"].names()))
      .add("listings", std::move(listings));
}

Result<Json> parts(Engine& engine, Reader& request) {
  return held_argument(engine, request["handle"].required()).map([&](const Held* held) {
    return parts_of(*held->form, request);
  });
}

/// The version that the edits start from.
Result<Held> start_of(Engine& engine, Reader& request) {
  if (const Reader handle = request["handle"]; handle.present()) {
    return held_argument(engine, handle).map([](const Held* held) {
      return Held{.character = held->character, .rules = held->rules};
    });
  }
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return failure_of(file);
  return file_argument(request["rules"]).and_then([&](Json read) {
    Json rules = Json::shared(std::move(read));
    return engine.open_to_keep(*file, rules).map([&](std::unique_ptr<Character> character) {
      return Held{.character = std::move(character), .rules = std::move(rules)};
    });
  });
}

/// A file that is too large when indented is saved on one line, if it fits so.
Result<Json> text_of(const Character& character, const Json& file, const Json& earlier) {
  const Json none;
  const Json* old_file = earlier.find("character");
  Json pieces = text_pieces(file, old_file ? *old_file : none, old_file ? *earlier.find("text") : none);
  if (size_of_pieces(pieces) <= limits::file_bytes) return pieces;
  return file_text(character).map([](std::string line) { return Json(std::move(line)); });
}

Result<Json> hold(Engine& engine, Reader& request) {
  const std::vector<Edit> edits = edits_argument(request);
  const bool plans = request["plan"].flag();
  const Amount handle = handle_number(request["as"].required());
  const Held* since = held_argument(engine, request["since"]).value_or(nullptr);
  Result<Held> next = start_of(engine, request);
  if (!next) return failure_of(next);
  if (request.findings().failed()) return request.findings().failure();

  auto edited = edited_character(next->character, edits, plans, request["force"].flag());
  if (!edited) return failure_of(edited);
  next->character = next->form = std::move(*edited);
  const Character& character = *next->form;
  Json file = character.file();
  const Json none;
  const Json& earlier = since ? since->shown : none;
  Result<Json> text = text_of(character, file, earlier);
  if (!text) return text;
  if (plans) {
    // A game's own operations need a character of its own class.
    auto plain = engine.open(file, next->rules);
    if (!plain) return failure_of(plain);
    next->character = std::move(*plain);
  }
  Handles& handles = (*engine.game(*file.find("game")->as_string()))->handles();
  next->handle = handle;
  next->shown = Json()
                    .add("character", std::move(file))
                    .add("text", std::move(*text))
                    .add("form", to_json(character.report()).add("sheet", character.brief_sheet()))
                    .add("details", character.details())
                    .add_all(parts_of(character, request));
  Json changes = changes_between(earlier, next->shown);
  for (const Reader& released : request["release"].elements()) {
    for (const auto& game : engine.games()) game->handles().release(handle_number(released));
  }
  handles.hold(std::move(*next));
  return changes.is_null() ? Json::object() : std::move(changes);
}

}  // namespace

std::span<const EngineOperation> handle_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// Edits as `edit` does, holds the outcome `as` a handle, and tells how its `HeldView` differs from
      /// that of the handle `since`. If that is not held, the changes replace the whole.
      /// @takes (OfCharacter | OfHandle) & WantedParts & { as: number; since?: number; release?: number[];
      /// edits?: Edit[]; force?: boolean; plan?: boolean }
      /// @gives Changes
      {"hold", hold},
      /// @takes OfHandle & WantedParts
      /// @gives Parts
      {"parts", parts},
  });
  return operations;
}

Result<const Held*> held_argument(Engine& engine, const Reader& handle) {
  for (const auto& game : engine.games()) {
    if (const Held* held = game->handles().find(handle_number(handle))) return held;
  }
  return not_held();
}

}  // namespace muster
