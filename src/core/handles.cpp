#include "core/handles.hpp"

#include <algorithm>

namespace muster {

const Held* Handles::find(Amount handle) {
  const auto found = std::ranges::find(held_, handle, &Held::handle);
  if (found == held_.end()) return nullptr;
  held_.splice(held_.begin(), held_, found);
  return &held_.front();
}

void Handles::hold(Held held) {
  release(held.handle);
  if (held_.size() == limit) held_.pop_back();
  held_.push_front(std::move(held));
}

void Handles::release(Amount handle) {
  held_.remove_if([&](const Held& held) { return held.handle == handle; });
}

}  // namespace muster
