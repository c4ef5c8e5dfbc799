#include <gtest/gtest.h>

#include "runtime/native_engine.hpp"
#include "study/evidence.hpp"
#include "study_support.hpp"
#include "support/array_board.hpp"
#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

double forBlack(const ReviewedMove& move, double score) {
  return move.side() == Color::Black ? score : -score;
}

void expectPlayable(Position position, const std::vector<Square>& line) {
  ASSERT_FALSE(line.empty());
  for (const Square move : line) {
    ASSERT_TRUE(isLegal(position, move)) << moveName(move);
    position = play(position, move);
  }
}

// What holds for every review, however rough.
void expectWhole(const Game& game, const Review& review) {
  ASSERT_EQ(std::ssize(review.moves), game.moveNumber(game.last()));
  ASSERT_EQ(review.graph.size(), review.moves.size() + 1);
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    EXPECT_GE(move.loss(), 0);
    EXPECT_EQ(move.loss() == 0, move.given || move.bestMove() == move.move);
    EXPECT_EQ(review.graph[index].error.value_or(0) >= 1, !review.graph[index].exact);
    EXPECT_EQ(forBlack(move, move.bestScore), review.graph[index].score);
    EXPECT_EQ(forBlack(move, move.score), review.graph[index + 1].score);
    EXPECT_TRUE(!move.exact || review.graph[index + 1].exact);
    expectPlayable(move.before.position, move.bestLine);
  }
  EXPECT_NEAR(review.lossOf(Color::White).total() - review.lossOf(Color::Black).total(),
              review.graph.back().score - review.graph[review.dealt.count].score, 1e-9);
}

int plainValue(Position position) { return ArrayBoard(position).minimax(ArrayBoard::kMover); }

TEST(Reviewer, GivesTheKnownEndingOfAFullGameWhateverTheTableHolds) {
  const Game game = gameOf(pitfalls::kFullGame);
  for (const int threads : {1, 4}) {
    Engine engine(nativeOptions({.threads = threads, .hashMegabytes = 2}));
    for (int round = 0; round < 2; ++round) {
      const Review review = reviewGame(engine, game, kShallowReview);
      expectWhole(game, review);
      std::vector<std::pair<double, double>> scores;
      for (int ply = 54; ply <= 58; ++ply) {
        scores.emplace_back(review.moves[ply - 1].bestScore, review.moves[ply - 1].loss());
      }
      EXPECT_EQ(scores, (decltype(scores){{4, 14}, {10, 0}, {-10, 8}, {18, 0}, {18, 10}}));
      EXPECT_EQ(review.moves[53].bestMove(), squareNamed("f1"));
      EXPECT_EQ(review.moves[57].side(), Color::Black);
      EXPECT_EQ(review.decisivePly(), 54);
      EXPECT_GE(review.exactEnding(), 8);
      EXPECT_FALSE(review.moves[20].exact);
    }
  }
}

TEST(Reviewer, ExactScoresAgreeWithPlainMinimax) {
  Random random(1);
  Engine engine(kSmallEngine);
  for (int round = 0; round < 60; ++round) {
    const Game game = randomGame(random, {anyPosition(random, 7)}, randomBelow(random, 12));
    const Review review = reviewGame(engine, game, {.seconds = std::nullopt});
    expectWhole(game, review);
    for (const ReviewedMove& move : review.moves) {
      const Position position = move.before.position;
      EXPECT_TRUE(move.exact);
      EXPECT_EQ(move.bestScore, plainValue(position));
      EXPECT_EQ(move.score, -plainValue(play(position, move.move)));
      EXPECT_EQ(move.bestScore, -plainValue(play(position, move.bestMove())));
    }
  }
}

TEST(Reviewer, FinishedAndUnfinishedGamesAreWhole) {
  Random random(2);
  Engine engine(kSmallEngine);
  for (int round = 0; round < 12; ++round) {
    const Game game = randomGame(random, {}, round * 7);
    expectWhole(game, reviewGame(engine, game, {.seconds = std::nullopt, .depth = 2}));
  }
}

TEST(Reviewer, AWipeOutReachesTheEdgeOfTheGraph) {
  const Review review = shallowReview(gameOf(pitfalls::kWipeOut));
  EXPECT_EQ(review.graph.back().score, 64);
  EXPECT_EQ(review.moves.back().score, 64);
  EXPECT_EQ(review.exactEnding(), 1);
}

TEST(Reviewer, AGameMayEndOrGoOnWhereAPassIsDue) {
  const Game stopped = gameOf(pitfalls::kEarlyPass);
  expectWhole(stopped, shallowReview(stopped));
  const Review review = shallowReview(gameOf(std::string(pitfalls::kEarlyPass) + "f4"));
  EXPECT_EQ(review.moves[9].side(), Color::White);
  EXPECT_EQ(review.moves[10].side(), Color::White);
  EXPECT_EQ(review.moves[9].score, review.moves[10].bestScore);
}

TEST(Reviewer, NoFirstMoveLosesAnything) {
  for (const char* opening : {"f5f4", "d3e3", "c4c5", "e6d6"}) {
    EXPECT_EQ(shallowReview(gameOf(opening)).moves[0].loss(), 0) << opening;
  }
}

TEST(Reviewer, IsWholeWithNoTimeAtAll) {
  const Game game = gameOf(pitfalls::kFullGame);
  Engine engine(kSmallEngine);
  const Review review = reviewGame(engine, game, {.seconds = 0});
  expectWhole(game, review);
  EXPECT_LT(review.exactEnding(), 12);
}

TEST(Reviewer, AnEndlessReviewSharpensUntilItIsStopped) {
  const Game game = gameOf(pitfalls::kFullGame);
  Engine engine(kSmallEngine);
  std::stop_source stop;
  std::vector<int> exactMoves;
  const Review last = reviewGame(engine, game, {.seconds = std::nullopt}, stop.get_token(),
                                 [&](const Review& review) {
                                   expectWhole(game, review);
                                   exactMoves.push_back(review.exactEnding());
                                   if (review.exactEnding() >= 12) stop.request_stop();
                                 });
  expectWhole(game, last);
  EXPECT_LT(exactMoves.front(), 12);
  EXPECT_TRUE(std::ranges::is_sorted(exactMoves));
  EXPECT_GE(last.exactEnding(), 12);
}

Result rivalLine(std::string_view move, double score, Proof proof, int depth) {
  return {.lines = {{squareNamed(move), score, proof, depth, 100, {squareNamed(move)}}},
          .proof = proof,
          .depth = depth};
}

TEST(Evidence, DropsAShallowerResultThatComesLate) {
  Evidence evidence(gameOf("f5"));
  evidence.record(1, rivalLine("d6", 3, Proof::Estimate, 10));
  evidence.record(1, rivalLine("f4", 9, Proof::Estimate, 2));
  EXPECT_EQ(evidence.review().moves[0].score, -3);
}

TEST(Evidence, AMoveIsExactOnlyWhenItsRivalsAndItsSequelAreProved) {
  Evidence evidence(gameOf("f5d6"));
  evidence.record(1, rivalLine("f6", 4, Proof::Exact, 59));
  for (const Proof proof : {Proof::Estimate, Proof::Selective, Proof::Outcome}) {
    evidence.record(2, rivalLine("c3", 2, proof, 58));
    EXPECT_EQ(evidence.review().exactEnding(), 0);
  }
  evidence.record(2, rivalLine("c3", 2, Proof::Exact, 58));
  EXPECT_EQ(evidence.review().exactEnding(), 2);

  Evidence unprovedRival(gameOf("f5d6"));
  unprovedRival.record(2, rivalLine("c3", 2, Proof::Exact, 58));
  unprovedRival.record(1, rivalLine("f6", -20, Proof::Selective, 59));
  EXPECT_EQ(unprovedRival.review().exactEnding(), 0);
}

TEST(Evidence, OneSolvedMoveDoesNotProveItsPosition) {
  Evidence evidence(gameOf("f5"));
  Result result = rivalLine("d6", 2, Proof::Exact, 59);
  result.proof = Proof::Estimate;
  evidence.record(1, result);
  EXPECT_FALSE(evidence.review().graph[1].exact);
  EXPECT_NE(evidence.openMoves(1), 0);
}

TEST(Evidence, KeepsTheScoreOfARivalThatWasOvertaken) {
  Evidence evidence(gameOf("f5d6"));
  evidence.record(2, rivalLine("c3", 1, Proof::Estimate, 4));
  evidence.record(1, rivalLine("f4", -5, Proof::Estimate, 2));
  evidence.record(1, rivalLine("f6", 3, Proof::Estimate, 4));
  const std::vector<MoveScore> expected{
      {squareNamed("f6"), 3}, {squareNamed("d6"), -1}, {squareNamed("f4"), -5}};
  EXPECT_EQ(evidence.review().moves[1].scores, expected);
}

TEST(Review, LossesAreTotalledByPhase) {
  Review review;
  for (const int played : {0, 19, 20, 39, 40, 58}) {
    review.moves.push_back(
        {{pitfalls::boardAfter(pitfalls::kFullGame, played).position}, 0, 0, played + 0.1});
  }
  const LossByPhase loss = review.lossOf(Color::Black);
  EXPECT_EQ(loss.opening, 19.2);
  EXPECT_EQ(loss.midgame, 59.2);
  EXPECT_EQ(loss.endgame, 98.2);
  EXPECT_EQ(review.lossOf(Color::White).total(), 0);
}

}  // namespace
}  // namespace kaeshi::impl
