#include <array>

#include "api/assistant.hpp"
#include "api/operations.hpp"
#include "arena/present/sheet.hpp"

namespace muster {
namespace {

constexpr std::array<std::string_view, 3> action_names{"set", "append", "remove"};

Result<Json> check(Engine& engine, Reader& request) {
  return character_argument(engine, request).map([](const auto& character) {
    return to_json(character->report());
  });
}

Result<Json> form(Engine& engine, Reader& request) {
  return character_argument(engine, request).map([](const auto& character) { return form_json(*character); });
}

Result<Json> edit(Engine& engine, Reader& request) {
  const std::vector<Edit> edits = edits_argument(request);
  const bool plans = request["plan"].flag();
  const bool force = request["force"].flag();
  return character_argument(engine, request)
      .and_then(
          [&](auto character) { return plans ? with_pcp_worked_out(*character) : std::move(character); })
      .and_then([&](auto character) { return apply_edits(std::move(character), edits, force); })
      .and_then([](const auto& character) { return character_reply(*character); });
}

Result<Json> sheet(Engine& engine, Reader& request) {
  const auto format = request["format"].word<Format>(format_names);
  const std::string* png = request["portrait"].json().as_string();
  const std::string picture = png ? arena::png_picture_html(*png) : "";
  return character_argument(engine, request).map([&](const auto& character) {
    Document document = character->sheet_document();
    if (!picture.empty()) document.picture_html = picture;
    return Json(render(std::move(document), format));
  });
}

Result<Json> tables(Engine& engine, Reader& request) {
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return rules;
  return engine.game(request["game"].required().name()).and_then([&](Game* game) {
    return game->tables(*rules);
  });
}

constexpr std::array<Operation, 5> operations{
    {{"check", check}, {"form", form}, {"edit", edit}, {"sheet", sheet}, {"tables", tables}}};

}  // namespace

std::span<const Operation> character_operations() { return operations; }

std::vector<Edit> edits_argument(Reader& request) {
  std::vector<Edit> edits;
  for (Reader& entry : request["edits"].elements()) {
    edits.push_back({entry["field"].required().text(), entry["value"].json(),
                     entry["action"].word<Edit::Action>(action_names)});
  }
  return edits;
}

Result<Json> file_argument(const Reader& argument) {
  const std::string* text = argument.json().as_string();
  return text ? parse_keeping_comments(*text) : argument.json();
}

Result<std::unique_ptr<Character>> character_argument(Engine& engine, Reader& request) {
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return failure_of(file);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return failure_of(rules);
  return engine.open(*file, *rules);
}

Result<Json> character_reply(const Character& character) {
  return file_text(character).map([&](std::string text) {
    return Json()
        .add("character", character.file())
        .add("text", std::move(text))
        .add("form", form_json(character))
        .add("details", character.details());
  });
}

}  // namespace muster
