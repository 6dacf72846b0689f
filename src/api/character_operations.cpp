#include <algorithm>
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

Result<Json> reply_with(const Character& character, const Fields& fields) {
  return file_text(character).map([&](std::string text) {
    return Json()
        .add("character", character.file())
        .add("text", std::move(text))
        .add("form", form_json(character, fields))
        .add("details", character.details());
  });
}

/// Writing out every field is most of the cost of an edit, and a screen shows few of them.
Result<Json> reply_with_groups(const Character& character, const std::vector<std::string>& groups) {
  Fields fields = character.fields();
  const auto unwanted = [&](const auto& field) { return std::ranges::count(groups, field.name.group) == 0; };
  std::erase_if(fields.numbers, unwanted);
  std::erase_if(fields.choices, unwanted);
  return reply_with(character, fields).map([&](Json reply) {
    return Json(std::move(reply).add("field_groups", groups));
  });
}

Result<Json> edit(Engine& engine, Reader& request) {
  const std::vector<Edit> edits = edits_argument(request);
  const bool plans = request["plan"].flag();
  const bool force = request["force"].flag();
  const Reader groups = request["field_groups"];
  return character_argument(engine, request)
      .and_then(
          [&](auto character) { return plans ? with_pcp_worked_out(*character) : std::move(character); })
      .and_then([&](auto character) { return apply_edits(std::move(character), edits, force); })
      .and_then([&](const auto& character) {
        return groups.present() ? reply_with_groups(*character, groups.names()) : character_reply(*character);
      });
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

constexpr std::array<Operation, 5> character_table{
    {{"check", check}, {"form", form}, {"edit", edit}, {"sheet", sheet}, {"tables", tables}}};

}  // namespace

std::span<const Operation> character_operations() { return character_table; }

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

Result<Json> character_reply(const Character& character) { return reply_with(character, character.fields()); }

}  // namespace muster
