#include <bitset>

#include "arena/portraits/outline.hpp"
#include "arena/portraits/sitter.hpp"

namespace muster::arena::art {
namespace {

using Kind = Shape::Kind;

/// `pattern` with each % replaced by the next value. Nothing here needs escaping or number formats.
std::string fill_in(std::string_view pattern, std::initializer_list<std::string_view> values) {
  std::string text;
  const std::string_view* value = values.begin();
  for (const char c : pattern) {
    if (c == '%') {
      text += *value++;
    } else {
      text += c;
    }
  }
  return text;
}

std::vector<Outline> outlines(const Shape& shape) {
  Outline drawn(shape.path);
  if (shape.symmetry == Shape::Symmetry::whole) drawn = drawn.completed();
  if (shape.kind == Kind::brush) drawn = drawn.brushed(shape.width);
  std::vector<Outline> all;
  for (int copy = 0; copy < shape.copies; ++copy) {
    all.push_back(drawn.moved(copy * shape.step_x, copy * shape.step_y));
    if (shape.symmetry == Shape::Symmetry::twin) all.push_back(all.back().mirrored());
  }
  return all;
}

class Painter {
 public:
  Painter(const Sitter& sitter, std::string_view id) : sitter_(sitter), id_(id) {}

  std::string picture() {
    const std::string pose = fill_in("rotate(% 0 150)scale(% 1)", {std::to_string(sitter_.tilt), breadth()});
    const std::string scenery = layer(Layer::scenery);
    const std::string behind = layer(Layer::behind);
    const std::string body = layer(Layer::body) + layer(Layer::dress);
    const std::string face = head();
    return fill_in(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-90 8 180 216" width="180" height="216" role="img" )svg"
        R"svg(aria-label="Portrait"><defs>%</defs><g transform="scale(% 1)" stroke-linecap="round" )svg"
        R"svg(stroke-linejoin="round">%<g transform="%">%</g>%<g transform="%">%</g></g></svg>)svg",
        {definitions(), sitter_.flipped ? "-1" : "1", scenery, pose, behind, body, pose, face});
  }

 private:
  std::string breadth() const { return std::to_string(sitter_.breadth) + "e-2"; }

  std::string head() {
    // The features slide one way and the ears the other, which reads as a turn of the head.
    const std::string turn = decimal(sitter_.turn);
    return fill_in(
        R"svg(<g transform="translate(%)">%</g>%<g clip-path="url(#%head)"><g transform="translate(%)">)svg"
        R"svg(<g filter="url(#%soft)">%</g>%</g></g>%<g transform="translate(%)">%)svg"
        R"svg(<g clip-path="url(#%eyes)">%</g>%</g>%%)svg",
        {decimal(-sitter_.turn / 2), layer(Layer::ears), layer(Layer::head), id_, turn, id_,
         layer(Layer::blush), layer(Layer::marks), layer(Layer::beard), turn, layer(Layer::eyes), id_,
         layer(Layer::gaze), layer(Layer::features), layer(Layer::locks), layer(Layer::hat)});
  }

  std::vector<Shape> shapes(Layer wanted) const {
    std::vector<Shape> found;
    for (const Part& part : sitter_.parts) {
      Layer current = Layer::scenery;
      for (const Shape& shape : part) {
        if (shape.kind == Kind::layer) {
          current = shape.layer;
        } else if (current == wanted) {
          found.push_back(shape);
        }
      }
    }
    return found;
  }

  std::string layer(Layer wanted) {
    std::string markup;
    for (const Shape& shape : shapes(wanted)) markup += paths(shape, attributes(shape));
    return markup;
  }

  static std::string paths(const Shape& shape, std::string_view attributes) {
    const bool closed = shape.kind == Kind::solid && shape.symmetry == Shape::Symmetry::whole;
    std::string markup;
    for (const Outline& outline : outlines(shape)) {
      markup += fill_in(R"(<path d="%%"%/>)", {outline.path(), closed ? "Z" : "", attributes});
    }
    return markup;
  }

  std::string attributes(const Shape& shape) {
    const std::string colour = hex(shape.material, shape.tone);
    std::string text;
    if (shape.kind == Kind::solid) {
      lit_.set(shape.material);
      text = fill_in(R"svg( fill="url(#%%)" stroke="%" stroke-width=".8")svg",
                     {id_, std::to_string(shape.material), hex(shape.material, deep)});
    } else if (shape.kind == Kind::wash || shape.kind == Kind::brush) {
      text = fill_in(R"( fill="%")", {colour});
    } else {
      text = fill_in(R"( fill="none" stroke="%" stroke-width="%")", {colour, decimal(shape.width)});
    }
    if (shape.kind == Kind::beads) text += fill_in(R"( stroke-dasharray="0 %")", {decimal(shape.gap)});
    if (shape.percent < 100) text += fill_in(R"( opacity="%e-2")", {std::to_string(shape.percent)});
    return text;
  }

  /// Lights are warm and shadows cool, as a painter would mix them.
  std::string hex(Material material, Tone tone) const {
    const Colour own = sitter_.colours[material];
    const std::array tones{mix(own, 0xFFF4DC, 26), own, mix(own, 0x3A1428, 30), mix(own, 0x1A0812, 66)};
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[tones[tone] >> shift & 15];
    return text;
  }

  std::string definitions() const {
    std::string markup = fill_in(
        R"(<filter id="%soft"><feGaussianBlur stdDeviation="3"/></filter><clipPath id="%head">%</clipPath>)"
        R"(<clipPath id="%eyes">%</clipPath>)",
        {id_, id_, paths(shapes(Layer::head).front(), ""), id_, paths(shapes(Layer::eyes).front(), "")});
    for (int index = 0; index < material_count; ++index) {
      if (!lit_[index]) continue;
      const auto material = static_cast<Material>(index);
      markup += fill_in(
          R"(<linearGradient id="%%" gradientUnits="userSpaceOnUse" x1="-90" y1="70" x2="70" y2="110">)"
          R"(<stop stop-color="%"/><stop offset=".5" stop-color="%"/><stop offset="1" stop-color="%"/>)"
          "</linearGradient>",
          {id_, std::to_string(index), hex(material, light), hex(material, base), hex(material, shade)});
    }
    return markup;
  }

  const Sitter& sitter_;
  std::string_view id_;
  /// The materials that need a gradient.
  std::bitset<material_count> lit_;
};

}  // namespace

std::string paint(const Sitter& sitter, const std::string& id) { return Painter(sitter, id).picture(); }

}  // namespace muster::arena::art
