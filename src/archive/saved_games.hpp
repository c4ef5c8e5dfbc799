#pragma once

// The user's own games, with their variations, comments and reviews.

#include <vector>

#include "archive/bin.hpp"
#include "game/game.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxTitleBytes = 600;

struct SavedGame {
  std::int64_t id = 0;  // 0 until it is saved
  std::string title;
  std::int64_t savedAt = 0;  // Unix seconds
  Game game;
  std::optional<Review> review;  // of the main line
  // Changes with what the user saves, and not with a review that is added later.
  std::string version{};
};

// Adds the game, unless one just like it is there or in the bin, and returns its id.
std::int64_t saveGame(Database& database, const SavedGame& saved);
// Adds it in any case.
std::int64_t saveAsNewGame(Database& database, const SavedGame& saved);
// Replaces the game with `saved.id`, whose earlier version goes to the bin. False, with nothing
// done, unless that game is still as `saved.version` says. Given no review, it keeps the stored one
// if the main line is the same.
bool replaceSavedGame(Database& database, const SavedGame& saved);
// The value of the column `digest`; `review` is empty if there is none.
// `record` is without its seat and level.
std::int64_t savedGameDigest(std::string_view title, std::string_view record,
                             std::string_view review);
// Those that are not in the bin, the last saved first.
std::vector<std::int64_t> savedGameIds(Database& database);
// Those of them that have a review.
std::vector<std::int64_t> reviewedGameIds(Database& database);
// All throw Error if there is no such game.
SavedGame loadSavedGame(Database& database, std::int64_t id);
SavedGame loadBinnedGame(Database& database, std::int64_t id);
// Moves it to the bin.
BinId deleteSavedGame(Database& database, std::int64_t id);

}  // namespace kaeshi::impl
