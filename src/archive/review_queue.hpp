#pragma once

// Reviewing many games. They are put among the saved games and wait there in a queue, from which
// any program may take up the work.

#include "archive/position_index.hpp"
#include "archive/saved_games.hpp"

namespace kaeshi::impl {

// From one file or one search.
constexpr std::size_t kMaxQueuedGames = 2000;

struct QueueCounts {
  std::int64_t queued = 0;
  std::int64_t reviewed = 0;  // these had a review already
};

// Throws Error for more than kMaxQueuedGames.
void checkQueuedCount(std::size_t games);
// Both save those games whose moves, players and date no saved game has.
QueueCounts queueGames(Database& database, std::span<const Game> games);
QueueCounts queueFoundGames(Database& database, std::span<const GameId> ids);
QueueCounts queueSavedGames(Database& database);
// Whether queueFoundGames made this saved game.
bool wasFoundBySearch(Database& database, std::int64_t savedGame);

// The saved games that still wait, in their turn.
std::vector<std::int64_t> queuedGameIds(Database& database);
void clearReviewQueue(Database& database);
// False, with nothing done, if the game has a review by now or is no longer as `version` says.
bool storeQueuedReview(Database& database, std::int64_t savedGame, std::string_view version,
                       const Review& review);

}  // namespace kaeshi::impl
