#pragma once

#include "api/engine.hpp"
#include "core/assistant.hpp"
#include "muster/muster.hpp"

// Unqualified names are the public ones, and those after `muster::` the engine's own.
namespace muster::v1 {

struct Engine::State : std::enable_shared_from_this<State> {
  muster::Engine engine;

  Character adopt(std::unique_ptr<muster::Character> character) const;
};

struct Character::State {
  /// The engine, from whose rules the character may borrow.
  std::shared_ptr<const void> owner;
  std::shared_ptr<const muster::Character> character;

  Result<Character> edited(std::span<const Edit> edits) const;
  Proposal offered(muster::Proposal proposal) const;
};

Error error_of(const Failure& failure, std::string_view source = {});

/// Random bits, for new ids.
std::uint64_t entropy();

/// Checked house rules, or null for an empty text.
muster::Result<Json> read_rules(const muster::Engine& engine, std::string_view text);

/// Whether a text, or every text in an object, is UTF-8, as all of the engine assumes.
bool is_text(const Json& value);
inline Error not_text() { return {.message = "An argument is not UTF-8 text."}; }

}  // namespace muster::v1
