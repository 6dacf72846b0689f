#include "arena/choices.hpp"

#include <limits>

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

void read_bonus(Choices& choices, const Reader& bonus, const Rulebook& rules) {
  std::array<bool, attribute_count> seen{};
  for (const auto& [key, points] : bonus.members()) {
    const Ref<Named> attribute = rules.attributes.refer(key, bonus.findings());
    if (!attribute) {
      choices.unknown_bonus.emplace_back(*attribute.unknown, points.json());
      continue;
    }
    const std::size_t at = attribute.id->index;
    if (seen[at]) points.fail(say("{} is given twice.", rules.attribute(at).name));
    seen[at] = true;
    choices.bonus[at] = static_cast<int>(points.modifier());
  }
}

}  // namespace

std::uint32_t read_state(const Reader& value) {
  if (!value.present()) return 0;
  const auto state =
      static_cast<std::uint32_t>(value.integer(0, std::numeric_limits<std::uint32_t>::max(), 1));
  if (!is_usable_state(state))
    value.fail(say("{} is a multiple of 65,536, from which the game's dice barely change. Use an odd number.",
                   state));
  return state;
}

Result<Choices> read_choices(const Json& file, const Rulebook& rules) {
  Findings findings;
  Reader reader(file, findings);
  for (const std::string_view key : {"format", "game"}) reader[key];
  Choices choices{.name = reader["name"].name(),
                  .rules = reader["rules"].json(),
                  .vocation = rules.classes.refer(reader["class"]),
                  .race = rules.races.refer(reader["race"]),
                  .gender = rules.genders.refer(reader["gender"]),
                  .dice = rules.dice.refer(reader["dice"]),
                  .state = read_state(reader["state"]),
                  .rerolls = static_cast<int>(reader["rerolls"].integer(0, reroll_limit)),
                  .portrait = static_cast<int>(reader["portrait"].modifier()),
                  .notes = reader["notes"].text()};
  if (choices.race && !reader["state"].present())
    reader["state"].fail("is missing. Every roll is replayed from it: give an odd number up to 4294967295.");
  read_bonus(choices, reader["bonus"], rules);
  for (const std::string_view key : {"$schema", "comments"})
    choices.unknown_keys.add_if_any(key, reader[key].json());
  choices.unknown_keys.add_all(reader.unknown_members());
  if (findings.failed()) return findings.failure();
  choices.warnings = findings.warnings();
  return choices;
}

Json choices_json(const Choices& choices, const Rulebook& rules) {
  Json bonus = Json::object();
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (choices.bonus[at] != 0) bonus.add(rules.attribute(at).id, choices.bonus[at]);
  }
  for (const auto& [unknown, points] : choices.unknown_bonus) bonus.add(unknown.typed, points);
  Json file = Json()
                  .add("format", file_format)
                  .add("game", "arena")
                  .add("name", choices.name)
                  .add_if_any("rules", choices.rules)
                  .add_if_any("class", rules.classes.saved(choices.vocation))
                  .add_if_any("race", rules.races.saved(choices.race))
                  .add_if_any("gender", rules.genders.saved(choices.gender))
                  .add_if_any("dice", rules.dice.saved(choices.dice))
                  .add_if_any("state", choices.state == 0 ? Json() : Json(choices.state))
                  .add("rerolls", choices.rerolls)
                  .add("bonus", std::move(bonus))
                  .add("portrait", choices.portrait)
                  .add_if_any("notes", choices.notes);
  file.add_all(choices.unknown_keys);
  return file;
}

}  // namespace muster::arena
