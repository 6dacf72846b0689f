#pragma once

#include "core/json.hpp"

// How an edit of a held character tells its caller only what is new.
namespace muster {

/// What turns `before` into `after`, or null if they are equal. `Changes` in shapes.ts has the three forms.
Json changes_between(const Json& before, const Json& after);

/// What `to_pretty` writes between a file's braces and commas: for each of its members, a list of pieces.
/// Those of `earlier_file` are used again where it has the same values, so the work is that of what changed.
Json text_pieces(const Json& file, const Json& earlier_file, const Json& earlier_pieces);

/// The bytes of the whole text.
std::size_t size_of_pieces(const Json& pieces);

}  // namespace muster
