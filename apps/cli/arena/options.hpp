#pragma once

#include "arena/rulebook.hpp"
#include "cli/command.hpp"

// The options that Arena's commands share, and what they turn into.
namespace muster::cli {

/// The built-in tables, read once.
const arena::Rulebook& arena_rules();

/// An option's text, which must be UTF-8 and no longer than a name.
std::optional<std::string> name_argument(const Arguments& arguments, const std::string& option);

template <class Row>
std::optional<Id<Row>> row_argument(const Arguments& arguments, const std::string& option,
                                    const Table<Row>& table) {
  const std::optional<std::string> typed = name_argument(arguments, option);
  if (!typed) return std::nullopt;
  if (const std::optional<Id<Row>> id = table.find(*typed)) return id;
  throw CommandError(option + ": " + table.unknown(*typed).message);
}

Parameter race_parameter(bool required = false);
Parameter gender_parameter(bool required = false);
std::optional<arena::Gender> gender_argument(const Arguments& arguments);

Parameter dice_parameter();
arena::Dice dice_argument(const Arguments& arguments);

/// An option such as str=55,end=60, as `read` takes it.
arena::Attributes attributes_argument(const Arguments& arguments, const std::string& option,
                                      arena::Attributes (*read)(const Reader&, const arena::Rulebook&));

Parameter targets_parameter();
arena::Attributes targets_argument(const Arguments& arguments);

/// --seed, or a new one from the system's entropy.
std::string seed_argument(const Arguments& arguments);

}  // namespace muster::cli
