#include "study/dealt.hpp"

#include <gtest/gtest.h>

#include "formats/fields.hpp"
#include "game/transform.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kRandomOpening = "f5f4c3c4g3e6d6g4";
constexpr std::string_view kTigerOpening = "f5d6c3d3c4f4f6f3";

TEST(Dealt, IsGuessedFromEightMovesHoweverTheyAreTurned) {
  for (const Symmetry symmetry : {0, 3, 4, 7}) {
    EXPECT_EQ(dealtMovesOf(transformed(gameOf(kRandomOpening), symmetry)), (DealtMoves{8, true}));
    EXPECT_EQ(dealtMovesOf(transformed(gameOf(kTigerOpening), symmetry)), DealtMoves{});
  }
  EXPECT_EQ(dealtMovesOf(gameOf(kRandomOpening.substr(0, 14))), DealtMoves{});
}

TEST(Dealt, TheRecordOverrulesTheGuess) {
  Game game = gameOf(kRandomOpening);
  for (const int count : {0, 3}) {
    stateDealtMoves(count, game.info);
    EXPECT_EQ(dealtMovesOf(game), DealtMoves{count});
  }
  game.info = {};
  game.info.level = 2;
  EXPECT_EQ(dealtMovesOf(game), DealtMoves{});
  game = gameOf(kTigerOpening);
  game.info.event = "Oslo (XOT)";
  EXPECT_EQ(dealtMovesOf(game), DealtMoves{8});
}

TEST(Dealt, TheGuessAgreesWithAReviewOfTheOpening) {
  Random random(5);
  Engine engine(kSmallEngine);
  int guessed = 0;
  for (int round = 0; round < 60; ++round) {
    Game game = randomGame(random, {}, 8);
    const bool guess = dealtMovesOf(game).guessed;
    guessed += guess ? 1 : 0;
    stateDealtMoves(0, game.info);
    const Review review = reviewGame(engine, game, {.seconds = std::nullopt, .depth = 6});
    const double lead = std::abs(review.graph.back().score);
    const double lesserLoss =
        std::min(review.lossOf(Color::Black).total(), review.lossOf(Color::White).total());
    // Between these, the two searches may differ.
    EXPECT_FALSE(guess && (lead > 7 || lesserLoss < 1)) << round;
    EXPECT_TRUE(guess || lead >= 1 || lesserLoss <= 8) << round;
  }
  EXPECT_GT(guessed, 5);
}

}  // namespace
}  // namespace kaeshi::impl
