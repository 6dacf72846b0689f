#include "core/referee.hpp"

namespace muster {

Json to_json(const Summary& summary) {
  const auto figure_json = [](const Fact& fact) {
    return Json().add("label", fact.label).add("value", fact.value);
  };
  Json groups = Json::array();
  for (const Summary::Group& group : summary.groups) {
    if (group.figures.empty()) continue;
    groups.push(Json().add("title", group.title).add("figures", json_list(group.figures, figure_json)));
  }
  return Json().add("subtitle", summary.subtitle).add("groups", std::move(groups));
}

std::vector<Json> Referee::read_award(Reader& award) const {
  award.fail("this table's game has nothing to award.");
  return {};
}

std::vector<bool> Referee::arrived(const Json& /*file*/, std::span<const Award> awards) const {
  std::vector<bool> all(awards.size(), true);
  return all;
}

}  // namespace muster
