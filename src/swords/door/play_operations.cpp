#include "swords/assist/finish/finish.hpp"
#include "swords/combat/dice.hpp"
#include "swords/door/operations.hpp"
#include "swords/play/book.hpp"
#include "swords/present/play_json.hpp"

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
  const DiceTest test = read_dice_test(request);
  const Reader seed = request["seed"];
  if (!seed.present()) return Json().add("probability", chance(test));
  Random random = seeded(seed.text());
  return thrown_json(test, roll_dice(test.pool, random));
}

/// Without a zone, the list of zones.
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
    return roll_landing(tables, typed, random).map(landing_json);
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
    /// What the player has typed from the book, as rows of house rules.
    /// @takes OfCharacter
    /// @gives Book
    {"play_book", viewed<book_of>},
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
