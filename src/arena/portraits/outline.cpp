#include "arena/portraits/outline.hpp"

#include <cmath>
#include <cstdlib>

namespace muster::arena::art {
namespace {

/// Takes a number with at most one decimal from the front of `text`, and the space after it.
int take_tenths(std::string_view& text) {
  const auto take = [&](char wanted) {
    const bool found = text.starts_with(wanted);
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto take_digits = [&] {
    int value = 0;
    for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1)) {
      value = value * 10 + text[0] - '0';
    }
    return value;
  };
  const int sign = take('-') ? -1 : 1;
  int tenths = take_digits() * 10;
  if (take('.')) tenths += take_digits();
  take(' ');
  return sign * tenths;
}

}  // namespace

std::string decimal(int tenths) {
  std::string text = tenths < 0 ? "-" : "";
  text += std::to_string(std::abs(tenths) / 10);
  if (tenths % 10 != 0) text += {'.', static_cast<char>('0' + std::abs(tenths) % 10)};
  return text;
}

Outline::Outline(std::string_view path) {
  while (!path.empty()) {
    const char command = path[0] >= 'A' ? path[0] : ' ';
    if (command != ' ') path.remove_prefix(1);
    const int x = take_tenths(path);
    points_.push_back({command, x, take_tenths(path)});
  }
}

Outline Outline::mirrored() const {
  Outline result = *this;
  for (Point& point : result.points_) point.x = -point.x;
  return result;
}

Outline Outline::moved(int x, int y) const {
  Outline result = *this;
  for (Point& point : result.points_) point = {point.command, point.x + x * 10, point.y + y * 10};
  return result;
}

Outline Outline::completed() const {
  Outline result = *this;
  result.points_.push_back({'L', -points_.back().x, points_.back().y});
  for (std::size_t end = points_.size() - 1; end > 0;) {
    std::size_t start = end;
    while (points_[start].command == ' ') --start;
    for (char command = points_[start].command; end >= start; --end, command = ' ') {
      result.points_.push_back({command, -points_[end - 1].x, points_[end - 1].y});
    }
  }
  return result;
}

Outline Outline::brushed(int width) const {
  Outline result;
  for (std::size_t first = 1; first < points_.size(); ++first) {
    const char command = points_[first].command;
    if (command != 'Q' && command != 'C') continue;
    const std::size_t last = command == 'Q' ? first : first + 1;
    const Point from = points_[first - 1];
    const Point to = points_[last + 1];
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    // A curve's middle moves half as far as one control point, and three quarters as far as two.
    const int reach = static_cast<int>(std::sqrt(across * across + down * down) * (command == 'Q' ? 1 : 1.5));
    const auto push = [&](char letter, std::size_t control, int side) {
      result.points_.push_back({letter, points_[control].x + side * width * down / reach,
                                points_[control].y - side * width * across / reach});
    };
    result.points_.push_back({'M', from.x, from.y});
    push(command, first, 1);
    if (last != first) push(' ', last, 1);
    result.points_.push_back({' ', to.x, to.y});
    push(command, last, -1);
    if (last != first) push(' ', first, -1);
    result.points_.push_back({' ', from.x, from.y});
  }
  return result;
}

std::string Outline::path() const {
  std::string text;
  for (std::size_t at = 0; at < points_.size(); ++at) {
    const Point& point = points_[at];
    text += point.command + decimal(point.x) + ' ' + decimal(point.y);
    const bool is_dot = point.command == 'M' && (at + 1 == points_.size() || points_[at + 1].command == 'M');
    if (is_dot) text += "h0";
  }
  return text;
}

}  // namespace muster::arena::art
