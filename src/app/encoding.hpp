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
Json squaresJson(Bitboard set);
// As toJson, and each move says whether it is worth a `retry`.
Json reviewJson(const Review& review);
Json reviewedMoveJson(const ReviewedMove& move);

}  // namespace kaeshi::impl
