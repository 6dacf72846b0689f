#include "swords/player.hpp"

#include "swords/game.hpp"

namespace muster::swords {
namespace {

Texts summaries(const std::vector<Issue>& issues, std::string_view section) {
  Texts texts;
  for (const Issue& issue : issues) {
    if (issue.section == section)
      texts.push_back(std::string(issue.code) + (issue.field.empty() ? "" : " " + issue.field));
  }
  return texts;
}

}  // namespace

Game& test_game() {
  static const std::unique_ptr<Game> game = std::make_unique<SwordsGame>();
  return *game;
}

Player::Player(const Json& file, const Json& rules) : character_(value_of(test_game().open(file, rules))) {}

Player::Player(std::initializer_list<std::string_view> edits)
    : Player(json(R"({"game": "swords", "power_level": "awesome", "race": "human"})")) {
  set(edits);
}

void Player::edit(std::initializer_list<std::string_view> edits, bool force) {
  for (const std::string_view text : edits)
    character_ = value_of(character_->edited(value_of(parse_edit(text)), force));
}

std::string Player::refusal(std::string_view edit) const {
  return failure_text(character_->edited(value_of(parse_edit(edit)), false));
}

Json Player::field(std::string_view name) const {
  const Json fields = to_json(character_->fields());
  const Json* found = fields.find(name);
  if (!found) throw std::runtime_error("no field " + std::string(name));
  return *found;
}

Amount Player::min(std::string_view name) const { return *field(name).find("min")->as_integer(); }

Amount Player::max(std::string_view name) const { return *field(name).find("max")->as_integer(); }

Texts Player::enabled(std::string_view name) const {
  const Fields fields = character_->fields();
  Texts ids;
  for (const Option& option : fields.choice({name})->options) {
    if (option.enabled()) ids.emplace_back(option.id);
  }
  return ids;
}

Budget Player::budget(std::string_view id) const { return *character_->report().budget(id); }

Texts Player::errors(std::string_view section) const {
  return summaries(character_->report().errors, section);
}

Texts Player::warnings(std::string_view section) const {
  return summaries(character_->report().warnings, section);
}

testing::AssertionResult Player::sheet_has(std::string_view expected) const {
  return includes(character_->sheet(), json(expected));
}

}  // namespace muster::swords
