#pragma once

// The ranker's features that come from the board alone. For *.isa.cpp files.

#include "core/kernels.hpp"
#include "eval/ranker.hpp"

KAESHI_ISA_BEGIN

struct BoardRows {
  Lanes rows[8];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
};

// The masks only keep a freak position within its feature's rows.
[[gnu::always_inline]] inline BoardRows boardRows(Position position, const MoveLanes& move) {
  const Lanes replies = move.replies;
  const Lanes empties = position.empties() & ~move.placed();
  const Lanes lonely = empties & ~neighboursOfEach(empties);
  const Lanes frontier = empties & neighboursOfEach(position.player | move.flipped | move.placed());
  const Lanes adjacent = move.adjacent();
  const Lanes quadrant = quadrantOf(0) << (move.square & 0x24);
  const Lanes inQuadrant = countEach(empties & quadrant);
  return {
      {Ranker::kReplies + (countEach(replies) & 31),
       Ranker::kCornerReplies + countEach(replies & kCorners),
       Ranker::kFrontier + (countEach(frontier) & 31), Ranker::kFlips + countEach(move.flipped),
       Ranker::kSquare + move.square * 2 + (inQuadrant & 1),
       Ranker::kAdjacent + countEach(empties & adjacent) * 9 + countEach(replies & adjacent),
       Ranker::kQuadrant + inQuadrant * 16 + countEach(replies & quadrant),
       Ranker::kLonely + ((countEach(lonely & replies) * 8 + countEach(lonely & ~replies)) & 63)}};
}

KAESHI_ISA_END
