#include "api/engine.hpp"

#include "arena/game.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "swords/game.hpp"

namespace muster {
namespace {

std::string game_ids(std::span<const std::unique_ptr<Game>> games) {
  std::vector<std::string> ids;
  for (const auto& game : games) ids.push_back(in_quotes(game->id()));
  return either(ids);
}

}  // namespace

Engine::Engine() {
  games_.push_back(swords::make_game());
  games_.push_back(std::make_unique<arena::ArenaGame>());
}

Result<Game*> Engine::game(std::string_view typed) const {
  const std::string wanted = fold(typed);
  for (const auto& game : games_) {
    if (wanted == game->id() || wanted == fold(game->name())) return game.get();
  }
  return unreadable(
      "game", say("Muster does not know the game {}. It must be {}.", in_quotes(typed), game_ids(games_)));
}

Result<std::unique_ptr<Character>> Engine::open(const Json& file, const Json& rules) const {
  if (!file.as_object()) return unreadable("", "this is not a character, which is a JSON object in braces.");
  Findings findings;
  Reader reader(file, findings);
  // The format comes first: a newer file may well be of a game that is new too.
  if (!check_format(reader)) return findings.failure();
  const Reader id = reader["game"];
  if (!id.present())
    id.fail(say("is missing. A character file says which game it is for: {}.", game_ids(games_)));
  const std::string typed = id.name();
  if (findings.failed()) return findings.failure();
  return game(typed).and_then([&](Game* found) { return found->open(file, rules); });
}

Result<void> Engine::check_rules(const Json& rules) const {
  if (!rules.as_object())
    return unreadable("", "these are not house rules, which are a JSON object in braces.");
  const Json* named = rules.find("game");
  return game(named && named->as_string() ? *named->as_string() : "swords").and_then([&](Game* found) {
    return found->open(Json::object(), rules).map([](const auto& /*blank*/) {});
  });
}

Result<Json> parse_keeping_comments(std::string_view bytes) {
  Result<Json> file = parse_json(bytes);
  if (!file || !file->as_object()) return file;
  for (std::string& comment : comments_in(bytes)) {
    if (comment.empty()) continue;
    Json& kept = file->slot("comments");
    if (!kept.is_null() && !kept.as_array()) kept = Json::Array{kept};
    kept.push(std::move(comment));
  }
  return file;
}

Result<std::unique_ptr<Character>> apply_edits(std::unique_ptr<Character> character,
                                               std::span<const Edit> edits, bool force) {
  for (const Edit& edit : edits) {
    auto next = character->edited(edit, force);
    if (!next) return next;
    character = std::move(*next);
  }
  return character;
}

Result<std::string> file_text(const Character& character) {
  const Json file = character.file();
  std::string text = to_pretty(file);
  if (text.size() > limits::file_bytes) text = to_line(file) + '\n';
  Result<Json> read_back = parse_json(text);
  if (!read_back) return failure_of(read_back);
  return text;
}

Json form_json(const Character& character, const Fields& fields) {
  return to_json(character.report()).add("fields", to_json(fields)).add("sheet", character.sheet());
}

Json form_json(const Character& character) { return form_json(character, character.fields()); }

Result<std::string> find_table(const Json& tables, std::string_view typed) {
  std::vector<std::string> ids;
  NearestMatch nearest(typed);
  for (const Json::Member& table : *tables.as_object()) {
    if (fold(title_of(table.key)) == fold(title_of(typed))) return table.key;
    ids.push_back(table.key);
    nearest.consider(table.key);
  }
  return unreadable(
      "", say("There is no table {}.{} The tables are: {}.", in_quotes(typed), nearest.hint(), join(ids)));
}

}  // namespace muster
