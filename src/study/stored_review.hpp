#pragma once

// A review as it is kept: what was found and by which version, and nothing that follows from that.

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

std::string storedReview(const Review& review);
// One move by itself, as readReviewedMove reads it.
std::string storedMove(const ReviewedMove& move);

// Both read what storedReview wrote, and what toJson(Review) wrote: the page sends that back, and
// version 0.1.0 stored it. They throw Error unless it is a review of this game's main line.
Review readReview(const Game& game, std::string_view text);
Review reviewFromJson(const Game& game, const nlohmann::json& json);
// One move of such a review, played on `before`.
ReviewedMove readReviewedMove(const Board& before, std::string_view text);
ReviewedMove reviewedMoveFromJson(const Board& before, const nlohmann::json& json);

}  // namespace kaeshi::impl
