#include "archive/review_queue.hpp"

#include <set>
#include <tuple>

#include "archive/codes.hpp"
#include "archive/game_rows.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

using GameIdentity = std::tuple<std::int64_t, std::string, std::string, std::string>;

GameIdentity identityOf(const Game& game) {
  const GameRow row = rowOfGame(game);
  return {row.fingerprint, row.black, row.white, row.date};
}

// Of several copies of a game, one with a review is preferred.
std::map<GameIdentity, std::int64_t> savedGamesByIdentity(Database& database) {
  std::map<GameIdentity, std::int64_t> ids;
  for (const std::int64_t id : savedGameIds(database)) {
    const SavedGame saved = loadSavedGame(database, id);
    std::int64_t& known = ids[identityOf(saved.game)];
    if (known == 0 || saved.review) known = id;
  }
  return ids;
}

QueueCounts enqueue(Database& database, const std::vector<std::int64_t>& savedGames) {
  QueueCounts counts;
  std::set<std::int64_t> seen;
  for (const std::int64_t id : savedGames) {
    if (!seen.insert(id).second) continue;
    if (database.integer("SELECT review IS NOT NULL FROM saved_games WHERE id = ?", id) != 0) {
      ++counts.reviewed;
    } else {
      database.run("INSERT OR IGNORE INTO review_queue (game) VALUES (?)", id);
      ++counts.queued;
    }
  }
  return counts;
}

QueueCounts saveAndEnqueue(Database& database, std::span<const Game> games, bool found) {
  checkQueuedCount(games.size());
  Transaction transaction(database);
  std::map<GameIdentity, std::int64_t> known = savedGamesByIdentity(database);
  std::vector<std::int64_t> ids;
  for (const Game& game : games) {
    std::int64_t& id = known[identityOf(game)];
    if (id == 0) {
      id = saveGame(database, {0, "", 0, game, {}});
      if (found) database.run("INSERT OR IGNORE INTO found_games VALUES (?)", id);
    }
    ids.push_back(id);
  }
  const QueueCounts counts = enqueue(database, ids);
  transaction.commit();
  return counts;
}

}  // namespace

void checkQueuedCount(std::size_t games) {
  if (games > kMaxQueuedGames) throw Error(codes::kTooManyToReview, kMaxQueuedGames);
}

QueueCounts queueGames(Database& database, std::span<const Game> games) {
  return saveAndEnqueue(database, games, false);
}

QueueCounts queueFoundGames(Database& database, std::span<const GameId> ids) {
  checkQueuedCount(ids.size());
  std::vector<Game> games;
  games.reserve(ids.size());
  for (GameLoader loader(database); const GameId id : ids) games.push_back(loader.load(id));
  return saveAndEnqueue(database, games, true);
}

QueueCounts queueSavedGames(Database& database) {
  Transaction transaction(database);
  const QueueCounts counts = enqueue(database, savedGameIds(database));
  transaction.commit();
  return counts;
}

bool wasFoundBySearch(Database& database, std::int64_t savedGame) {
  return database.integer("SELECT 1 FROM found_games WHERE game = ?", savedGame) != 0;
}

std::vector<std::int64_t> queuedGameIds(Database& database) {
  return database.integers("SELECT game FROM review_queue WHERE EXISTS (SELECT 1" +
                           fromKept(BinKind::SavedGame) +
                           "AND id = game AND review IS NULL) ORDER BY turn");
}

void clearReviewQueue(Database& database) { database.run("DELETE FROM review_queue"); }

bool storeQueuedReview(Database& database, std::int64_t savedGame, std::string_view version,
                       const Review& review) {
  Transaction transaction(database);
  const std::int64_t stored = database.run(
      "UPDATE saved_games SET review = ? WHERE id = ? AND review IS NULL "
      "AND CAST(digest AS TEXT) = ?",
      storedReview(review), savedGame, version);
  if (stored == 0) return false;
  database.run("DELETE FROM review_queue WHERE game = ?", savedGame);
  transaction.commit();
  return true;
}

}  // namespace kaeshi::impl
