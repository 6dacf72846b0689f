#pragma once

#include <list>
#include <memory>

#include "core/json.hpp"

namespace muster {

class Character;

/// One version of a character, which the engine holds so that a request can name it instead of sending it.
struct Held {
  /// The caller's own number, which therefore means nothing else after a restart of the engine.
  Amount handle = 0;
  std::shared_ptr<const Character> character;
  /// What its fields come from: the same, unless it was edited in planning mode.
  std::shared_ptr<const Character> form;
  /// The rules that were given in place of its own, or null.
  Json rules;
  /// What the caller has been told of it.
  Json shown;
};

/// The held characters of one game. Past the limit the least recently used goes, so a caller that forgets to
/// release one costs no memory for long, and every caller must be ready to send its file again.
class Handles {
 public:
  static constexpr std::size_t limit = 16;

  /// Null if it is not held.
  const Held* find(Amount handle);
  void hold(Held held);
  void release(Amount handle);

 private:
  /// The most recently used first.
  std::list<Held> held_;
};

}  // namespace muster
