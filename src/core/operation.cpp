#include "core/operation.hpp"

#include <array>
#include <limits>

#include "core/ids.hpp"

namespace muster {

std::vector<Edit> edits_argument(Reader& request) {
  constexpr std::array<std::string_view, 3> action_names{"set", "append", "remove"};
  std::vector<Edit> edits;
  Random entropy(fingerprint(request["entropy"].json()));
  for (Reader& entry : request["edits"].elements()) {
    edits.push_back({entry["field"].required().text(), entry["value"].json(),
                     entry["action"].word<Edit::Action>(action_names), entropy.next()});
  }
  return edits;
}

Result<Json> file_argument(const Reader& argument) {
  const std::string* text = argument.json().as_string();
  return text ? parse_keeping_comments(*text) : argument.json();
}

Amount handle_number(const Reader& handle) { return handle.integer(1, std::numeric_limits<int>::max(), 0); }

tl::unexpected<Failure> not_held() {
  return unreadable("handle", "names no character that the engine holds.");
}

Result<std::shared_ptr<const Character>> character_argument(Game& game, Reader& request) {
  if (const Reader handle = request["handle"]; handle.present()) {
    const Held* held = game.handles().find(handle_number(handle));
    if (!held) return not_held();
    return held->character;
  }
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return failure_of(file);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return failure_of(rules);
  Findings findings;
  Reader reader(*file, findings);
  if (!check_format(reader)) return findings.failure();
  if (!game.is_called(reader["game"].name()))
    return unreadable("character", say("is not a character of {}.", game.name()));
  return game.open(*file, *rules);
}

Result<Json> character_reply(const Character& character) {
  return file_text(character).map([&](std::string text) {
    return Json()
        .add("character", character.file())
        .add("text", std::move(text))
        .add("form", to_json(character.report()).add("sheet", character.brief_sheet()))
        .add("details", character.details());
  });
}

Result<Json> changed_reply(const Character& before, const Character& after) {
  Result<Json> reply = character_reply(after);
  if (reply) reply->add("differences", to_json(differences(before, after)));
  return reply;
}

}  // namespace muster
