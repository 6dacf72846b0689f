#include "core/ids.hpp"
#include "swords/assist/advice/advice.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/door/operations.hpp"

namespace muster::swords {
namespace {

Result<std::unique_ptr<Character>> other_argument(SwordsGame& game, const Reader& file) {
  return file_argument(file).and_then([&](const Json& read) -> Result<std::unique_ptr<Character>> {
    const Json* of = read.find("game");
    if (of && of->as_string() && !game.is_called(*of->as_string()))
      return unreadable(file.path(), "is not a Song of Swords character.");
    return game.open(read, {});
  });
}

const Play& play_of(const Character& own) { return static_cast<const SwordsCharacter&>(own).play(); }

/// Runs `Work` on the request's character, with the foe that its `against` or `role` names, or else the
/// typical ones.
template <Result<Json> (*Work)(const SwordsCharacter&, std::span<const Foe>, Reader&)>
Result<Json> against_foes(SwordsGame& game, Reader& request) {
  auto opened = character_argument(game, request);
  if (!opened) return failure_of(opened);
  const auto& character = static_cast<const SwordsCharacter&>(**opened);
  const std::string role = request["role"].name();
  if (const Reader against = request["against"]; against.present()) {
    return other_argument(game, against).and_then([&](const auto& other) {
      return Work(character, std::array{foe_from(Rested(play_of(*other)).sheet)}, request);
    });
  }
  const std::vector<Foe>& typical = game.typical_foes(character.build());
  const auto named = std::ranges::find(typical, role, &Foe::role);
  return Work(character, named == typical.end() ? std::span(typical) : std::span(&*named, 1), request);
}

tl::unexpected<Failure> no_foe() {
  return refused("", "These rules leave no typical foe to measure against.");
}

Result<Json> matchups(const SwordsCharacter& character, std::span<const Foe> foes, Reader& /*request*/) {
  const Rested now(character.play());
  return Json()
      .add("matchups",
           json_list(foes, [&](const Foe& foe) { return matchup_json(Matchup(now.fighter, foe)); }))
      .add("left_out", left_out_text);
}

Result<Json> prospects(const SwordsCharacter& character, std::span<const Foe> foes, Reader& request) {
  const auto group = request["group"].required().word<ProspectGroup>(prospect_group_names);
  return prospects_json(prospects_of(Rested(character.play()), foes.empty() ? nullptr : &usual_foe(foes),
                                     group, !request["in_play"].flag()));
}

Result<Json> wares(const SwordsCharacter& character, std::span<const Foe> foes, Reader& /*request*/) {
  if (foes.empty()) return no_foe();
  return wares_json(rank_wares(Rested(character.play()), usual_foe(foes)));
}

Result<Json> kit(const SwordsCharacter& character, std::span<const Foe> foes, Reader& request) {
  if (foes.empty()) return no_foe();
  return kit_proposal(character, plan_kit(character.play(), foes, {}), fingerprint(request["entropy"].json()))
      .and_then([](const Proposal& proposal) { return to_json(proposal); });
}

Result<Json> one_blow(SwordsGame& game, Reader& request) {
  auto attacker = character_argument(game, request);
  if (!attacker) return failure_of(attacker);
  auto defender = other_argument(game, request["against"].required());
  if (!defender) return failure_of(defender);
  const Fighter striking{Sheet(play_of(**attacker))}, struck{Sheet(play_of(**defender))};
  return aim_blow(striking, struck, read_aim(request)).map(blow_json);
}

}  // namespace

std::span<const Operation> advice_operations() {
  static constexpr auto operations = std::to_array<Operation>({
      /// @takes OfCharacter & Against
      /// @gives { matchups: Matchup[]; left_out: string }
      {"matchups", against_foes<matchups>},
      /// What one more of each thing in a group would do, by field.
      /// @takes OfCharacter & Against & { group: ProspectGroup; in_play?: boolean }
      /// @gives Record<string, Prospect>
      {"prospects", against_foes<prospects>},
      /// Weapons, shields and armour against what is held or worn, the greatest gain first.
      /// @takes OfCharacter & Against
      /// @gives Ware[]
      {"wares", against_foes<wares>},
      /// The character in the best armour for the purse.
      /// @takes OfCharacter & Against
      /// @gives Proposal
      {"kit", against_foes<kit>},
      /// @takes OfCharacter & BlowAim & { against: FileArgument }
      /// @gives BlowOdds
      {"blow", one_blow},
  });
  return operations;
}

}  // namespace muster::swords
