#pragma once

#include <cstdint>

#include "api/engine.hpp"

namespace muster::fuzz {

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// One for the whole run, since reading the tables takes longer than anything else.
Engine& engine();

/// Ends the run as a crash would, so that libFuzzer keeps the input.
void require(bool holds, std::string_view what);

/// The files in seeds/character.
const Json::Array& sample_characters();

/// Evaluates a character and prints its sheet.
void print(const Character& character);

/// Prints and exports a character, and requires that it saves and opens again as the same.
void exercise(const Character& character);

}  // namespace muster::fuzz
