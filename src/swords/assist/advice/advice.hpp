#pragma once

#include "core/document.hpp"
#include "swords/assist/advice/kit.hpp"
#include "swords/assist/advice/prospects.hpp"
#include "swords/assist/advice/wares.hpp"

// Advice in words and as JSON.
namespace muster::swords {

/// "Against a soldier you wound in 41% of blows, and are wounded in 22%."
std::string matchup_sentence(const Matchup& matchup);
Json matchup_json(const Matchup& matchup);

Json prospects_json(std::span<const Prospect> prospects);
Json wares_json(std::span<const Ware> wares);

/// What no advice counts.
inline constexpr std::string_view left_out_text =
    "The odds are for one blow with half of each pool. They leave out reach, manoeuvres, missiles, stun, and "
    "qualities and talents with no known figures.";

/// All that `muster advise` prints. It borrows the play and the foes, of which there is at least one.
class Advice {
 public:
  Advice(const Play& play, std::span<const Foe> foes);

  Json json() const;
  Document page() const;

 private:
  Rested now_;
  std::vector<Matchup> matchups_;
  const Foe& foe_;
  std::vector<Prospect> prospects_;
  /// The few that the purse pays for and that do best.
  std::vector<Ware> weapons_;
  KitPlan kit_;
};

}  // namespace muster::swords
