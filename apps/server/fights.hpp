#pragma once

#include <SQLiteCpp/Database.h>

#include "core/party/scene.hpp"

namespace muster::server {

struct KeptEncounter {
  std::string id;
  party::Lineage lineage;
  /// Empty for one that was deleted, which the GM's other devices must still hear of.
  std::string file;
};

/// The GM's encounters, and what the seats see of them. Each call may throw SQLite::Exception.
class Fights {
 public:
  explicit Fights(const SQLite::Database& database) : database_(database) {}

  /// For the GM: each one's `number`, `id` and `lineage`, and whether it is `gone`.
  Json encounters(Amount table_id) const;
  /// For the GM: one's `lineage` and `encounter`.
  std::optional<std::string> encounter_text(Amount table_id, Amount number) const;
  party::Lineage lineage_of(Amount table_id, const std::string& id) const;
  bool has_room_for(Amount table_id, const KeptEncounter& encounter) const;

  /// Keeps it, with its lines of the log. A scene that shows no fight ends only one that this encounter
  /// began.
  void save(Amount table_id, const KeptEncounter& encounter, const party::Scene& scene);
  void add_roll(Amount table_id, const party::Scene::Roll& roll);

  /// For everyone: the `fight` that is on, and the latest `rolls`, where there are any.
  Json shown(Amount table_id) const;

 private:
  void keep_rolls(Amount table_id, const std::string& encounter, std::span<const party::Scene::Roll> rolls);

  const SQLite::Database& database_;
};

}  // namespace muster::server
