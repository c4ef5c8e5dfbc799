#pragma once

// How far each position lies from the best play, which decides what is added and what is pruned.

#include "book/draft.hpp"

namespace kaeshi::impl {

struct Reach {
  // The discs that both sides together give away on the cheapest line to the position.
  double loss = 0;
  // From the root; passes do not count.
  int plies = 0;
};

// Every move of a game losing all that there is to lose.
constexpr double kNoLossLimit = 2 * kMaxDiscScore * kSquares;

struct ReachLimits {
  double maxLoss = kNoLossLimit;
  int plies = kSquares;
};

struct Survey {
  // The positions of the book that are within the limits.
  PositionMap<Reach> inside;
  // Those within the limits that a leaf leads to, and that the book lacks.
  PositionMap<Reach> frontier;
};

// The draft's scores must be backed up, and it must hold the roots.
Survey surveyBook(const BookDraft& draft, std::span<const Position> roots, ReachLimits limits);

// Keeps what lies within the limits of the positions that no move leads to. A link that is cut
// becomes a leaf if it is the best such move, so no score changes.
BookDraft prunedBook(const BookDraft& draft, ReachLimits limits);

}  // namespace kaeshi::impl
