#include "study/review_pool.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "study/player_summary.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

const EngineOptions kThreeThreads{.threads = 3, .hashMegabytes = 6};

TEST(ReviewPool, DeliversInOrderWhatOneEngineWouldFind) {
  Random random(3);
  std::int64_t delivered = 0;
  ReviewPool pool(kThreeThreads, kShallowReview, {},
                  [&](std::int64_t number, const Game& game, const Review& review) {
                    EXPECT_EQ(number, delivered++);
                    EXPECT_EQ(review.graph[0].score, shallowReview(game).graph[0].score);
                  });
  for (int number = 0; number < 16; ++number) {
    pool.submit(number, randomGame(random, {}, number % 4 == 0 ? 128 : 4));
  }
  pool.finish();
  EXPECT_EQ(delivered, 16);
}

TEST(ReviewPool, AStopDeliversTheGamesInHandAndBeginsNoMore) {
  std::stop_source stop;
  int delivered = 0;
  ReviewPool pool(
      kThreeThreads, {.seconds = std::nullopt}, stop.get_token(),
      [&](std::int64_t, const Game&, const Review&) { ++delivered; },
      [&](std::int64_t, const Game&, const Review&) { stop.request_stop(); });
  for (int number = 0; number < 30; ++number) pool.submit(number, gameOf("f5d6"));
  pool.finish();
  EXPECT_GE(delivered, 1);
  EXPECT_LE(delivered, 3);
}

TEST(ReviewPool, AListenersErrorReachesTheCaller) {
  ReviewPool pool(kThreeThreads, kShallowReview, {},
                  [](std::int64_t, const Game&, const Review&) { throw Error("disk full"); });
  pool.submit(1, gameOf("f5"));
  EXPECT_THROW(pool.finish(), Error);
}

TEST(PlayerSummary, FollowsAPlayerAcrossColours) {
  Game game =
      gameOf(pitfalls::kFullGame.substr(106), pitfalls::boardAfter(pitfalls::kFullGame, 53));
  const Review review = shallowReview(game);
  PlayerSummary summary;
  game.info.black.name = "Ann";
  game.info.white.name = "Bob";
  summary.add(game, review);
  game.info.black.name = "";
  game.info.white.name = "Ann";
  summary.add(game, review);

  const std::vector<PlayerRecord> players = summary.players();
  ASSERT_EQ(players.size(), 3U);
  EXPECT_EQ(players[0].name, "(Black)");
  const PlayerRecord& ann = players[1];
  EXPECT_EQ(std::tuple(ann.games, ann.wins, ann.draws, ann.losses, ann.blunders),
            std::tuple(2, 1, 0, 1, 1));
  EXPECT_EQ(ann.discsLostPerGame(), (10 + 22) / 2);
}

}  // namespace
}  // namespace kaeshi::impl
