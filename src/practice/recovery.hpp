#pragma once

// The two ways out of the bin. Both throw Error for an entry that is not in it.

#include "archive/bin.hpp"

namespace kaeshi::impl {

// The item comes back with its review, side, puzzles and progress.
void restoreFromBin(Database& database, BinId id);
// For good: one entry, or without one all of them.
void eraseFromBin(Database& database, std::optional<BinId> id);

}  // namespace kaeshi::impl
