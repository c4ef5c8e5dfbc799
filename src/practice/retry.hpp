#pragma once

// Which of a review's moves are worth trying again, and whether another try is right.

#include "search/engine.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

enum class RetryPurpose : std::uint8_t {
  // Asked once, beside its review: every move that the review marks, from 2 discs.
  GoOverGame,
  // Asked for months, so it must surely be a fault: 6 discs, or a proved change of outcome.
  KeepInDeck
};

bool worthRetrying(const ReviewedMove& move, RetryPurpose purpose);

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
