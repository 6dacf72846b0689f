#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "swords/rulebook/tables.hpp"

namespace muster::swords {

/// Follows references from one row to others. A reference that leads nowhere is left out and handed to
/// `on_unknown`, since the rules and a character file each deal with that in their own way.
class Links {
 public:
  using OnUnknown = std::function<void(const Reader& place, const Unknown& unknown)>;

  explicit Links(OnUnknown on_unknown) : on_unknown_(std::move(on_unknown)) {}

  template <class Row>
  std::optional<Id<Row>> find(const Table<Row>& table, std::string_view typed, const Reader& place) const {
    const Ref<Row> ref = table.link(typed, place.findings());
    if (ref.unknown) on_unknown_(place, *ref.unknown);
    return ref.id;
  }

  template <class Row>
  std::vector<Id<Row>> list(const Table<Row>& table, const Reader& names) const {
    std::vector<Id<Row>> ids;
    for (const Reader& name : names.elements()) {
      if (const auto id = find(table, name.name(), name)) ids.push_back(*id);
    }
    return ids;
  }

  /// Reads {"id": quantity, ...}.
  template <class Row>
  std::vector<Rated<Row>> ratings(const Table<Row>& table, const Reader& object) const {
    std::vector<Rated<Row>> ratings;
    for (const auto& [key, value] : object.members()) {
      const auto id = find(table, key, value);
      if (!id) continue;
      if (std::ranges::count(ratings, *id, &Rated<Row>::id) > 0) value.fail("is given twice.");
      ratings.push_back({*id, value.quantity()});
    }
    return ratings;
  }

  void report(const Reader& place, const Unknown& unknown) const { on_unknown_(place, unknown); }

 private:
  OnUnknown on_unknown_;
};

}  // namespace muster::swords
