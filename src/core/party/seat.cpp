#include "core/party/seat.hpp"

#include <algorithm>
#include <limits>

#include "core/json_parse.hpp"
#include "core/message.hpp"

namespace muster::party {

bool descends(const Lineage& later, const Lineage& earlier) {
  return std::ranges::all_of(earlier, [&](const auto& write) {
    const auto found = later.find(write.first);
    return found != later.end() && found->second >= write.second;
  });
}

Lineage read_lineage(const Reader& object) {
  constexpr std::size_t longest_name = 40;
  Lineage lineage;
  for (const auto& [device, count] : object.members()) {
    if (device.size() > longest_name) count.fail(say("a device's name has at most {} bytes.", longest_name));
    lineage.emplace(device, count.required().integer(1, std::numeric_limits<std::int32_t>::max()));
  }
  return lineage;
}

Json lineage_json(const Lineage& lineage) {
  Json json = Json::object();
  for (const auto& [device, count] : lineage) json.add(device, count);
  return json;
}

std::size_t Seat::bytes() const {
  constexpr std::size_t usual_award = 100;
  return note.size() + character.size() + draft.size() + baseline.size() + past_rules.size() +
         awards.size() * usual_award;
}

tl::unexpected<Objection> object(Objection::Kind kind, std::string message) {
  return tl::unexpected(Objection{.kind = kind, .message = std::move(message)});
}

Decided<void> expect_latest(Amount seen, Amount latest, std::string_view what_changed) {
  if (seen == latest) return {};
  return object(Objection::Kind::stale,
                say("{} since you last looked, so nothing was saved. Look again first.", what_changed));
}

Json kept_json(const std::string& text) {
  return parse_json(text, {.bytes = std::numeric_limits<std::size_t>::max()}).value_or(Json());
}

}  // namespace muster::party
