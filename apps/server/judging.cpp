#include "server/judging.hpp"

#include "core/json_write.hpp"
#include "core/party/seat_view.hpp"

namespace muster::server {
namespace {

std::string seat_text(const party::Bench& bench, const party::Seat& seat, Json more,
                      const std::string& draft) {
  const std::optional<party::SeatView> view =
      seat.character.empty() ? std::nullopt : std::optional(view_of(bench, seat));
  std::string text = to_line(seat_json(bench, seat, view ? &*view : nullptr).add_all(std::move(more)));
  text.pop_back();
  if (view) text.append(R"(,"character":)").append(view->character);
  if (!draft.empty() && (!view || draft != view->character)) text.append(R"(,"draft":)").append(draft);
  return text + '}';
}

}  // namespace

const Engine& this_threads_engine() {
  thread_local const Engine engine;
  return engine;
}

party::Bench bench_of(const Engine& engine, const GameTable& table) {
  return {*engine.game(table.game).value(), table.terms};
}

std::string seat_for_gm(const party::Bench& bench, const party::Seat& seat, const Contact& contact) {
  Json more = Json().add("in_touch", contact.in_touch);
  if (contact.last_heard && !contact.in_touch)
    more.add("last_heard", Presence::Clock::to_time_t(*contact.last_heard));
  return seat_text(bench, seat, std::move(more), "");
}

std::string seat_for_player(const party::Bench& bench, const party::Seat& seat) {
  return seat_text(bench, seat, Json().add("lineage", party::lineage_json(seat.lineage)), seat.own_file());
}

std::string table_text(const GameTable& table) {
  const Json json = Json()
                        .add("id", table.public_id)
                        .add("name", table.name)
                        .add("game", table.game)
                        .add("version", table.terms.version)
                        .add_if_any("defaults", party::kept_json(table.terms.defaults));
  return open_for(json, "rules") + table.terms.rules + '}';
}

std::string open_for(const Json& object, std::string_view key) {
  std::string text = to_line(object);
  text.pop_back();
  if (!object.as_object()->empty()) text += ',';
  return text + to_line(key) + ':';
}

}  // namespace muster::server
