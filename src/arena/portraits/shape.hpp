#pragma once

#include <cstdint>
#include <initializer_list>

// The vocabulary of the drawings in art/. The canvas runs from x = -90 to 90 and y = 8 to 224. A head's crown
// is at y = 38, its eyes at 98 and its chin at 160, and the light comes from the left. Paths are SVG path
// data, with only M, L, Q and C, each letter written out.
namespace muster::arena::art {

/// What a shape is made of. Each sitter has a colour for each.
enum Material : std::uint8_t {
  skin,
  lip,
  hair,
  iris,
  sclera,
  dye,
  cloth,
  sky,
  gold,
  steel,
  leather,
  fur,
  bone,
  ink,
  white,
  material_count
};

enum Tone : std::uint8_t { light, base, shade, deep };

/// Back to front. The first shape in `head` clips `blush` and `marks`, and the first in `eyes` clips `gaze`.
enum class Layer : std::uint8_t {
  scenery,
  behind,
  body,
  dress,
  ears,
  head,
  blush,
  marks,
  beard,
  eyes,
  gaze,
  features,
  locks,
  hat
};

struct Shape {
  enum class Kind : std::uint8_t { layer, solid, wash, line, brush, beads };
  enum class Symmetry : std::uint8_t { none, twin, whole };

  const char* path = "";
  Kind kind = Kind::layer;
  Layer layer = Layer::scenery;
  Material material = ink;
  Tone tone = base;
  std::uint8_t percent = 100;
  /// In tenths.
  std::uint8_t width = 0;
  std::uint8_t gap = 0;
  Symmetry symmetry = Symmetry::none;
  std::uint8_t copies = 1;
  std::int8_t step_x = 0;
  std::int8_t step_y = 0;

  template <typename Value>
  constexpr Shape with(Value Shape::* member, Value value) const {
    Shape changed = *this;
    changed.*member = value;
    return changed;
  }

  /// Drawn again in the mirror, as eyes are.
  constexpr Shape twin() const { return with(&Shape::symmetry, Symmetry::twin); }
  /// The path is the right half of one outline, as a head's is.
  constexpr Shape whole() const { return with(&Shape::symmetry, Symmetry::whole); }
  constexpr Shape faint(std::uint8_t opacity) const { return with(&Shape::percent, opacity); }
  /// Repeated in a row, as the links of a braid are.
  constexpr Shape times(std::uint8_t count, std::int8_t x, std::int8_t y) const {
    return with(&Shape::copies, count).with(&Shape::step_x, x).with(&Shape::step_y, y);
  }
};

/// Shapes in the order of painting, each run of them led by `on()`.
using Part = std::initializer_list<Shape>;

constexpr Shape on(Layer layer) { return {.layer = layer}; }

/// Lit from the left, and outlined.
constexpr Shape solid(Material material, const char* path) {
  return {.path = path, .kind = Shape::Kind::solid, .material = material};
}

/// One flat colour.
constexpr Shape wash(Material material, Tone tone, const char* path) {
  return {.path = path, .kind = Shape::Kind::wash, .material = material, .tone = tone};
}

/// Of even width, with round ends. A lone M is a dot.
constexpr Shape line(Material material, Tone tone, std::uint8_t width, const char* path) {
  return {.path = path, .kind = Shape::Kind::line, .material = material, .tone = tone, .width = width};
}

/// Each Q or C is a stroke that swells in the middle and ends in points.
constexpr Shape brush(Material material, Tone tone, std::uint8_t width, const char* path) {
  return {.path = path, .kind = Shape::Kind::brush, .material = material, .tone = tone, .width = width};
}

/// Dots along the path, `gap` apart.
constexpr Shape beads(Material material, Tone tone, std::uint8_t width, std::uint8_t gap, const char* path) {
  return {.path = path,
          .kind = Shape::Kind::beads,
          .material = material,
          .tone = tone,
          .width = width,
          .gap = gap};
}

}  // namespace muster::arena::art
