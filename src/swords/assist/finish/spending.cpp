#include "swords/assist/finish/spending.hpp"

#include <numeric>

namespace muster::swords {

Amount Spending::varied(Amount share) const { return share * random.between(75, 125); }

std::vector<Amount> Spending::falling_shares(std::size_t count) const {
  std::vector<Amount> shares(count);
  for (std::size_t at = 0; at < count; ++at)
    shares[at] = random.between(800, 1800) / (static_cast<Amount>(at) + 3);
  return shares;
}

std::vector<std::size_t> Spending::shuffled(std::size_t count) const {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  random.shuffle(order);
  return order;
}

std::string Spending::detail_for(const Named& row) const {
  const std::vector<Casting::Details>& details = tables.casting->details;
  const auto found = std::ranges::find(details, &row, &Casting::Details::of);
  if (found == details.end() || found->texts.empty()) return "";
  const Choices& choices = draft.choices();
  const auto is_used = [&](const std::string& text) {
    return std::ranges::count(choices.boons, text, &PerkEntry::detail) > 0 ||
           std::ranges::count(choices.assets, text, &Asset::name) > 0;
  };
  const std::vector<std::string>& texts = found->texts;
  std::size_t at = random.below(texts.size());
  for (std::size_t tries = 1; tries < texts.size() && is_used(texts[at]); ++tries)
    at = (at + 1) % texts.size();
  return texts[at];
}

std::optional<std::size_t> furthest_behind(std::span<const Amount> shares, std::span<const Amount> levels) {
  std::optional<std::size_t> best;
  for (std::size_t at = 0; at < shares.size(); ++at) {
    if (shares[at] == closed) continue;
    if (!best || shares[at] * (levels[*best] + 1) > shares[*best] * (levels[at] + 1)) best = at;
  }
  return best;
}

}  // namespace muster::swords
