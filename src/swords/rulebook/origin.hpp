#pragma once

#include <string>

namespace muster::swords {

/// Who last had a say in a row of the tables.
struct RowOrigin {
  enum class From { book, pack, house };

  From from = From::book;
  /// Whether they added the row, or only changed it.
  bool added = false;
  /// The pack's name.
  std::string pack;
};

/// "house rule", "Everyday gear pack", or nothing for the book.
inline std::string origin_text(const RowOrigin& origin) {
  if (origin.from == RowOrigin::From::pack) return origin.pack + " pack";
  return origin.from == RowOrigin::From::house ? "house rule" : "";
}

}  // namespace muster::swords
