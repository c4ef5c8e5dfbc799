#pragma once

// Which of a review's mistakes a player should go back to.

#include "search/engine.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// A review's retry and the deck of mistakes both ask about these: a loss of 6 discs, or a proved
// change of outcome.
bool worthRetrying(const ReviewedMove& move);

// Sets each marked move's findChance, from the model of human play. The options give the weights.
void estimateFindChances(Review& review, const EngineOptions& options);

// The plies of at most three costly mistakes whose better move this player could have found, the
// most useful first. A review without find chances goes by the cost alone.
std::vector<int> lessonsOf(const Review& review, Color side);

}  // namespace kaeshi::impl
