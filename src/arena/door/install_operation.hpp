#pragma once

#include "arena/door/operations.hpp"

namespace muster::arena {

/// Reads a copy of Arena. Its archive is larger than a request may be, so the reply lists the parts of files
/// that it `needs` until the request's `parts` hold them all.
Result<Json> read_install(ArenaGame& game, Reader& request);

}  // namespace muster::arena
