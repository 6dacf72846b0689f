#pragma once

#include "swords/fields/table.hpp"

// The table of fields, in parts.
namespace muster::swords {

/// From the name to the skills.
std::vector<Field> body_rows();
/// Class, wealth and possessions.
std::vector<Field> means_rows();
/// The school with what it teaches, and arts.
std::vector<Field> training_rows();

/// The history and the condition.
std::vector<Field> play_rows();

/// For the identity of a list's entry: its text under that key, or the entry itself where that is bare text.
std::string words_at(const Json& entry, std::string_view key);

/// A list whose entries are each read and written alone.
template <auto Entries, auto ReadEntry, auto WriteEntry>
Field entries_field(FieldSpec spec, void (*list_entries)(const Build&, Ledger&),
                    Result<Counter> (*counter)(const Build&, FieldName)) {
  return {std::move(spec),
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (Reader& entry : value.elements())
              (choices.*Entries).push_back(ReadEntry(entry, *rules.tables));
          },
          [](const Choices& choices, const Rulebook& rules) {
            return json_list(choices.*Entries,
                             [&](const auto& entry) { return WriteEntry(entry, *rules.tables); });
          },
          list_entries, counter};
}

}  // namespace muster::swords
