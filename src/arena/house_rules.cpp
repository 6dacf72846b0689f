#include "arena/house_rules.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {

Result<HouseRules> read_house_rules(const Json& json, const Rulebook& rules, const std::string& path) {
  Findings findings;
  Reader file(json, findings, path);
  if (!check_format(file)) return findings.failure();
  if (const Reader game = file["game"]; game.present() && !fold(game.name()).ends_with("arena"))
    game.fail(say("these house rules are for {}, not for Arena.", in_quotes(game.name())));
  HouseRules house;
  if (const Reader dice = file["dice"]; dice.present()) {
    if (const auto id = rules.dice.require(dice.name(), dice)) house.dice = static_cast<Dice>(id->index);
  }
  if (const Reader most = file["max_rerolls"]; most.present())
    house.max_rerolls = static_cast<int>(most.integer(0, reroll_limit));
  file["name"].name();
  for (const std::string_view key : {"id", "$schema", "comments"}) file[key];
  file.unknown_members();
  if (findings.failed()) return findings.failure();
  house.warnings = findings.warnings();
  // Every key here is an option, so one that nothing reads is a rule that does not hold.
  for (Problem& problem : house.warnings) {
    const Json* value = json.find(problem.path.substr(path.empty() ? 0 : path.size() + 1));
    problem.in_doubt = !value || !value->is_null();
  }
  return house;
}

}  // namespace muster::arena
