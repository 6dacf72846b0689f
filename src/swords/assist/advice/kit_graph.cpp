#include "swords/assist/advice/kit_graph.hpp"

#include <bit>
#include <map>
#include <numeric>

#include "swords/assist/advice/wearing.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t most_pieces = 320;
constexpr std::size_t most_nodes = 1'500'000;
constexpr std::size_t widest_layer = 40'000;

using Word = char16_t;
constexpr std::size_t word_bits = 16;

/// The distinct states of armour on one hit location, by number. 0 is that under the fixed pieces alone.
class Spot {
 public:
  Spot(const KitProblem& problem, Id<HitLocation> location, const Armour& fixed)
      : threats_(&problem.threats), location_(location) {
    Shell shell;
    add_armour(shell, fixed, location);
    number_of(shell);
  }

  Word with(Word state, const Armour& piece) {
    Shell shell = *shells_[state];
    add_armour(shell, piece, location_);
    return shells_.size() < UINT16_MAX ? number_of(shell) : state;
  }
  double risk(Word state) const { return risks_[state]; }
  std::size_t size() const { return shells_.size(); }

 private:
  Word number_of(const Shell& shell) {
    const auto [known, is_new] = numbers_.try_emplace(shell, static_cast<Word>(shells_.size()));
    if (is_new) {
      shells_.push_back(&known->first);
      risks_.push_back(threats_->share_of(location_, shell));
    }
    return known->second;
  }

  const Threats* threats_;
  Id<HitLocation> location_;
  std::map<Shell, Word> numbers_;
  std::vector<const Shell*> shells_;
  std::vector<double> risks_;
};

/// The nodes of one layer. A key has the state of each location that is not settled, whether a helmet is
/// worn, and a bit for each later piece that is ruled out.
class Frontier {
 public:
  struct Least {
    Amount price = 0;
    Amount weight = 0;
  };

  Frontier(std::size_t width, std::size_t room)
      : width_(width), slots_(std::bit_ceil(2 * room), KitGraph::nowhere) {
    keys_.reserve(room * width);
    least.reserve(room);
  }

  std::u16string_view key(std::size_t node) const {
    return std::u16string_view(keys_).substr(node * width_, width_);
  }

  std::uint32_t reach(std::u16string_view wanted, Least by) {
    std::size_t slot = std::hash<std::u16string_view>()(wanted);
    for (;; ++slot) {
      std::uint32_t& node = slots_[slot & (slots_.size() - 1)];
      if (node == KitGraph::nowhere) {
        node = static_cast<std::uint32_t>(least.size());
        keys_.append(wanted);
        least.push_back(by);
        return node;
      }
      if (key(node) != wanted) continue;
      least[node] = {std::min(least[node].price, by.price), std::min(least[node].weight, by.weight)};
      return node;
    }
  }

  /// For each node, no way to it is cheaper or lighter than this.
  std::vector<Least> least;

 private:
  std::size_t width_;
  std::u16string keys_;
  std::vector<std::uint32_t> slots_;
};

/// Keeps few locations unsettled at a time: trunk, legs, arms, what hangs from the head onto those, and the
/// head.
std::vector<std::size_t> order_of(const KitProblem& problem) {
  constexpr std::array<std::string_view, 3> body_slots{"torso", "legs", "arms"};
  const auto part_of = [&](const Item& item) {
    return std::ranges::find(body_slots, item.slot) - body_slots.begin();
  };
  std::vector<bool> on_body(problem.tables.hit_locations.size());
  for (const KitPiece& piece : problem.pieces) {
    for (const Coverage& part : piece.item->coverage)
      on_body[part.location.index] =
          on_body[part.location.index] || part_of(*piece.item) < std::ssize(body_slots);
  }
  const auto rank = [&](std::size_t at) {
    const Item& item = *problem.pieces[at].item;
    const bool hangs = std::ranges::any_of(
        item.coverage, [&](const Coverage& part) { return on_body[part.location.index]; });
    return std::tuple(is_visor(item), part_of(item), !hangs,
                      std::ranges::min(item.coverage, {}, &Coverage::location).location.index,
                      has_quality(item, "Hard"), at);
  };
  std::vector<std::size_t> order(problem.pieces.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, rank);
  return order;
}

/// Of too many pieces, those that are owned, and then those that do most alone for what they cost and weigh.
void keep_the_likeliest(const KitProblem& problem, std::vector<std::size_t>& order) {
  std::vector<std::pair<double, std::size_t>> worth;
  for (const std::size_t at : order) {
    const KitPiece& piece = problem.pieces[at];
    const Armour alone(problem.tables, std::array{Worn{.item = piece.item}});
    double gain = 0;
    for (const Coverage& part : piece.item->coverage) {
      Shell shell;
      gain += problem.threats.share_of(part.location, shell);
      add_armour(shell, alone, part.location);
      gain -= problem.threats.share_of(part.location, shell);
    }
    const auto part_of = [](Amount used, Amount all) {
      return static_cast<double>(used) / static_cast<double>(all + 1);
    };
    worth.emplace_back(piece.entry ? -1e9
                                   : -gain / (0.1 + part_of(piece.price, problem.money) +
                                              part_of(piece.weight, problem.weight)),
                       at);
  }
  std::ranges::sort(worth);
  std::vector<bool> kept(problem.pieces.size());
  for (std::size_t place = 0; place < most_pieces; ++place) kept[worth[place].second] = true;
  std::erase_if(order, [&](std::size_t at) { return !kept[at]; });
}

class GraphBuilder {
 public:
  GraphBuilder(const KitProblem& problem, KitGraph& graph)
      : problem_(problem),
        graph_(graph),
        helmet_at_(problem.tables.hit_locations.size()),
        width_(helmet_at_ + 1 + (graph.order.size() + word_bits - 1) / word_bits),
        last_layers_(helmet_at_) {
    const Armour fixed(problem.tables, problem.fixed);
    spots_.reserve(helmet_at_);
    for (std::size_t at = 0; at < helmet_at_; ++at) spots_.emplace_back(problem, Id<HitLocation>{at}, fixed);
    for (std::size_t layer = 0; layer < graph.order.size(); ++layer) {
      for (const Coverage& part : item_of(layer).coverage) last_layers_[part.location.index] = layer;
    }
  }

  void build() {
    std::u16string key(width_, 0);
    key[helmet_at_] =
        std::ranges::any_of(problem_.fixed, [](const Worn& piece) { return is_helmet(*piece.item); }) ? 1 : 0;
    Frontier frontier(width_, 1);
    frontier.reach(key, {});
    for (std::size_t layer = 0; layer < graph_.order.size(); ++layer) frontier = advance(frontier, layer);
    graph_.starts.push_back(static_cast<std::uint32_t>(graph_.nodes.size()));
    graph_.nodes.emplace_back();
  }

 private:
  /// One location under the layer's piece, with each state's successor once it is known.
  struct Covered {
    std::size_t spot = 0;
    std::vector<std::optional<Word>> after;
  };

  const Item& item_of(std::size_t layer) const { return *problem_.pieces[graph_.order[layer]].item; }
  std::size_t word_of(std::size_t layer) const { return helmet_at_ + 1 + layer / word_bits; }
  static Word bit_of(std::size_t layer) { return static_cast<Word>(1U << (layer % word_bits)); }

  /// What wearing the layer's piece adds to a key, but for its armour.
  std::u16string marks_of(std::size_t layer) const {
    std::u16string marks(width_, 0);
    marks[helmet_at_] = is_helmet(item_of(layer)) ? 1 : 0;
    for (std::size_t later = layer + 1; later < graph_.order.size(); ++later) {
      if (!can_wear_together(item_of(layer), item_of(later))) marks[word_of(later)] |= bit_of(later);
    }
    return marks;
  }

  /// Whether the piece is of any use there.
  bool put_on(std::u16string& key, std::vector<Covered>& covered, const Armour& alone) {
    bool changes = false;
    for (auto& [spot, after] : covered) {
      std::optional<Word>& next = after[key[spot]];
      if (!next) next = spots_[spot].with(key[spot], alone);
      changes = changes || *next != key[spot];
      key[spot] = *next;
    }
    return changes;
  }

  double settle(std::u16string& key, std::span<const Covered> covered, std::size_t layer) const {
    double risk = 0;
    for (const Covered& part : covered) {
      if (last_layers_[part.spot] == layer) risk += spots_[part.spot].risk(std::exchange(key[part.spot], 0));
    }
    key[word_of(layer)] &= static_cast<Word>(~bit_of(layer));
    if (layer + 1 == graph_.order.size()) key[helmet_at_] = 0;
    return risk;
  }

  Frontier advance(const Frontier& frontier, std::size_t layer) {
    const KitPiece& piece = problem_.pieces[graph_.order[layer]];
    const Armour alone(problem_.tables, std::array{Worn{.item = piece.item}});
    const std::u16string marks = marks_of(layer);
    std::vector<Covered> covered;
    for (const Coverage& part : piece.item->coverage) {
      if (problem_.threats.reaches(part.location))
        covered.push_back(
            {part.location.index, std::vector<std::optional<Word>>(spots_[part.location.index].size())});
    }
    const std::size_t count = frontier.least.size();
    graph_.starts.push_back(static_cast<std::uint32_t>(graph_.nodes.size()));
    const auto next_start = static_cast<std::uint32_t>(graph_.nodes.size() + count);
    // Each later layer may be as wide as this one.
    const std::size_t room = std::min(widest_layer, (most_nodes - std::min(most_nodes, graph_.nodes.size())) /
                                                        (graph_.order.size() - layer) * 8);
    Frontier next(width_, 2 * count);
    std::u16string key;
    for (std::size_t at = 0; at < count; ++at) {
      KitGraph::Node& node = graph_.nodes.emplace_back();
      key = frontier.key(at);
      const bool may_wear =
          (key[word_of(layer)] & bit_of(layer)) == 0 && (key[helmet_at_] != 0 || !is_visor(*piece.item));
      node.risk[0] = settle(key, covered, layer);
      node.next[0] = next_start + next.reach(key, frontier.least[at]);

      const Frontier::Least least{frontier.least[at].price + piece.price,
                                  frontier.least[at].weight + piece.weight};
      if (!may_wear || least.price > problem_.money || least.weight > problem_.weight) continue;
      key = frontier.key(at);
      if (!put_on(key, covered, alone) && !is_helmet(*piece.item)) continue;
      if (next.least.size() >= room) {
        graph_.is_whole = false;
        continue;
      }
      for (std::size_t word = helmet_at_; word < width_; ++word) key[word] |= marks[word];
      node.risk[1] = settle(key, covered, layer);
      node.next[1] = next_start + next.reach(key, least);
    }
    return next;
  }

  const KitProblem& problem_;
  KitGraph& graph_;
  /// A key's first word after those of the locations.
  std::size_t helmet_at_;
  std::size_t width_;
  std::vector<std::size_t> last_layers_;
  std::vector<Spot> spots_;
};

}  // namespace

KitGraph::KitGraph(const KitProblem& problem)
    : order(order_of(problem)), is_whole(order.size() <= most_pieces) {
  if (!is_whole) keep_the_likeliest(problem, order);
  GraphBuilder(problem, *this).build();
}

}  // namespace muster::swords
