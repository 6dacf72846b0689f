#include "core/party/bench.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace muster::party {
namespace {

/// The file with those of `defaults` that it lacks.
Json with_defaults(Json file, const Json& defaults) {
  if (!file.as_object() || !defaults.as_object()) return file;
  for (const auto& [key, value] : *defaults.as_object()) {
    if (Json& own = file.slot(key); own.is_null()) own = value;
  }
  return file;
}

Json without_keys_of(Json file, const Json& other) {
  for (const Json::Member& member : *other.as_object()) file.erase(member.key);
  return file;
}

}  // namespace

Bench::Bench(Game& game, Json rules, Json defaults)
    : game_(game), referee_(game.referee()), rules_(std::move(rules)), defaults_(std::move(defaults)) {}

Bench::Bench(Game& game, const Terms& terms)
    : Bench(game, kept_json(terms.rules), kept_json(terms.defaults)) {}

Bench Bench::under(Json rules) const {
  Json kept =
      without_keys_of(with_defaults(referee_->settled_by(rules_), defaults_), referee_->settled_by(rules));
  return {game_, std::move(rules), std::move(kept)};
}

Json Bench::seated(Json file) const {
  if (!file.as_object()) return file;
  file = without_keys_of(with_defaults(std::move(file), defaults_), referee_->settled_by(rules_));
  file.slot("rules") = rules_;
  return file;
}

Json Bench::newly_seated(Json file, Amount dealt) const {
  merge_patch(file, referee_->dealt_keys(rules_, dealt));
  return seated(std::move(file));
}

Result<Opened> Bench::open(Json file) const {
  const Json* game = file.find("game");
  if (!game || !game->as_string() || !game_.is_called(*game->as_string()))
    return unreadable("game", say("this table plays {}, and the file must name that game.", game_.name()));
  return referee_->open(with_defaults(file, defaults_), rules_)
      .map([&](std::unique_ptr<Character> character) {
        return Opened{std::move(file), std::move(character)};
      });
}

Result<Opened> Bench::open_with_awards(Json file, const Seat& seat) const {
  const auto all = [](const std::vector<bool>& flags) { return std::ranges::count(flags, false) == 0; };
  if (all(referee_->arrived(file, seat.awards))) return open(std::move(file));
  const Json earlier = kept_json(seat.character);
  if (auto whole = open(referee_->with_awards(file, seat.awards, earlier));
      whole && file_text(*whole->character))
    return whole;
  std::vector<Award> collected = seat.awards;
  std::erase_if(collected, [](const Award& award) { return !award.arrived && !award.withdrawn; });
  return open(referee_->with_awards(std::move(file), collected, earlier));
}

Report Bench::unreadable_report(const Seat& seat, const Failure& failure) const {
  Report report{.game = game_.id(), .rules = Json::object()};
  const Json file = kept_json(seat.character);
  if (const Json* name = file.find("name"); name && name->as_string()) report.name = *name->as_string();
  for (const Problem& problem : failure.problems)
    report.error("file", "unreadable", problem.path, describe(problem));
  return report;
}

Result<Differences> Bench::creation_changes(Json before, Json after) const {
  for (Json* file : {&before, &after}) {
    *file = with_play(std::move(*file), {});
    file->erase("rules");
  }
  if (before == after) return Differences();
  return open(std::move(before)).and_then([&](const Opened& first) {
    return open(std::move(after)).map([&](const Opened& second) {
      return effects(*first.character, *second.character);
    });
  });
}

Json Bench::with_play(Json creation, const Json& played) const {
  for (const std::string_view key : referee_->play_keys()) {
    if (const Json* play = played.find(key)) {
      creation.slot(key) = *play;
    } else {
      creation.erase(key);
    }
  }
  return creation;
}

Differences Bench::effects(const Character& before, const Character& after) {
  Differences found = differences(before, after);
  std::erase_if(found,
                [](const Difference& difference) { return difference.line().id.starts_with("rules"); });
  return found;
}

}  // namespace muster::party
