#include "server/site.hpp"

#include "core/embedded.hpp"
#include "core/json_parse.hpp"
#include "core/message.hpp"
#include "server/access.hpp"
#include "server/database.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/table_job.hpp"
#include "server/tokens.hpp"

namespace muster::embedded {
std::span<const EmbeddedFile> openapi();
}

namespace muster::server {
namespace {

/// A job of one step.
class SimpleJob final : public Job {
 public:
  SimpleJob(Lane where, const Log& log, std::function<Response()> answer)
      : log_(log), answer_(std::move(answer)) {
    lane = where;
  }

  void advance() override {
    try {
      response = answer_();
    } catch (const Refusal& refusal) {
      response = refusal.response();
    } catch (const std::exception& error) {
      log_(say("a request failed: {}.", std::string_view(error.what())));
      response = internal_failure();
    }
    done = true;
  }

 private:
  const Log& log_;
  std::function<Response()> answer_;
};

void expect_method(const Request& request, const std::string& method) {
  if (request.method != method) throw wrong_method({method});
}

Response check(const Request& request) {
  const auto character = or_refuse(this_threads_engine().open(or_refuse(parse_json(request.body))));
  return json_response(to_json(character->report()));
}

Response health() { return json_response(Json().add("status", "ok")); }

Response api_description() {
  Response response = response_of(Status::ok, "application/json", "no-cache");
  response.lasting_body = embedded::openapi().front().bytes;
  return response;
}

}  // namespace

Site::Site(const std::filesystem::path& data_folder, Addresses addresses, std::string host_token, Log log)
    : addresses_(std::move(addresses)),
      host_token_(std::move(host_token)),
      log_(std::move(log)),
      storage_(std::make_unique<Storage>(
          Storage{open_database(data_folder), HourlyLimit(limits::new_tables_an_hour), new_public_id()})) {}

Site::~Site() = default;

std::unique_ptr<Job> Site::start(const Request& request) {
  const auto simply = [&](Lane lane, std::function<Response()> answer) {
    return std::make_unique<SimpleJob>(lane, log_, std::move(answer));
  };
  try {
    // A probe names whatever host it likes, and learns nothing that an open port does not tell.
    if (request.path == "/healthz") {
      expect_method(request, "GET");
      return simply(Lane::network, health);
    }
    addresses_.admit(request);
    if (request.path == "/api/v1/check") {
      expect_method(request, "POST");
      return simply(lane_for(request.body.size()), [&] { return check(request); });
    }
    if (request.path == "/api/v1/tables" && request.method == "POST") {
      if (request.forwarded && !addresses_.is_public())
        throw Refusal(
            Status::unauthorized, "needs_host",
            "This server is behind a proxy, and does not know its public address. Whoever runs it must "
            "start it with --url before a table can be started.");
      expect_host(request, host_token_);
    }
    const bool describes = request.path == "/api/v1/openapi.json";
    if (request.path.starts_with("/api/") && !describes)
      return start_table_job(request, *storage_, addresses_, log_);
    expect_method(request, "GET");
    if (describes) return simply(Lane::network, api_description);
    return simply(Lane::light, [&] { return app_.answer(request); });
  } catch (const Refusal& refusal) {
    return simply(Lane::network, [response = refusal.response()] { return response; });
  }
}

}  // namespace muster::server
