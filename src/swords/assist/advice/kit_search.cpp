#include "swords/assist/advice/kit_search.hpp"

#include <cmath>
#include <limits>

namespace muster::swords {
namespace {

constexpr int pricing_rounds = 20;
/// The most partial kits that are followed from one piece to the next.
constexpr std::size_t beam_width = 1200;
/// Of two kits that protect alike, this makes the cheaper the better.
constexpr double risk_of_a_copper = 1e-13;
constexpr double no_better = 1e-15;
constexpr double endless = std::numeric_limits<double>::infinity();

/// The risk that a unit of money or weight is taken to be worth. It grows while the best path needs too much.
class Rate {
 public:
  explicit Rate(Amount limit) : value_(0.02 / static_cast<double>(limit + 1)) {}

  double value() const { return value_; }
  void correct(bool is_over) {
    if (was_over_ == !is_over) step_ = std::sqrt(step_);
    was_over_ = is_over;
    value_ = is_over ? value_ * step_ : value_ / step_;
  }

 private:
  double value_;
  double step_ = 4;
  std::optional<bool> was_over_;
};

struct PartialKit {
  std::uint32_t node = 0;
  /// Its place in the layer before.
  std::uint32_t parent = 0;
  bool wears = false;
  Amount price = 0;
  Amount weight = 0;
  double risk = 0;
  /// No kit that it leads to has less risk.
  double bound = 0;
};

class KitSearch {
 public:
  explicit KitSearch(const KitProblem& problem)
      : problem_(problem), graph_(problem), ahead_(graph_.nodes.size()) {}

  FoundKit run() {
    find_rates();
    follow_partial_kits();
    return {std::move(best_), graph_.is_whole && lowest_dropped_ >= best_risk_ - no_better};
  }

 private:
  const KitPiece& piece_of(std::size_t layer) const { return problem_.pieces[graph_.order[layer]]; }
  double worth(Amount price, Amount weight) const {
    return rates_[0] * static_cast<double>(price) + rates_[1] * static_cast<double>(weight);
  }

  double toll(std::size_t layer) const {
    const KitPiece& piece = piece_of(layer);
    return risk_of_a_copper * static_cast<double>(piece.price) + worth(piece.price, piece.weight);
  }

  double if_worn(const KitGraph::Node& node, double toll) const {
    return node.next[1] == KitGraph::nowhere ? endless : node.risk[1] + toll + ahead_[node.next[1]];
  }

  void look_ahead() {
    for (std::size_t layer = graph_.order.size(); layer-- > 0;) {
      const double price = toll(layer);
      for (std::size_t at = graph_.starts[layer]; at < graph_.starts[layer + 1]; ++at) {
        const KitGraph::Node& node = graph_.nodes[at];
        ahead_[at] = std::min(node.risk[0] + ahead_[node.next[0]], if_worn(node, price));
      }
    }
  }

  PartialKit extended(PartialKit kit, std::size_t layer, bool wears) const {
    const KitGraph::Node& node = graph_.nodes[kit.node];
    kit.wears = wears;
    kit.node = node.next[wears ? 1 : 0];
    kit.risk += node.risk[wears ? 1 : 0];
    if (wears) {
      kit.price += piece_of(layer).price;
      kit.weight += piece_of(layer).weight;
      kit.risk += risk_of_a_copper * static_cast<double>(piece_of(layer).price);
    }
    kit.bound = kit.risk + ahead_[kit.node] - worth(problem_.money - kit.price, problem_.weight - kit.weight);
    return kit;
  }

  bool is_within_limits(const PartialKit& kit) const {
    return kit.price <= problem_.money && kit.weight <= problem_.weight;
  }

  /// The best path at the present rates, which is kept if it is within the limits.
  PartialKit cheapest_path() {
    PartialKit kit;
    std::vector<std::size_t> worn;
    for (std::size_t layer = 0; layer < graph_.order.size(); ++layer) {
      const KitGraph::Node& node = graph_.nodes[kit.node];
      kit = extended(kit, layer, if_worn(node, toll(layer)) < node.risk[0] + ahead_[node.next[0]]);
      if (kit.wears) worn.push_back(graph_.order[layer]);
    }
    if (is_within_limits(kit) && kit.risk < best_risk_) {
      best_risk_ = kit.risk;
      best_ = std::move(worn);
    }
    return kit;
  }

  void find_rates() {
    Rate money(problem_.money), weight(problem_.weight);
    std::pair tightest(-endless, rates_);
    for (int round = 0; round < pricing_rounds; ++round) {
      rates_ = {money.value(), weight.value()};
      look_ahead();
      tightest = std::max(tightest, std::pair(ahead_[0] - worth(problem_.money, problem_.weight), rates_));
      const PartialKit kit = cheapest_path();
      money.correct(kit.price > problem_.money);
      weight.correct(kit.weight > problem_.weight);
    }
    rates_ = tightest.second;
    look_ahead();
  }

  /// Drops each kit that another at its node matches in risk, price and weight, and then those past the beam.
  void thin_out(std::vector<PartialKit>& kits) {
    std::ranges::sort(kits, {}, [](const PartialKit& kit) {
      return std::tie(kit.node, kit.risk, kit.price, kit.weight, kit.parent, kit.wears);
    });
    std::vector<PartialKit> kept;
    std::ptrdiff_t first_of_node = 0;
    for (const PartialKit& kit : kits) {
      if (!kept.empty() && kept.back().node != kit.node) first_of_node = std::ssize(kept);
      const auto is_as_good = [&](const PartialKit& other) {
        return other.price <= kit.price && other.weight <= kit.weight;
      };
      if (std::none_of(kept.rbegin(), kept.rend() - first_of_node, is_as_good)) kept.push_back(kit);
    }
    if (kept.size() > beam_width) {
      std::ranges::sort(kept, {},
                        [](const PartialKit& kit) { return std::tie(kit.bound, kit.parent, kit.wears); });
      lowest_dropped_ = std::min(lowest_dropped_, kept[beam_width].bound);
      kept.resize(beam_width);
    }
    kits = std::move(kept);
  }

  void follow_partial_kits() {
    std::vector<std::vector<PartialKit>> layers{{PartialKit{}}};
    for (std::size_t layer = 0; layer < graph_.order.size(); ++layer) {
      std::vector<PartialKit> next;
      for (std::uint32_t at = 0; at < layers.back().size(); ++at) {
        for (const bool wears : {false, true}) {
          if (graph_.nodes[layers.back()[at].node].next[wears ? 1 : 0] == KitGraph::nowhere) continue;
          PartialKit kit = extended(layers.back()[at], layer, wears);
          kit.parent = at;
          if (is_within_limits(kit) && kit.bound < best_risk_ - no_better) next.push_back(kit);
        }
      }
      thin_out(next);
      layers.push_back(std::move(next));
    }
    const auto found = std::ranges::min_element(layers.back(), {}, &PartialKit::risk);
    if (found == layers.back().end() || found->risk >= best_risk_) return;
    best_risk_ = found->risk;
    best_.clear();
    const PartialKit* kit = &*found;
    for (std::size_t layer = graph_.order.size(); layer-- > 0; kit = &layers[layer][kit->parent]) {
      if (kit->wears) best_.push_back(graph_.order[layer]);
    }
  }

  const KitProblem& problem_;
  const KitGraph graph_;
  /// For each node, the least risk from there to the end, with money and weight at `rates_`.
  std::vector<double> ahead_;
  std::array<double, 2> rates_{};
  std::vector<std::size_t> best_;
  double best_risk_ = endless;
  double lowest_dropped_ = endless;
};

}  // namespace

FoundKit search_kit(const KitProblem& problem) { return KitSearch(problem).run(); }

}  // namespace muster::swords
