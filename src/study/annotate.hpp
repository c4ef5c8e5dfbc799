#pragma once

#include <set>
#include <span>
#include <string>

#include "game/game.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// `game` with its review written in: a score on every move, and a comment and the better line on
// each mistake. The user's comments and variations stay; an earlier review's comments go.
Game annotated(Game game, const Review& review);
// The same in the caller's words: a line on the game, then one for each move. A move whose remark
// is empty gets no better line.
Game annotated(Game game, const Review& review, std::span<const std::string> remarks);

// The comments and variations that no review wrote, each with the moves that lead to it.
std::set<std::string> usersNotes(const Game& game);

}  // namespace kaeshi::impl
