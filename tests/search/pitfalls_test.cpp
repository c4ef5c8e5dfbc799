#include "support/pitfalls.hpp"

#include "runtime/native_engine.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

KAESHI_SUITE_ON_EVERY_PATH(Pitfalls);

Position beforeMove(int number) {
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, number - 1).position;
  return mustPass(position) ? position.passed() : position;
}

MoveScores knownScores(int number) {
  const std::map<int, std::map<std::string_view, int>> table{
      {54, {{"f1", 4}, {"a7", -2}, {"h7", -8}, {"h6", -10}, {"a5", -12}, {"a6", -18}}},
      {55, {{"f1", 10}, {"h7", -4}, {"b1", -16}}},
      {56, {{"a7", -10}, {"a5", -12}, {"a6", -18}}},
      {57, {{"b1", 18}, {"a5", 18}, {"h7", 18}, {"a7", 10}}},
      {58, {{"b1", 18}, {"a5", 18}, {"a7", 8}}}};
  MoveScores scores;
  for (const auto& [name, score] : table.at(number)) scores[parseSquare(name).value()] = score;
  return scores;
}

TEST_P(Pitfalls, ScoresDoNotDependOnWhatWasSearchedBefore) {
  for (const int threads : {1, 4}) {
    Engine engine(nativeOptions({.threads = threads, .hashMegabytes = 1, .cpu = GetParam()}));
    for (const int number : {54, 54, 58, 57, 56, 55, 54, 55, 56, 57, 58}) {
      const Position position = beforeMove(number);
      for (const int lines : {1, kEveryMove}) {
        const Limits limits{.goal = Goal::Exact, .lines = lines};
        EXPECT_TRUE(solves(position, limits, engine.search(position, limits), knownScores(number)));
        engine.search(position, {.depth = 2});
      }
    }
  }
}

TEST_P(Pitfalls, AHashHitStillGivesAMove) {
  Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}));
  const Square best = engine.search(beforeMove(54), {.goal = Goal::Exact}).best().move;
  EXPECT_EQ(moveName(best), "f1");
  engine.search(play(beforeMove(54), best), {});
  EXPECT_EQ(engine.search(beforeMove(54), {}).best().move, best);
}

TEST_P(Pitfalls, FinishedGamesAndForcedPassesAreOrdinary) {
  Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}));
  const auto expectSolution = [&](Position position, Square move, int score) {
    for (const Goal goal : {Goal::Analyze, Goal::Exact, Goal::Outcome}) {
      const Limits limits{.goal = goal};
      EXPECT_TRUE(solves(position, limits, engine.search(position, limits), {{move, score}}));
    }
  };
  expectSolution({bit(0), bit(63)}, kNoMove, 0);
  expectSolution({bit(0) | bit(1), bit(63)}, kNoMove, 62);
  expectSolution({bit(1), bit(0)}, kPass, -64);
  expectSolution({0, 0}, kNoMove, 0);
  expectSolution({0, kAllSquares}, kNoMove, -64);
  EXPECT_EQ(engine.evaluate(pitfalls::boardAfter(pitfalls::kWipeOut).position), -64);
}

TEST_P(Pitfalls, TheSideWithoutAMovePasses) {
  const Position position = pitfalls::boardAfter(pitfalls::kEarlyPass).position;
  const EngineOptions options = nativeOptions({.hashMegabytes = 1, .cpu = GetParam()});
  const Line passing = Engine(options).search(position, {.depth = 4}).best();
  EXPECT_EQ(passing.move, kPass);
  EXPECT_TRUE(playsOut(position, passing, false));
  EXPECT_EQ(passing.score, -Engine(options).search(position.passed(), {.depth = 4}).best().score);
}

TEST_P(Pitfalls, AWipeOutScoresSixtyFour) {
  const Position position = pitfalls::boardAfter(pitfalls::kWipeOut, 8).position;
  for (const Limits& limits :
       {Limits{.depth = 1}, Limits{.depth = 6}, Limits{.goal = Goal::Exact}}) {
    const Line line = Engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}))
                          .search(position, limits)
                          .best();
    EXPECT_EQ(moveName(line.move), "c5");
    EXPECT_EQ(line.score, 64);
  }
}

TEST_P(Pitfalls, TheFourFirstMovesScoreAlike) {
  for (const int depth : {1, 2, 5, 8, 11}) {
    Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}));
    const Result result = engine.search(Position::start(), {.depth = depth, .lines = kEveryMove});
    ASSERT_EQ(result.lines.size(), 4U);
    for (const Line& line : result.lines) {
      EXPECT_EQ(line.score, result.best().score) << "at depth " << depth;
      EXPECT_TRUE(playsOut(Position::start(), line, false));
    }
  }
}

}  // namespace
}  // namespace kaeshi::impl
