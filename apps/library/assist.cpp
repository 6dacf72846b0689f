// Differences, the assistant and NPCs.
#include "library/state.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/game.hpp"

namespace muster::v1 {
namespace {

std::vector<Difference> copies_of(const Differences& differences) {
  std::vector<Difference> copies;
  copies.reserve(differences.size());
  for (const muster::Difference& one : differences) {
    const Line& line = one.line();
    copies.push_back(
        {line.id, line.label, line.is_effect, shown(one.before), shown(one.after), sentence(one)});
  }
  return copies;
}

}  // namespace

Result<std::vector<Difference>> Character::differences(const Character& later) const {
  const muster::Character& other = *later.state_->character;
  if (const auto alike = check_comparable(*state_->character, other); !alike) return error_of(alike.error());
  return copies_of(muster::differences(*state_->character, other));
}

Result<std::vector<Difference>> Engine::rule_differences(std::string_view before,
                                                         std::string_view after) const {
  const muster::Result<Json> one = read_rules(state_->engine, before.empty() ? "{}" : before);
  if (!one) return error_of(one.error(), "the earlier rules");
  const muster::Result<Json> other = read_rules(state_->engine, after.empty() ? "{}" : after);
  if (!other) return error_of(other.error(), "the later rules");
  const muster::Result<Differences> found = state_->engine.rule_differences(*one, *other);
  if (!found) return error_of(found.error());
  return copies_of(*found);
}

Proposal Character::State::offered(muster::Proposal proposal) const {
  return {Character(std::make_shared<State>(State{owner, std::move(proposal.character)})),
          copies_of(proposal.differences), proposal.points};
}

Result<Proposal> Character::plan() const {
  auto planned = state_->character->assistant()->plan();
  if (!planned) return error_of(planned.error());
  return state_->offered(std::move(*planned));
}

Result<std::vector<Proposal>> Character::repairs() const {
  auto found = state_->character->assistant()->repairs();
  if (!found) return error_of(found.error());
  std::vector<Proposal> offers;
  for (muster::Proposal& repair : *found) offers.push_back(state_->offered(std::move(repair)));
  return offers;
}

Result<Proposal> Character::finish(std::string_view seed, std::string_view role) const {
  if (!is_text(seed) || !is_text(role)) return not_text();
  auto finished = state_->character->assistant()->finish(seed, role);
  if (!finished) return error_of(finished.error());
  return state_->offered(std::move(*finished));
}

Result<Character> Engine::npc(const NpcRequest& request, std::int64_t number) const {
  if (!is_text(request.seed) || !is_text(request.role) || !is_text(request.race) ||
      !is_text(request.power_level))
    return not_text();
  if (number < 0) return Error{.message = "number: must be 0 or more."};
  const auto blank = read_rules(state_->engine, request.house_rules).and_then([&](const Json& rules) {
    return state_->engine.game<swords::SwordsGame>().blank(rules);
  });
  if (!blank) return error_of(blank.error(), "house rules");
  const auto maker = swords::NpcMaker::open((*blank)->build(),
                                            {request.seed, request.role, request.race, request.power_level});
  if (!maker) return error_of(maker.error());
  auto made = maker->make(number).and_then([&](const swords::Npc& npc) {
    return state_->engine.open(swords::choices_json(npc.choices, maker->rules()));
  });
  if (!made) return error_of(made.error());
  return state_->adopt(std::move(*made));
}

}  // namespace muster::v1
