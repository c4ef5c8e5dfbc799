#include "archive/review_queue.hpp"

#include "archive_support.hpp"
#include "base/error.hpp"
#include "study/study_support.hpp"

namespace kaeshi::impl {
namespace {

using SavedIds = std::vector<std::int64_t>;

class ReviewQueueTest : public ArchiveTest {
 protected:
  bool review(const SavedGame& saved) {
    return storeQueuedReview(database, saved.id, saved.version, shallowReview(saved.game));
  }
  bool review(std::int64_t id) { return review(loadSavedGame(database, id)); }

  std::vector<Game> games{namedGame("f5d6", "Ann"), namedGame("f5d6", "Bob"), namedGame("f5f6")};
};

TEST_F(ReviewQueueTest, AskingAgainAddsNothingAndSkipsWhatIsReviewed) {
  EXPECT_EQ(queueGames(database, games).queued, 3);
  EXPECT_TRUE(review(2));
  EXPECT_FALSE(review(2));
  games.push_back(namedGame("d3c5", "Ann"));
  const QueueCounts again = queueGames(database, games);
  EXPECT_EQ(std::pair(again.queued, again.reviewed), (std::pair<std::int64_t, std::int64_t>(2, 1)));
  EXPECT_EQ(queuedGameIds(database), (SavedIds{1, 3}));
  EXPECT_EQ(savedGameIds(database).size(), 3);
}

TEST_F(ReviewQueueTest, AReviewedGameIsStillTheOneThatWasSaved) {
  const SavedGame saved = loadSavedGame(database, saveGame(database, {0, "Mine", 0, games[0], {}}));
  queueSavedGames(database);
  EXPECT_TRUE(review(saved));
  EXPECT_EQ(saveGame(database, saved), saved.id);
  EXPECT_TRUE(replaceSavedGame(database, saved));
  EXPECT_EQ(reviewedGameIds(database), SavedIds{saved.id});
  EXPECT_TRUE(binEntries(database).empty());
}

TEST_F(ReviewQueueTest, AReviewThatCameWhileTheGameWasOpenLastsAsLongAsItsMoves) {
  queueGames(database, games);
  SavedGame open = loadSavedGame(database, 1);
  EXPECT_TRUE(review(1));
  open.title = "Renamed";
  ASSERT_TRUE(replaceSavedGame(database, open));
  EXPECT_EQ(reviewedGameIds(database), SavedIds{1});

  open.version = loadSavedGame(database, 1).version;
  open.game = games[2];
  ASSERT_TRUE(replaceSavedGame(database, open));
  EXPECT_EQ(reviewedGameIds(database), SavedIds{});
}

TEST_F(ReviewQueueTest, AGameThatChangedMeanwhileWaitsOnAndADeletedOneDoesNot) {
  queueGames(database, games);
  const SavedGame before = loadSavedGame(database, 1);
  SavedGame changed = before;
  changed.game = games[2];
  ASSERT_TRUE(replaceSavedGame(database, changed));
  EXPECT_FALSE(review(before));
  deleteSavedGame(database, 2);
  EXPECT_EQ(queuedGameIds(database), (SavedIds{1, 3}));
  clearReviewQueue(database);
  EXPECT_EQ(queuedGameIds(database), SavedIds{});
}

TEST_F(ReviewQueueTest, AFoundGameThatIsSavedAlreadyStaysTheUsersOwn) {
  import({games[0], games[1]});
  import({games[2], games[0]});
  const std::vector<GameId> ids{1, 3};
  saveGame(database, {0, "Mine", 0, games[0], {}});
  EXPECT_EQ(queueFoundGames(database, ids).queued, 2);
  EXPECT_FALSE(wasFoundBySearch(database, 1));
  EXPECT_TRUE(wasFoundBySearch(database, 2));
}

TEST_F(ReviewQueueTest, TooManyGamesAreRefused) {
  import(games);
  EXPECT_THROW(queueFoundGames(database, std::vector<GameId>(kMaxQueuedGames + 1, 1)), Error);
  EXPECT_EQ(savedGameIds(database), SavedIds{});
}

}  // namespace
}  // namespace kaeshi::impl
