#include "core/json_write.hpp"
#include "server/body.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

/// An entry that cannot be read would lock its player out of their own character.
void check_gifts(const party::Bench& bench, const std::string& game, const party::Scene& scene) {
  if (scene.gifts.empty()) return;
  const Json entries = json_list(scene.gifts, [](const party::Scene::Gift& gift) {
    return Json(gift.award.entry).add("id", gift.award.id);
  });
  or_refuse(bench.open(Json().add("format", file_format).add("game", game).add("history", entries)),
            "encounter");
}

std::vector<Addressed> addressed(const std::vector<party::Scene::Gift>& gifts,
                                 const std::vector<std::pair<Amount, std::string>>& players) {
  std::vector<Addressed> all;
  for (const party::Scene::Gift& gift : gifts) {
    for (const auto& [number, player] : players) {
      if (party::key_of(number, player) == gift.to) all.push_back({gift.award, {number}});
    }
  }
  return all;
}

}  // namespace

Write keep_encounter(const Call& call, const Engine& engine) {
  Body body(call.request);
  KeptEncounter kept{body.name("id"), party::read_lineage(body["lineage"].required())};
  const Reader file = body["encounter"];
  if (!body["gone"].flag()) file.required();
  body.finish();
  party::Scene scene;
  if (file.present()) {
    scene = or_refuse(engine.game(call.table.game).value()->scene_of(file.json()), "encounter");
    check_gifts(bench_of(engine, call.table), call.table.game, scene);
    kept.file = to_line(file.json());
  }
  return [kept = std::move(kept), scene = std::move(scene)](Call& now, Records& records) {
    const bool follows = party::descends(kept.lineage, records.fights.lineage_of(now.table.id, kept.id));
    or_refuse(
        party::expect_latest(follows ? 0 : -1, 0, "This encounter has been changed from another device"));
    if (!records.fights.has_room_for(now.table.id, kept)) {
      throw Refusal(
          Status::conflict, "too_many_encounters",
          say("A table keeps at most 16 MiB of encounters, and {} of them. Delete some that you have run.",
              limits::encounters));
    }
    records.fights.save(now.table.id, kept, scene);
    put_on_record(now, records.store, addressed(scene.gifts, records.store.players(now.table.id)));
  };
}

Write tell_roll(const Call& call, const Engine& /*engine*/) {
  Body body(call.request);
  party::Scene::Roll roll{hash_of(call.seed).substr(0, 16),
                          say("{}: {}", call.seat.value().seat.player, body.name("text"))};
  body.finish();
  return
      [roll = std::move(roll)](Call& now, Records& records) { records.fights.add_roll(now.table.id, roll); };
}

}  // namespace muster::server
