#include "arena/assistant.hpp"

#include "core/text.hpp"

namespace muster::arena {

Result<std::vector<Proposal>> ArenaAssistant::repairs() const {
  std::vector<Proposal> all;
  if (character_.report().valid()) return all;
  Result<Proposal> spent = finish("", "");
  if (!spent) return failure_of(spent);
  if (const Report report = spent->character->report(); !report.valid())
    return refused(report.errors.front().field, report.errors.front().message);
  all.push_back(std::move(*spent));
  return all;
}

Result<Proposal> ArenaAssistant::finish(std::string_view /*seed*/, std::string_view role) const {
  if (!trim(role).empty()) return unreadable("role", "an Arena character has a class, and no role.");
  auto spent = character_.with_bonus_spent();
  if (!spent) return failure_of(spent);
  Proposal proposal(character_, std::move(*spent));
  proposal.role = character_.build().vocation->name;
  return proposal;
}

}  // namespace muster::arena
