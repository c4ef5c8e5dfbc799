#pragma once

// Whether another try in the place of a mistake is right.

#include "search/engine.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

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
