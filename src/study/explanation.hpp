#pragma once

// What a review has to say about a move that it marks.

#include "study/reasons/reasons.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// An inaccuracy or worse.
inline bool isMarked(const ReviewedMove& move) { return move.verdict() >= MoveVerdict::Inaccuracy; }

// The move, and then its refutation.
std::vector<Square> playedLine(const ReviewedMove& move);
// None unless the move is marked.
std::vector<Reason> reasonsFor(const ReviewedMove& move);
// For a marked move: its reasons in English, or else the line that has to be seen.
std::vector<std::string> whyTexts(const ReviewedMove& move);

}  // namespace kaeshi::impl
