// LZSS whose literals and lengths have adaptive Huffman codes.
#include <array>

#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"

namespace muster::arena {
namespace {

/// From the top of each byte down. Past the end, they are zero.
class Bits {
 public:
  explicit Bits(std::string_view bytes) : bytes_(bytes) {}

  unsigned take(unsigned count) {
    unsigned value = 0;
    for (; count > 0; --count) {
      if (left_ == 0) {
        byte_ = bytes_.u8();
        left_ = 8;
      }
      value = value * 2 + ((byte_ >> --left_) & 1);
    }
    return value;
  }

 private:
  ByteReader bytes_;
  unsigned byte_ = 0;
  unsigned left_ = 0;
};

/// Slots in order of weight. Each holds a symbol, or the lower slot of a pair of children.
class CodeTree {
 public:
  CodeTree() {
    for (unsigned slot = 0; slot < symbols; ++slot) place(slot, {1, first_symbol + slot});
    for (unsigned slot = symbols, pair = 0; slot <= root; ++slot, pair += 2)
      place(slot, {slots_[pair].weight + slots_[pair + 1].weight, pair});
  }

  /// Here LZHUF would rebuild its tree, which no image the size of a portrait needs.
  bool is_full() const { return slots_[root].weight >= 0x8000; }

  unsigned read_symbol(Bits& bits) {
    unsigned slot = root;
    while (slots_[slot].content < first_symbol) slot = slots_[slot].content + bits.take(1);
    const unsigned symbol = slots_[slot].content - first_symbol;
    while (slot != root) slot = parents_[raise(slot) / 2];
    ++slots_[root].weight;
    return symbol;
  }

 private:
  static constexpr unsigned symbols = 314;
  static constexpr unsigned root = 2 * symbols - 2;
  static constexpr unsigned first_symbol = root + 1;

  struct Slot {
    unsigned weight = 0;
    unsigned content = 0;
  };

  void place(unsigned slot, Slot value) {
    slots_[slot] = value;
    if (value.content < first_symbol) parents_[value.content / 2] = slot;
  }

  /// Adds to a slot's weight, and gives the slot that it moves to.
  unsigned raise(unsigned slot) {
    const Slot raised{slots_[slot].weight + 1, slots_[slot].content};
    unsigned last = slot;
    while (last + 1 < root && slots_[last + 1].weight < raised.weight) ++last;
    place(slot, slots_[last]);
    place(last, raised);
    return last;
  }

  std::array<Slot, root + 1> slots_{};
  /// The slot that holds each pair.
  std::array<unsigned, symbols - 1> parents_{};
};

std::size_t read_distance(Bits& bits) {
  struct Band {
    unsigned first_byte;
    unsigned first_high;
  };
  // In each band the high part has one more bit, so one more bit follows the byte.
  constexpr std::array<Band, 6> bands{{{0, 0}, {32, 1}, {80, 4}, {144, 12}, {192, 24}, {240, 48}}};
  const unsigned byte = bits.take(8);
  unsigned extra = 1;
  while (extra < bands.size() && byte >= bands[extra].first_byte) ++extra;
  const Band band = bands[extra - 1];
  const unsigned high = band.first_high + ((byte - band.first_byte) >> (6 - extra));
  return high * 64 + ((byte << extra | bits.take(extra)) & 63) + 1;
}

}  // namespace

Result<std::string> expand_lzhuf(std::string_view bits, std::size_t size) {
  Bits stream(bits);
  CodeTree tree;
  std::string output;
  while (output.size() < size) {
    if (tree.is_full()) return unreadable("", "it has far more data than a portrait.");
    const unsigned symbol = tree.read_symbol(stream);
    if (symbol < 256) {
      output += static_cast<char>(symbol);
    } else {
      copy_back(output, read_distance(stream), symbol - 253);
    }
  }
  output.resize(size);
  return output;
}

}  // namespace muster::arena
