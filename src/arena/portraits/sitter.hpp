#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "arena/portraits/shape.hpp"

namespace muster::arena::art {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// `percent` of the way from one colour to another.
constexpr Colour mix(Colour from, Colour to, Colour percent) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    mixed |= ((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100 << shift;
  }
  return mixed;
}

/// All that makes one portrait.
struct Sitter {
  std::vector<Part> parts;
  std::array<Colour, material_count> colours{};
  /// How far the face turns aside, in tenths.
  int turn = 0;
  /// How far the head leans, in degrees.
  int tilt = 0;
  /// The head's width, in percent.
  int breadth = 100;
  bool flipped = false;
};

inline constexpr int race_count = 8;
inline constexpr int face_count = 10;

Sitter cast_sitter(int race_id, bool female, int face);

/// `id` starts each id in the drawing, so that different portraits can share a page.
std::string paint(const Sitter& sitter, const std::string& id);

}  // namespace muster::arena::art
