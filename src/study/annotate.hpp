#pragma once

#include "game/game.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// `game` with its review written in: a score on every move, and a comment and the better line on
// each mistake. The user's comments and variations stay; an earlier review's comments go.
Game annotated(Game game, const Review& review);

}  // namespace kaeshi::impl
