#pragma once

// The engine's values as they appear in replies.

#include <span>

#include "app/call.hpp"
#include "base/message.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// {code, values}, or a string for text that has no code.
Json messageJson(const Message& message);
Json messagesJson(std::span<const Message> messages);
Json movesJson(std::span<const Square> moves);
Json squaresJson(Bitboard set);
// As toJson, and each move says whether it is worth a `retry`.
Json reviewJson(const Review& review);
Json reviewedMoveJson(const ReviewedMove& move);
// {lines: [{move, score, proof, depth, confidence, pv}], nodes, seconds}
Json searchJson(const Result& result);

}  // namespace kaeshi::impl
