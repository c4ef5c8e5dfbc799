#include "study/review_stream.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "runtime/native_engine.hpp"
#include "study/player_summary.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

const EngineOptions kThreeThreads = nativeOptions({.threads = 3, .hashMegabytes = 6});

auto streamOf(std::vector<Game> games) {
  return [games = std::move(games), at = std::int64_t{0}]() mutable -> std::optional<NumberedGame> {
    if (at == std::ssize(games)) return std::nullopt;
    const std::int64_t number = at++;
    return NumberedGame{number, games[number]};
  };
}

TEST(ReviewStream, DeliversInOrderWhatOneEngineWouldFind) {
  Random random(3);
  std::vector<Game> games(16);
  for (int i = 0; i < 16; ++i) games[i] = randomGame(random, {}, i % 4 == 0 ? 128 : 4);
  std::int64_t delivered = 0;
  const auto onDone = [&](std::int64_t number, const Game& game, const Review& review) {
    EXPECT_EQ(number, delivered++);
    EXPECT_EQ(review.graph[0].score, shallowReview(game).graph[0].score);
  };
  reviewGames(kThreeThreads, kShallowReview, {streamOf(games), onDone});
  EXPECT_EQ(delivered, 16);
}

TEST(ReviewStream, AStopDeliversTheGamesInHandAndBeginsNoMore) {
  std::stop_source stop;
  int delivered = 0;
  reviewGames(kThreeThreads, {.seconds = std::nullopt},
              {streamOf(std::vector(30, gameOf("f5d6"))), [&](const auto&...) { ++delivered; },
               [&](const auto&...) { stop.request_stop(); }},
              stop.get_token());
  EXPECT_GE(delivered, 1);
  EXPECT_LE(delivered, 3);
}

TEST(ReviewStream, AListenersErrorReachesTheCaller) {
  const ReviewStream stream{streamOf({gameOf("f5")}),
                            [](const auto&...) { throw Error("disk full"); }};
  EXPECT_THROW(reviewGames(kThreeThreads, kShallowReview, stream), Error);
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
