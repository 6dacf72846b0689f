#include "arena/referee.hpp"

#include "arena/character.hpp"
#include "core/message.hpp"

namespace muster::arena {
namespace {

Summary summary_of(const ArenaCharacter& character) {
  Summary summary{.subtitle = character.sheet_document().subtitle};
  const Build& build = character.build();
  if (!build.roll) return summary;
  const Attributes values = build.attributes();
  const Derived derived = build.derived();
  Summary::Group vitals{say("Level {}", build.level())};
  if (build.health()) vitals.figures.push_back({"Health", std::to_string(*build.health())});
  vitals.figures.push_back({"Fatigue", std::to_string(derived.fatigue)});
  if (build.vocation->casts_spells())
    vitals.figures.push_back({"Spell points", std::to_string(derived.spell_points)});
  if (build.gold()) vitals.figures.push_back({"Gold", std::to_string(*build.gold())});
  Summary::Group attributes{"Attributes"};
  for (std::size_t at = 0; at < attribute_count; ++at)
    attributes.figures.push_back({build.rules.attribute(at).name, std::to_string(values[at])});
  summary.groups = {std::move(vitals), std::move(attributes)};
  return summary;
}

void check_dealt(Report& report, const Build& build, Amount dealt) {
  if (build.choices.recorded) {
    report.error("dice", "not_dealt", "recorded",
                 "This character has recorded values, and this table takes only those rolled with its dice.");
  } else if (build.has_searched()) {
    report.error("dice", "not_dealt", "found", "This roll comes of a search, and not of the table's dice.");
  } else if (build.choices.state != dealt) {
    report.error("dice", "not_dealt", "state",
                 say("These are not the dice that the table dealt to this seat, whose state is {}.", dealt));
  }
}

class ArenaReferee final : public Referee {
 public:
  explicit ArenaReferee(std::shared_ptr<const Rulebook> rules) : rules_(std::move(rules)) {}

  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) override {
    return read_house_rules(rules, *rules_)
        .and_then([&](const HouseRules& house) -> Result<std::unique_ptr<Character>> {
          return ArenaCharacter::open(rules_, file, &house);
        });
  }

  Report report(const Character& character, Amount dealt) const override {
    Report found = character.report();
    check_dealt(found, static_cast<const ArenaCharacter&>(character).build(), dealt);
    return found;
  }

  Summary summary(const Character& character) const override {
    return summary_of(static_cast<const ArenaCharacter&>(character));
  }

  Json dealt_keys(const Json& rules, Amount dealt) const override {
    const Json* dice = rules.find("dice");
    return Json().add("state", dealt).add_if_any("dice", dice ? *dice : Json());
  }

  /// Odd, as a hashed seed is: those states have the generator's full cycle.
  Amount deal(std::uint32_t random) const override { return random | 1U; }

 private:
  std::shared_ptr<const Rulebook> rules_;
};

}  // namespace

std::unique_ptr<Referee> make_referee(std::shared_ptr<const Rulebook> rules) {
  return std::make_unique<ArenaReferee>(std::move(rules));
}

}  // namespace muster::arena
