#pragma once

// The ways out of the bin. Those with an `id` throw Error for an entry that is not in it.

#include <limits>

#include "archive/bin.hpp"

namespace kaeshi::impl {

// The item comes back with its review, side, puzzles and progress.
void restoreFromBin(Database& database, BinId id);
// For good.
void eraseFromBin(Database& database, BinId id);
// Erases the entries up to `last`, so that what was deleted after the user looked stays.
void emptyBin(Database& database, BinId last = std::numeric_limits<BinId>::max());

}  // namespace kaeshi::impl
