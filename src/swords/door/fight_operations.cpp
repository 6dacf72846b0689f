#include "core/ids.hpp"
#include "core/json_write.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/door/operations.hpp"
#include "swords/encounter/deeds.hpp"
#include "swords/encounter/fight_json.hpp"
#include "swords/encounter/spoils.hpp"
#include "swords/table/awards.hpp"

namespace muster::swords {
namespace {

using encounter::Ally;
using encounter::Combatant;
using encounter::Event;
using encounter::Fight;

/// What every operation on a fight is given.
struct FightRequest {
  encounter::Encounter encounter;
  std::vector<Ally> party;
  Json rules;
};

Result<FightRequest> read_fight(SwordsGame& game, Reader& request) {
  Result<encounter::Encounter> read = encounter_argument(game, request["encounter"].required());
  if (!read) return failure_of(read);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return failure_of(rules);
  FightRequest given{std::move(*read), {}, std::move(*rules)};
  // A table hands over what the fight gave, and may not have done so yet.
  const bool at_table = request["at_table"].flag();
  for (Reader& entry : request["party"].elements()) {
    Ally ally{entry["key"].required().text(), entry["player"].name(),
              file_argument(entry["character"].required()).value_or(Json())};
    if (at_table)
      ally.file = awards::apply(std::move(ally.file), gifts_to(ally.key, given.encounter.log), {});
    given.party.push_back(std::move(ally));
  }
  return given;
}

template <Result<Json> (*Work)(const FightRequest&, const Fight&, Reader&)>
Result<Json> with_fight(SwordsGame& game, Reader& request) {
  return read_fight(game, request).and_then([&](const FightRequest& given) {
    return Work(given, Fight(game, given.encounter, given.party, given.rules), request);
  });
}

std::optional<Harm> harm_argument(Reader harm) {
  return harm.present() ? std::optional(read_harm(harm)) : std::nullopt;
}

/// A blow as the request has it, thrown if it has a `seed`.
struct AskedBlow {
  const Combatant* attacker;
  const Combatant* target;
  Aimed blow;
  std::optional<Amount> distance;
  std::optional<Struck> struck;
};

Result<AskedBlow> blow_argument(const Fight& fight, Reader asked) {
  auto attacker = fight.find(asked["attacker"].required().text());
  if (!attacker) return failure_of(attacker);
  auto target = fight.find(asked["target"].required().text());
  if (!target) return failure_of(target);
  Aim aim = read_aim(asked);
  const Reader distance = asked["distance"];
  aim.distance = distance.present() ? std::optional<Amount>(distance.one_of(reach_names))
                                    : fight.distance_between(**attacker, **target);
  Result<Aimed> blow = fight.aim(**attacker, **target, aim);
  if (!blow) return failure_of(blow);
  AskedBlow found{*attacker, *target, std::move(*blow), aim.distance};
  if (const Reader seed = asked["seed"]; seed.present()) {
    Random random = seeded(seed.text());
    found.struck = strike(found.blow.terms, found.blow.attacker->options, *found.blow.defender, random,
                          read_thrown(asked));
  }
  return found;
}

Result<Wound> wound_argument(const Combatant& target, Reader typed) {
  Wound wound = read_wound(typed, target.sheet->build.tables);
  if (!wound.location)
    return unreadable("wound.location",
                      wound.location.unknown ? wound.location.unknown->message : "is missing.");
  return wound;
}

Result<Json> view_fight(const FightRequest& /*given*/, const Fight& fight, Reader& request) {
  if (Reader asked = request["blow"]; asked.present()) {
    return blow_argument(fight, asked).map([&](const AskedBlow& found) {
      Json json = encounter::proposal_json(found.blow, found.distance);
      if (found.struck) json.add("struck", struck_json(found.blow, *found.struck));
      if (found.struck && found.struck->level > 0)
        json.add("wound", pending_wound_json(*found.target, encounter::wound_from(found.blow, *found.struck),
                                             harm_argument(asked["harm"])));
      return json;
    });
  }
  if (const Reader typed = request["wound"]; typed.present()) {
    return fight.find(request["target"].required().text()).and_then([&](const Combatant* target) {
      return wound_argument(*target, typed).map([&](const Wound& wound) {
        return pending_wound_json(*target, wound, wound.harm);
      });
    });
  }
  constexpr std::array<std::string_view, 3> parts{"rows", "spoils", "matchups"};
  return std::array{encounter::fight_json, encounter::spoils_json,
                    encounter::matchups_json}[request["part"].required().one_of(parts)](fight);
}

encounter::Sharing sharing_argument(Reader& deed) {
  encounter::Sharing sharing{
      .arc = deed["arc"].quantity(), .rest = deed["rest"].flag(), .date = deed["date"].name()};
  for (const Reader& key : deed["purse_to"].elements()) sharing.purse_to.push_back(key.text());
  for (Reader& share : deed["things"].elements())
    sharing.things.push_back({share["spoil"].required().name(), share["to"].required().text(),
                              share["count"].integer(1, limits::quantity, 1)});
  return sharing;
}

enum class FightDeed { blow, round, dice, wound, heal, share, end, take_back };
constexpr std::array<std::string_view, 8> fight_deeds{"blow", "round", "dice", "wound",
                                                      "heal", "share", "end",  "take_back"};

Result<Event> event_for(const Fight& fight, FightDeed kind, Reader& deed) {
  if (kind == FightDeed::round) return round_event(fight);
  if (kind == FightDeed::end) return encounter::end_event();
  if (kind == FightDeed::share) return sharing_event(fight, sharing_argument(deed));
  if (kind == FightDeed::blow) {
    deed["seed"].required();
    return blow_argument(fight, deed).and_then([&](const AskedBlow& found) {
      return blow_event(*found.attacker, *found.target, found.blow, found.struck.value_or(Struck{}),
                        harm_argument(deed["harm"]), found.distance);
    });
  }
  return fight.find(deed["target"].required().text()).and_then([&](const Combatant* target) -> Result<Event> {
    if (kind == FightDeed::dice) return dice_event(*target, deed["dice"].required().modifier());
    if (kind == FightDeed::heal) return healing_event(*target, deed["heals"].required().name());
    return wound_argument(*target, deed["wound"].required()).map([&](const Wound& wound) {
      return wound_event(*target, wound);
    });
  });
}

/// Only from all who got something, since the rest would otherwise be there twice.
Result<encounter::Encounter> taken_back(const Fight& fight, const std::string& id) {
  for (const Event& event : fight.encounter.log) {
    if (event.id == id &&
        !std::ranges::all_of(event.gifts, [&](const auto& gift) { return !!fight.find(gift.to); }))
      return refused("", "That cannot be taken back: it reached someone who is no longer in this fight.");
  }
  return encounter::taken_back(fight.encounter, id);
}

Result<Json> act_in_fight(const FightRequest& given, const Fight& fight, Reader& request) {
  Reader deed = request["deed"].required();
  const auto kind = deed["do"].required().word<FightDeed>(fight_deeds);
  const std::string undone = kind == FightDeed::take_back ? deed["event"].required().name() : "";
  Result<encounter::Encounter> next =
      kind == FightDeed::take_back
          ? taken_back(fight, undone)
          : event_for(fight, kind, deed).map([&](Event event) {
              return recorded(given.encounter, std::move(event),
                              NewIds(fingerprint(request["entropy"].json())).next([&](const std::string& id) {
                                return std::ranges::count(given.encounter.log, id, &Event::id) > 0;
                              }));
            });
  if (!next) return failure_of(next);
  const Event& event = undone.empty() ? next->log.back() : *std::ranges::find(next->log, undone, &Event::id);
  Json files = Json::object();
  for (const Ally& ally : given.party) {
    const std::vector<Award> gifts = encounter::gifts_to(ally.key, {&event, 1});
    if (gifts.empty()) continue;
    Result<std::string> text = file_text(awards::apply(ally.file, gifts, {}));
    if (!text) return failure_of(text);
    files.add(ally.key, std::move(*text));
  }
  return Json()
      .add("text", to_line(to_json(*next)))
      .add("party", std::move(files))
      .add("event", event.id)
      .add("done", event.text);
}

}  // namespace

std::span<const Operation> fight_operations() {
  static constexpr auto operations = std::to_array<Operation>({
      /// What a fight's screens show. A blow with a `seed` is thrown, and nothing is recorded.
      /// @takes OfFight & { part: "rows" }
      /// @gives FightView
      /// @takes OfFight & { part: "spoils" }
      /// @gives Spoils
      /// @takes OfFight & { part: "matchups" }
      /// @gives Record<string, string[]>
      /// @takes OfFight & { blow: AskedBlow }
      /// @gives ProposedBlow
      /// @takes OfFight & { target: string; wound: TypedWound }
      /// @gives PendingWound
      {"fight", with_fight<view_fight>},
      /// Records a deed. `party` has the files of those whom it gave something, by their keys.
      /// @takes OfFight & { deed: FightDeed }
      /// @gives { text: string; party: Record<string, string>; event: string; done: string }
      {"fight_deed", with_fight<act_in_fight>},
  });
  return operations;
}

}  // namespace muster::swords
