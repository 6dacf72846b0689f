#pragma once

#include "swords/rulebook/links.hpp"

// What the files that each read a group of tables share.
namespace muster::swords {

struct TableReading {
  Tables& tables;
  Reader root;
  const Links& links;

  /// Reads a table whose rows no earlier table refers to.
  template <class Row, class ReadRow>
  void read(Table<Row>& table, std::string_view key, ReadRow read_row) {
    const Reader rows = root[key];
    table.declare_rows(rows);
    table.read_rows(rows, read_row);
  }
};

/// A list of whole numbers from `lowest` up.
std::vector<Amount> read_amounts(const Reader& list, Amount lowest = 0);

/// Reports a list with fewer entries than `needed`, which are "one for each ...".
void require_length(const Reader& list, Amount needed, std::string_view each);

Modifiers read_modifiers(const Reader& object, const TableReading& reading);
std::vector<Effect> read_effects(const Reader& list, const TableReading& reading);

// In this order, each refers only to what came before.
void read_campaign_tables(TableReading& reading);
void read_skill_tables(TableReading& reading);
void read_perk_tables(TableReading& reading);
void read_origin_tables(TableReading& reading);
void read_school_tables(TableReading& reading);
void read_casting_tables(TableReading& reading);

}  // namespace muster::swords
