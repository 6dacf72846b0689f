#include "server/table_job.hpp"

#include <SQLiteCpp/Transaction.h>

#include "core/message.hpp"
#include "server/access.hpp"
#include "server/database.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/tokens.hpp"

namespace muster::server {
namespace {

/// The steps of a read are `load` and `show`. A write has `prepare` and `commit` between them. A long party
/// goes on with `load_more` and `show` in turn.
class TableJob final : public Job {
 public:
  TableJob(const Request& request, std::pair<const Route&, Amount> found, Storage& storage,
           const Addresses& addresses, const Log& log)
      : route_(found.first),
        call_{.request = request, .number = found.second, .token = bearer_token(request)},
        retry_key_(request),
        storage_(storage),
        addresses_(addresses),
        log_(log) {
    lane = Lane::storage;
    if (route_.prepare) call_.seed = retry_key_.seed();
  }

  void advance() override {
    try {
      if (lane == Lane::storage) {
        transact();
      } else {
        (this->*step_)();
      }
    } catch (const Refusal& refusal) {
      finish(refusal.response());
    } catch (const SQLite::Exception& error) {
      log_(say("{}: {}.", storage_.database.getFilename(), std::string_view(error.what())));
      storage_.last_failure = HourlyLimit::Clock::now();
      fail(refusal_for(error).response());
    } catch (const std::exception& error) {
      log_(say("a request failed: {}.", std::string_view(error.what())));
      fail(internal_failure());
    }
  }

 private:
  struct Loaded {
    party::Seat seat;
    Contact contact;
  };
  using Step = void (TableJob::*)();

  void then(Lane where, Step step) {
    lane = where;
    step_ = step;
  }

  void finish(Response whole) {
    response = std::move(whole);
    done = true;
  }

  void fail(Response unchanged) {
    finish(!saved_ ? std::move(unchanged)
                   : error_response(Status::internal_error, "internal",
                                    "The change was saved, but the server failed to show the result."));
  }

  void transact() {
    using Behavior = SQLite::TransactionBehavior;
    // A queue of requests must not each wait out the same lock.
    const bool just_failed =
        HourlyLimit::Clock::now() < storage_.last_failure + std::chrono::milliseconds(100);
    storage_.database.setBusyTimeout(just_failed ? 0 : static_cast<int>(limits::lock_time.count()));
    const bool writes = step_ == &TableJob::commit;
    SQLite::Transaction transaction(storage_.database, writes ? Behavior::IMMEDIATE : Behavior::DEFERRED);
    (this->*step_)();
    // The answer leaves only once this has returned, with the change on the disk.
    transaction.commit();
    saved_ = saved_ || (writes && step_ != &TableJob::prepare);
  }

  Store store() const { return Store(storage_.database); }
  Fights fights() const { return Fights(storage_.database); }

  /// False for a write that was made before, which goes straight to its answer.
  bool admit() {
    if (std::optional<std::string> token = retry_key_.earlier_answer(store())) {
      call_.new_token = std::move(*token);
      load_result();
      return false;
    }
    if (route_.role != Role::anyone) authorize(call_, store(), route_.role);
    if (route_.path.starts_with("/api/v1/table/seats/")) {
      call_.seat = store().seat(call_.table.id, call_.number);
      if (!call_.seat)
        throw Refusal(Status::not_found, "not_found",
                      "This table has no such seat. It may have been removed.");
    }
    return true;
  }

  std::size_t loaded_bytes() const {
    return call_.table.terms.rules.size() + (call_.seat ? call_.seat->seat.bytes() : 0);
  }

  void hear_from_player() {
    storage_.presence.hear(call_.table.public_id, call_.seat.value().seat.number, Presence::Clock::now());
  }

  void load() {
    if (!admit()) return;
    if (route_.role == Role::player && !route_.prepare && !call_.request.behind) hear_from_player();
    if (route_.view == View::encounter) return answer_with_encounter();
    if (!route_.prepare && call_.request.has_tag(tag())) {
      finish(response_of(Status::not_modified, {}));
      response.headers.emplace_back("ETag", tag());
      return;
    }
    wanted_bytes = loaded_bytes() + (route_.view == View::party ? store().largest_seat(call_.table.id) : 0);
    if (route_.prepare) {
      then(lane_for(call_.request.body.size() + loaded_bytes()), &TableJob::prepare);
    } else {
      begin_answer();
    }
  }

  void answer_with_encounter() {
    std::optional<std::string> text = fights().encounter_text(call_.table.id, call_.number);
    if (!text) throw Refusal(Status::not_found, "not_found", "This table has no such encounter.");
    response = response_of(Status::ok, "application/json");
    response.body = std::move(*text);
    done = true;
  }

  void prepare() {
    write_ = route_.prepare(call_, this_threads_engine());
    then(Lane::storage, &TableJob::commit);
  }

  void commit() {
    const Amount seen_version = call_.table.terms.version;
    const std::optional<SeatRow> seen = std::exchange(call_.seat, {});
    if (!admit()) return;
    if (call_.table.terms.version != seen_version || (seen && seen->seat != call_.seat.value().seat)) {
      then(lane_for(call_.request.body.size() + loaded_bytes()), &TableJob::prepare);
      return;
    }
    Records records{store(), fights(), storage_.new_tables};
    std::exchange(write_, {})(call_, records);
    if (route_.view != View::nothing) {
      ++call_.table.revision;
      records.store.save(call_.table);
    }
    const Amount seat_number = route_.role == Role::player ? call_.seat.value().seat.number : 0;
    retry_key_.keep_receipt(records.store, {route_.role, call_.table.id, seat_number}, call_.new_token);
    load_result();
  }

  /// A write is answered with what its sender's token, or the new one, now shows.
  void load_result() {
    if (route_.view == View::nothing) {
      finish(response_of(route_.status, {}));
      return;
    }
    if (!call_.new_token.empty() && route_.token_for == Role::anyone) call_.token = call_.new_token;
    authorize(call_, store(), route_.view == View::party ? Role::gm : Role::player);
    if (route_.view == View::place) hear_from_player();
    begin_answer();
  }

  std::string tag() const {
    std::string tag = say("{}.{}.{}", storage_.run_id, call_.table.public_id, call_.table.revision);
    if (route_.view == View::party) {
      for (const Amount seat : storage_.presence.in_touch(call_.table.public_id, Presence::Clock::now()))
        tag += say(".{}", seat);
    }
    return '"' + tag + '"';
  }

  void begin_answer() {
    response = response_of(route_.status, "application/json");
    if (!route_.prepare) response.headers.emplace_back("ETag", tag());
    Json head = Json::object();
    if (route_.view != View::invitation)
      head.add("addresses", addresses_.shared()).add_all(fights().shown(call_.table.id));
    if (route_.view == View::party) {
      head.add("join_token", unseal(call_.table.sealed_join_token, call_.token).value())
          .add("seats_dealt", call_.table.seats_dealt)
          .add("run", storage_.run_id)
          .add_if_any("encounters", fights().encounters(call_.table.id));
    }
    head.add_if_any(
        route_.view == View::party && route_.token_for == Role::anyone ? "gm_token" : "seat_token",
        call_.new_token);
    response.body = open_for(head, "table") + table_text(call_.table);

    if (route_.view == View::party) {
      response.body += R"(,"seats":[)";
      load_more();
    } else if (route_.view == View::place) {
      response.body += R"(,"seat":)";
      then(lane_for(loaded_bytes()), &TableJob::show);
      batch_.push_back({std::move(call_.seat.value().seat)});
    } else {
      response.body += "}\n";
      done = true;
    }
  }

  void load_more() {
    std::size_t bytes = 0;
    do {
      std::optional<SeatRow> row = store().seat_after(call_.table.id, last_loaded_);
      more_seats_ = row.has_value();
      if (!row) break;
      last_loaded_ = row->seat.number;
      bytes += call_.table.terms.rules.size() + row->seat.bytes();
      batch_.push_back({std::move(row->seat),
                        storage_.presence.of(call_.table.public_id, last_loaded_, Presence::Clock::now())});
    } while (bytes < limits::light_bytes / 2);
    then(lane_for(bytes), &TableJob::show);
  }

  void show() {
    if (!batch_.empty()) {
      const party::Bench bench = bench_of(this_threads_engine(), call_.table);
      for (const auto& [seat, contact] : std::exchange(batch_, {})) {
        if (std::exchange(any_shown_, true)) response.body += ',';
        response.body +=
            route_.view == View::party ? seat_for_gm(bench, seat, contact) : seat_for_player(bench, seat);
      }
    }
    if (more_seats_) {
      then(Lane::storage, &TableJob::load_more);
    } else {
      response.body += route_.view == View::party ? "]}\n" : "}\n";
      done = true;
    }
  }

  const Route& route_;
  Call call_;
  RetryKey retry_key_;
  Storage& storage_;
  const Addresses& addresses_;
  const Log& log_;
  Step step_ = &TableJob::load;
  Write write_;
  bool saved_ = false;
  /// The seats that are loaded and not yet shown.
  std::vector<Loaded> batch_;
  Amount last_loaded_ = 0;
  bool more_seats_ = false;
  bool any_shown_ = false;
};

}  // namespace

std::unique_ptr<Job> start_table_job(const Request& request, Storage& storage, const Addresses& addresses,
                                     const Log& log) {
  return std::make_unique<TableJob>(request, route_for(request), storage, addresses, log);
}

}  // namespace muster::server
