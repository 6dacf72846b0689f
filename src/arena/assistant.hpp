#pragma once

#include "arena/character.hpp"
#include "core/assistant.hpp"

namespace muster::arena {

/// Only the bonus points can be put right without choosing for the player.
class ArenaAssistant final : public Assistant {
 public:
  explicit ArenaAssistant(const ArenaCharacter& character) : character_(character) {}

  Result<std::vector<Proposal>> repairs() const override;
  Result<Proposal> finish(std::string_view seed, std::string_view role) const override;

 private:
  const ArenaCharacter& character_;
};

}  // namespace muster::arena
