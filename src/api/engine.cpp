#include "api/engine.hpp"

#include <algorithm>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

std::string game_ids(std::span<const std::unique_ptr<Game>> games) {
  std::vector<std::string> ids;
  for (const auto& game : games) ids.push_back(in_quotes(game->id()));
  return either(ids);
}

}  // namespace

Result<Game*> Engine::game(std::string_view typed) const {
  for (const auto& game : games_) {
    if (game->is_called(typed)) return game.get();
  }
  return unreadable(
      "game", say("Muster does not know the game {}. It must be {}.", in_quotes(typed), game_ids(games_)));
}

Result<Game*> Engine::game_of(const Json& file) const {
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
  return game(typed);
}

Result<std::unique_ptr<Character>> Engine::open(const Json& file, const Json& rules) const {
  return game_of(file).and_then([&](Game* found) { return found->open(file, rules); });
}

Result<Game*> Engine::game_of_rules(const Json& rules) const {
  if (!rules.as_object())
    return unreadable("", "these are not house rules, which are a JSON object in braces.");
  const Json* named = rules.find("game");
  return named && named->as_string() ? game(*named->as_string()) : games_.front().get();
}

Result<void> Engine::check_rules(const Json& rules) const {
  return game_of_rules(rules).and_then(
      [&](Game* found) { return found->open(Json::object(), rules).map([](const auto& /*blank*/) {}); });
}

Result<Differences> Engine::rule_differences(const Json& before, const Json& after) const {
  Result<Game*> one = game_of_rules(before);
  if (!one) return failure_of(one);
  Result<Game*> other = game_of_rules(after);
  if (!other) return failure_of(other);
  if (*one != *other)
    return unreadable("", "these rules are for two different games, so they cannot be compared.");
  return (*one)->rule_differences(before, after);
}

FileKind Engine::kind_of(const Json& file) const {
  const Result<Game*> found = game_of_rules(file);
  if (!found) return FileKind::either;
  // Without their values, so that a mistake in one does not count.
  Json keys = Json::object();
  for (const Json::Member& member : *file.as_object()) keys.add(member.key, {});
  const auto unknown_keys = [](const Result<std::unique_ptr<Character>>& opened) {
    return opened ? std::ranges::count((*opened)->report().warnings, "unknown_key", &Issue::code) : 0;
  };
  const auto as_character = unknown_keys((*found)->open(keys, {}));
  const auto as_rules = unknown_keys((*found)->open(Json::object(), keys));
  if (as_character != as_rules) return as_character < as_rules ? FileKind::character : FileKind::rules;
  return file.find("game") ? FileKind::either : FileKind::rules;
}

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
