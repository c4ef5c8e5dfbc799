#include "human/difficulty.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "human_support.hpp"
#include "support/plain_solver.hpp"

namespace kaeshi::impl {
namespace {

TEST(Difficulty, WeighsEachLossByItsChance) {
  const std::vector<MoveChance> chances{{3, 0.5}, {1, 0.25}, {2, 0.25}};
  std::vector<Line> lines{{1, 4}, {2, 2.5}, {3, 2}};
  EXPECT_DOUBLE_EQ(difficultyOf(chances, lines).expectedLoss, 0.25 * 1.5 + 0.5 * 2);
  EXPECT_DOUBLE_EQ(difficultyOf(chances, lines).findChance, 0.5);
  lines.pop_back();
  EXPECT_DOUBLE_EQ(difficultyOf(chances, lines).expectedLoss, 0.75);
  EXPECT_EQ(difficultyOf({}, lines).findChance, 1);
}

double plainRescueChance(Predictor& predictor, Position next) {
  double chance = 0;
  for (const MoveChance& reply : predictor.chances(next, 67)) {
    if (reply.move != kPass && plainSolve(play(next, reply.move)) >= 0) chance += reply.chance;
  }
  return chance;
}

TEST(PracticalTry, IsTheLikeliestRescueByThePlainSolver) {
  Predictor predictor(kTinyEngine);
  Engine engine(kTinyEngine);
  Random random(6);
  int tries = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position = randomPosition(random, 8);
    double most = 0;
    if (plainSolve(position) < 0 && count(legalMoves(position)) > 1) {
      for (const Square move : SquaresOf(legalMoves(position))) {
        most = std::max(most, plainRescueChance(predictor, play(position, move)));
      }
    }
    const auto found = bestPracticalTry(predictor, engine, position, 67, {.depth = 8});
    ASSERT_EQ(found.has_value(), most >= 0.05);
    if (!found) continue;
    ++tries;
    const Position next = play(position, found->move);
    EXPECT_NEAR(found->rescueChance, most, 1e-9);
    EXPECT_NEAR(plainRescueChance(predictor, next), most, 1e-9);
    EXPECT_EQ(found->score, -plainSolve(next));

    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(bestPracticalTry(predictor, engine, position, 67, {}, stop.get_token()));
  }
  EXPECT_GT(tries, 10);
}

}  // namespace
}  // namespace kaeshi::impl
