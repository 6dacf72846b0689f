#include "core/assistant.hpp"

namespace muster {
namespace {

tl::unexpected<Failure> has_no_plan() { return refused("", "This character's game has no PCP to work out."); }
tl::unexpected<Failure> has_no_help() {
  return refused("", "Muster has no assistant for this character's game.");
}

}  // namespace

Proposal::Proposal(const Character& before, std::unique_ptr<Character> after)
    : character(std::move(after)), differences(muster::differences(before, *character)) {}

Result<Proposal> Assistant::plan() const { return has_no_plan(); }
Result<std::unique_ptr<Character>> Assistant::planning() const { return has_no_plan(); }
Result<std::vector<Proposal>> Assistant::repairs() const { return has_no_help(); }
std::vector<Proposal> Assistant::unlocks(std::span<const Edit> /*edits*/) const { return {}; }
Result<Proposal> Assistant::finish(std::string_view /*seed*/, std::string_view /*role*/) const {
  return has_no_help();
}

Result<Json> to_json(const Proposal& proposal) {
  Result<std::string> text = file_text(*proposal.character);
  if (!text) return failure_of(text);
  return Json()
      .add("text", std::move(*text))
      .add("changes", choice_sentences(proposal.differences))
      .add("differences", to_json(proposal.differences))
      .add("points", proposal.points)
      .add("notes", proposal.notes)
      .add("role", proposal.role);
}

Result<Json> to_json(const std::vector<Proposal>& proposals) {
  Json list = Json::array();
  for (const Proposal& proposal : proposals) {
    Result<Json> entry = to_json(proposal);
    if (!entry) return entry;
    list.push(std::move(*entry));
  }
  return list;
}

}  // namespace muster
