// Whether the game could have made the values that are recorded.
#include "arena/build.hpp"

namespace muster::arena {

Message saved_reason() { return Message("This was read from a save, so only the game can change it."); }

void check_saved_values(const Build& build, Report& report) {
  const Recorded& saved = *build.saved();
  if (!build.vocation->casts_spells() && !saved.spells.empty()) {
    report.error("class", "locked", "class",
                 say("The class {} casts no spells, but the save has {}. Open the save again.",
                     build.vocation->name, Count{std::ssize(saved.spells), "spell"}));
  }
}

void check_typed_roll(const Build& build, Report& report) {
  const Recorded& typed = *build.choices.recorded;
  const auto require = [&](std::string_view name, const std::string& key, Amount value, int least, int most) {
    if (value >= least && value <= most) return;
    report.error("dice", value < least ? "below_minimum" : "above_maximum", "recorded." + key,
                 say("{} is {}, but the game rolls {} to {} for this character.", name, value, least, most));
  };
  const Attributes& base = build.race->base(build.gender);
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const int least = base[at] + attribute_extra(Dice::original);
    require(build.rules.attribute(at).name, "attributes." + build.rules.attribute(at).id,
            typed.attributes[at], least, least + attribute_throw(Dice::original).limit);
  }
  require("The number of bonus points", "bonus_points", typed.bonus_points, 0,
          bonus_throw(Dice::original).limit);
  if (typed.gold) require("Gold", "gold", *typed.gold, least_gold, most_gold);
  if (!typed.health) return;
  const Throw die = Throw::of(build.vocation->health_die, Dice::original);
  const auto health_with = [&](int thrown) {
    return health_while_creating({.attributes = typed.attributes, .health_die = thrown}, Dice::original);
  };
  require("Health", "health", *typed.health, health_with(0),
          health_with(std::min(die.limit, die.count * (die.faces - 1))));
}

}  // namespace muster::arena
