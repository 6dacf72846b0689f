#pragma once

#include "core/fields.hpp"
#include "swords/sections/build.hpp"

// Each section of the spec has a file here, with up to three jobs: `tally` its budget, `check` it into the
// report, and `add` its fields. These are the few things that they share.
namespace muster::swords {

/// Reports a choice that names nothing. True when it did.
template <class Row>
bool report_unknown(Report& report, std::string_view section, std::string_view field,
                    const Ref<Row>& choice) {
  if (choice.unknown)
    report.error(section, choice.unknown->code(), std::string(field), choice.unknown->message);
  return choice.unknown.has_value();
}

/// The same for an entry of a list.
template <class Row>
bool report_unknown(Report& report, std::string_view section, std::string_view list, std::size_t index,
                    const Ref<Row>& choice) {
  return choice.unknown && report_unknown(report, section, say("{}[{}]", list, index), choice);
}

inline void report_strays(const Build& build, Report& report, std::string_view section,
                          std::string_view map) {
  for (const Stray& stray : build.choices.strays) {
    if (stray.map == map)
      report.error(section, stray.key.code(), say("{}.{}", map, stray.key.typed), stray.key.message);
  }
}

template <class Row>
std::string_view chosen_id(const Table<Row>& table, const Ref<Row>& choice) {
  return choice ? std::string_view(table[*choice].id) : std::string_view();
}

/// The highest value from `low` to `high` that costs no more than `points`, or `low`. `cost` never falls.
template <class Cost>
Amount highest_affordable(Amount low, Amount high, Amount points, Cost cost) {
  while (low < high) {
    const Amount middle = low + (high - low + 1) / 2;
    if (cost(middle) <= points)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

}  // namespace muster::swords
