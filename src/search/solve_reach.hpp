#pragma once

#include <algorithm>

#include "core/bitboard.hpp"

namespace kaeshi::impl {

// A search to some depth solves up to twice as many empties, within these limits.
struct SolveReach {
  int beyondDepth = kSquares;
  // A depth that reaches the end solves whatever this says.
  int mostEmpties = kSquares;
};

// Solving this far beyond the depth costs about as much as the midgame search does.
constexpr SolveReach kPlayReach{.beyondDepth = 6};
// A review's proofs are cheaper, since each builds on that of the move after it.
constexpr SolveReach kReviewReach{.mostEmpties = 24};
// A book needs many lines, and longer solves would take all of its time.
constexpr SolveReach kBookReach{.beyondDepth = 6, .mostEmpties = 24};

// The Limits::solveEmpties that goes with `depth`.
constexpr int emptiesSolvedAt(int depth, SolveReach reach) {
  return std::max(depth, std::min({2 * depth, depth + reach.beyondDepth, reach.mostEmpties}));
}

}  // namespace kaeshi::impl
