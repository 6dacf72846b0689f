#include "core/text.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/door/operations.hpp"
#include "swords/play/dice.hpp"
#include "swords/play/views.hpp"
#include "swords/rulebook/combat_tables.hpp"

namespace muster::swords {
namespace {

Result<Json> with_play(SwordsGame& game, Reader& request, auto answer) {
  return character_argument(game, request).and_then([&](const auto& character) -> Result<Json> {
    return answer(static_cast<const SwordsCharacter&>(*character).play());
  });
}

template <Json (*View)(const Play&)>
Result<Json> viewed(SwordsGame& game, Reader& request) {
  return with_play(game, request, View);
}

Result<Json> journal(SwordsGame& game, Reader& request) {
  const auto count =
      static_cast<std::size_t>(request["count"].quantity(static_cast<Amount>(limits::history_entries)));
  return with_play(game, request, [&](const Play& play) { return journal_json(play, count); });
}

Result<Json> hit(SwordsGame& game, Reader& request) {
  return with_play(game, request, [&](const Play& play) -> Result<Json> {
    Reader entry = request["wound"].required();
    const Wound wound = read_wound(entry, play.created().tables);
    if (!wound.location) return unreadable("wound.location", wound.location.unknown->message);
    return hit_json(play, wound);
  });
}

/// Without a seed, only the chances.
Result<Json> dice(SwordsGame& /*game*/, Reader& request) {
  const DiceTest usual;
  const DiceTest test{request["pool"].required().integer(0, largest_pool),
                      request["tn"].integer(2, die_faces, usual.target_number),
                      request["need"].quantity(usual.need)};
  Json json;
  if (const Reader seed = request["seed"]; seed.present()) {
    Random random = seeded(seed.text());
    const std::vector<Amount> rolled = roll_dice(test.pool, random);
    json.add("rolled", json_list(rolled, [](Amount die) { return die; }))
        .add("successes", successes(test, rolled));
  }
  return std::move(json).add("probability", chance(test));
}

Json zone_roll(const Tables& tables, const TargetZone& zone, Random& random) {
  const Amount die = random.between(1, die_faces);
  Json json = Json().add("zone", zone.name).add("die", die);
  // House rules may have removed a location, and the zone's later faces with it.
  if (zone.d10.empty()) return json;
  const HitLocation& location = tables.hit_locations[at_level(zone.d10, die)];
  return std::move(json).add("location", location.id).add("name", location.name);
}

Json missile_roll(const Tables& tables, Random& random) {
  const Amount die = random.between(1, die_faces);
  Json json = Json().add("missile_die", die);
  for (const TargetZone& zone : tables.combat->target_zones) {
    if (std::ranges::count(zone.missile_rolls, die) > 0)
      return std::move(json.add_all(zone_roll(tables, zone, random)));
  }
  return json;
}

/// Without a zone, the list of zones. The zone "missile" rolls for the zone first.
Result<Json> hit_location(SwordsGame& game, Reader& request) {
  const std::string typed = request["zone"].name();
  Random random = seeded(request["seed"].text());
  return with_play(game, request, [&](const Play& play) -> Result<Json> {
    const Tables& tables = play.created().tables;
    const Table<TargetZone>& zones = tables.combat->target_zones;
    if (typed.empty()) {
      return json_list(zones, [](const TargetZone& zone) {
        return Json()
            .add("id", zone.id)
            .add("name", zone.name)
            .add("attack", zone.blow == Blow::thrust ? "thrust" : "swing");
      });
    }
    if (const auto id = zones.find(typed)) return zone_roll(tables, zones[*id], random);
    if (fold(typed) == "missile") return missile_roll(tables, random);
    return unreadable("zone", zones.unknown(typed).message);
  });
}

constexpr auto operations_of_play = std::to_array<Operation>({
    /// Each stack of things, with where it can go and its rolls, and the load.
    /// @takes OfCharacter
    /// @gives Gear
    {"play_gear", viewed<gear_json>},
    /// The dice of each attribute and skill.
    /// @takes OfCharacter
    /// @gives Tests
    {"play_tests", viewed<tests_json>},
    /// Every manoeuvre, with the weapon and the roll for it.
    /// @takes OfCharacter
    /// @gives Manoeuvre[]
    {"play_manoeuvres", viewed<manoeuvres_json>},
    /// Each next step, with its price or the reason against it.
    /// @takes OfCharacter
    /// @gives Advances
    {"play_advances", viewed<advances_json>},
    /// The last entries in words, latest first.
    /// @takes OfCharacter & { count?: number }
    /// @gives Journal
    {"play_journal", journal},
    /// The armour there, and the figures known for such a wound.
    /// @takes OfCharacter & { wound: Spot & { type?: string; level?: number } }
    /// @gives Hit
    {"play_hit", hit},
    /// The chance of a test, and with a seed a roll of it.
    /// @takes { pool: number; tn?: number; need?: number; seed?: undefined }
    /// @gives { probability: number }
    /// @takes { pool: number; tn?: number; need?: number; seed: string }
    /// @gives { probability: number; rolled: number[]; successes: number }
    {"dice", dice},
    /// The zones, or where a blow at one lands.
    /// @takes OfCharacter & { zone?: undefined }
    /// @gives { id: string; name: string; attack: "swing" | "thrust" }[]
    /// @takes OfCharacter & { zone: string; seed: string }
    /// @gives Landing
    {"hit_location", hit_location},
});

}  // namespace

std::span<const Operation> play_operations() { return operations_of_play; }

}  // namespace muster::swords
