#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include "core/party/seat.hpp"

namespace muster::server {

template <class... Values>
SQLite::Statement statement(const SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement prepared(database, sql);
  if constexpr (sizeof...(values) > 0) SQLite::bind(prepared, values...);
  return prepared;
}

/// Runs a query that gives one number.
inline Amount number_from(SQLite::Statement query) {
  query.executeStep();
  return query.getColumn(0).getInt64();
}

inline std::vector<Amount> numbers_from(SQLite::Statement query) {
  std::vector<Amount> numbers;
  while (query.executeStep()) numbers.push_back(query.getColumn(0).getInt64());
  return numbers;
}

inline party::Lineage lineage_in(const SQLite::Column& column) {
  const Json json = party::kept_json(column.getString());
  Findings findings;
  return party::read_lineage(Reader(json, findings));
}

}  // namespace muster::server
