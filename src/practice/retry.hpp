#pragma once

// Which of a review's moves are worth trying again, and whether another try is right.

#include "search/engine.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// A review's retry and the deck of mistakes both ask about these: a loss of 6 discs, or a proved
// change of outcome.
bool worthRetrying(const ReviewedMove& move);

struct RetryAnswer {
  // What a review says of the move that was tried.
  ReviewedMove tried;
  bool right = false;
};

// Judges `move` in the place of a mistake: it is right unless a review would mark it too. Throws
// Error if it is illegal, or on a stop.
RetryAnswer judgeRetry(Engine& engine, const ReviewedMove& mistake, Square move,
                       const std::stop_token& stop = {});

}  // namespace kaeshi::impl
