#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::arena::art {

/// A length in tenths, as SVG writes it. Whole numbers keep a drawing the same on every platform.
std::string decimal(int tenths);

/// A path that can be mirrored, moved and turned into brush strokes.
class Outline {
 public:
  explicit Outline(std::string_view path);

  Outline mirrored() const;
  Outline moved(int x, int y) const;
  /// This half, then back along its mirror image.
  Outline completed() const;
  /// A pointed shape around each curve, `width` tenths across at its widest.
  Outline brushed(int width) const;

  std::string path() const;

 private:
  struct Point {
    /// The command that takes this point, or a space for a command's later points.
    char command;
    int x;
    int y;
  };

  Outline() = default;

  std::vector<Point> points_;
};

}  // namespace muster::arena::art
