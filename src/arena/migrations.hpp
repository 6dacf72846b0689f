#pragma once

#include "core/migration.hpp"

namespace muster::arena {

/// Brings a character file to today's format, one numbered step at a time.
inline Migrating migrated(const Json& file) {
  Migrating migrating(file);
  if (migrating.is_before(2)) {
    migrating.free_key("id", is_no_id);
    migrating.free_key("recorded", is_words);
    migrating.free_key("found", is_words_or_named_words);
  }
  return migrating;
}

}  // namespace muster::arena
