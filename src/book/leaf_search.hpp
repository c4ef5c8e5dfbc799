#pragma once

// The search that finds a position's leaf, and which positions still need one.

#include "book/draft.hpp"
#include "game/game.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

Limits leafLimits(const BookDraft& draft, Position key, int depth);
// `result` is that of a search with those limits, which was not stopped.
BookEntry entryWithLeaf(Position key, const Result& result);
// Whether a search to `depth` would know more than the one that found the leaf.
bool isShallowerThan(const BookEntry& entry, int depth);

// The canonical positions that lead to the game's last one, the nearest first.
std::vector<Position> wayToEndOf(const Game& game);
std::vector<Position> missingFrom(const BookDraft& draft, std::vector<Position> keys);

}  // namespace kaeshi::impl
