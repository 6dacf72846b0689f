#include "core/game.hpp"

#include "core/assistant.hpp"
#include "core/ids.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/party/scene.hpp"
#include "core/text.hpp"

namespace muster {

std::unique_ptr<Assistant> Character::assistant() const { return std::make_unique<Assistant>(); }

Result<Differences> Game::rule_differences(const Json& before, const Json& after) {
  auto one = open(Json::object(), before);
  if (!one) return failure_of(one);
  auto other = open(Json::object(), after);
  if (!other) return failure_of(other);
  Differences found = differences(**one, **other);
  std::erase_if(found, [](const Difference& difference) { return difference.line().is_effect; });
  return found;
}

Result<Imported> Game::import(std::string_view /*bytes*/) {
  return unreadable("", say("Muster reads no saves of {}.", name()));
}

Result<party::Scene> Game::scene_of(const Json& /*encounter*/) {
  return unreadable("", say("{} has no encounters.", name()));
}

std::optional<Result<Json>> Game::answer(std::string_view /*operation*/, Reader& /*request*/) {
  return std::nullopt;
}

bool Game::is_called(std::string_view typed) const {
  const std::string wanted = fold(typed);
  return wanted == id() || wanted == fold(name());
}

Result<void> check_comparable(const Character& one, const Character& other) {
  if (one.report().game == other.report().game) return {};
  return unreadable("", "these characters are of two different games, so they cannot be compared.");
}

Differences differences(const Character& before, const Character& after) {
  return differences(before.ledger(), after.ledger());
}

void list_verdict(const Report& report, Ledger& ledger) {
  ledger.effects("Left to spend");
  for (const Budget& budget : report.budgets) {
    ledger.add({.id = say("budgets.{}", budget.id),
                .label = std::string(budget.name),
                .phrase = say("{} left", budget.name),
                .measure = budget.is_money ? Measure::money : Measure::level,
                .amount = budget.left()});
  }
  ledger.effects("Verdict");
  ledger.add(
      {.id = "valid", .label = "Legal", .measure = Measure::option, .text = report.valid() ? "yes" : "no"});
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

Result<std::string> file_text(const Character& character) { return file_text(character.file()); }

Result<std::string> file_text(Json file) {
  std::string text = to_pretty(file);
  if (text.size() > limits::file_bytes) text = to_line(file) + '\n';
  if (Json* history = file.find("history");
      text.size() > limits::file_bytes && history && history->as_array()) {
    drop_derived_ids(*history->as_array());
    text = to_line(file) + '\n';
    if (text.size() > limits::file_bytes) {
      return tl::unexpected(Failure{
          Failure::Kind::too_large,
          {{.message =
                "The character would be larger than 1 MiB, "
                "which is the limit. Fold the old entries of its journal into a summary, and go on."}}});
    }
  }
  Result<Json> read_back = parse_json(text);
  if (!read_back) return failure_of(read_back);
  return text;
}

Json form_json(const Character& character) {
  return to_json(character.report())
      .add("fields", to_json(character.fields()))
      .add("sheet", character.sheet());
}

}  // namespace muster
