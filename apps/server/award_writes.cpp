#include <algorithm>
#include <set>

#include "core/party/moves.hpp"
#include "server/body.hpp"
#include "server/judging.hpp"
#include "server/tokens.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

std::set<Amount> seats_in(const Reader& named) {
  std::set<Amount> seats;
  for (const Reader& seat : named.elements()) seats.insert(seat.required().quantity());
  if (named.present() && seats.empty()) named.fail("must name a seat.");
  return seats;
}

}  // namespace

void put_on_record(Call& now, Store& store, std::vector<Addressed> all) {
  std::map<std::string, Amount> numbers;
  for (Addressed& one : all) {
    Amount& number = numbers[one.award.id];
    if (number == 0) number = store.award_number(now.table.id, one.award.id);
    if (number == 0) number = ++now.table.awards_given;
    one.award.number = number;
  }
  for (const Amount seat : store.seats(now.table.id)) {
    const std::vector<Award> before = store.awards(now.table.id, seat);
    std::vector<Award> given;
    for (const Addressed& one : all) {
      const auto is_held = [&] {
        return std::ranges::find(before, one.award.id, &Award::id) != before.end();
      };
      if (one.seats.contains(seat) || (one.award.withdrawn && is_held())) given.push_back(one.award);
    }
    store.save_awards(now.table.id, seat, before, or_refuse(party::record_awards(before, given)));
  }
}

Write give_award(const Call& call, const Engine& engine) {
  constexpr std::size_t id_length = 16;
  Body body(call.request);
  const std::set<Amount> asked = seats_in(body["seats"]);
  std::vector<Addressed> all;
  for (Json& entry : bench_of(engine, call.table).referee().read_award(body.reader()))
    all.push_back(
        {{hash_of(say("{} {}", call.seed, all.size())).substr(0, id_length), std::move(entry)}, asked});
  body.finish();

  return [all = std::move(all)](Call& now, Records& records) mutable {
    const std::vector<Amount> able = records.store.seats_handed_in(now.table.id);
    for (Addressed& one : all) {
      if (able.empty() || !std::ranges::includes(able, one.seats)) {
        throw Refusal(
            Status::conflict, "not_handed_in",
            "Nothing was given, because only a seat that has handed in a character can get an award.");
      }
      if (one.seats.empty()) one.seats.insert(able.begin(), able.end());
    }
    put_on_record(now, records.store, std::move(all));
  };
}

Write record_awards(const Call& call, const Engine& engine) {
  Body body(call.request);
  const party::Bench bench = bench_of(engine, call.table);
  std::vector<Addressed> all;
  for (Reader& listed : body["awards"].required().elements()) {
    Addressed one{{.id = listed["id"].required().name(), .withdrawn = listed["withdrawn"].flag()},
                  seats_in(listed["seats"].required())};
    std::vector<Json> entries = bench.referee().read_award(listed);
    listed.unknown_members();
    if (one.award.id.empty() && !listed.findings().failed()) listed["id"].fail("must not be blank.");
    if (entries.size() > 1) listed.fail("an award with an id is arc points or money, and not both.");
    if (entries.empty()) continue;
    one.award.entry = std::move(entries.front());
    all.push_back(std::move(one));
  }
  body.finish();
  return [all = std::move(all)](Call& now, Records& records) mutable {
    put_on_record(now, records.store, std::move(all));
  };
}

Write withdraw_award(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) {
    std::vector<Addressed> all;
    for (const Amount seat : records.store.seats(now.table.id)) {
      for (Award& award : records.store.awards(now.table.id, seat)) {
        award.withdrawn = true;
        if (award.number == now.number) all.push_back({std::move(award), {seat}});
      }
    }
    if (all.empty()) throw Refusal(Status::not_found, "not_found", "This table has no such award.");
    put_on_record(now, records.store, std::move(all));
  };
}

}  // namespace muster::server
