#include "human/sparring.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/error.hpp"
#include "core/symmetry.hpp"
#include "human/draw_move.hpp"
#include "human_support.hpp"

namespace kaeshi::impl {
namespace {

constexpr SparringTime kUnhurried{.moveSeconds = 1000};

Board lastBoardOfGame(int blackLevel, int whiteLevel, std::uint64_t seed) {
  SparringPartner black(blackLevel, kTinyEngine, seed);
  SparringPartner white(whiteLevel, kTinyEngine, seed + 1000);
  Board board;
  while (!isGameOver(board.position)) {
    SparringPartner& mover = board.toMove == Color::Black ? black : white;
    const Square move = mover.chooseMove(board.position, kUnhurried);
    EXPECT_TRUE(isLegal(board.position, move));
    board = board.played(move);
  }
  return board;
}

TEST(Sparring, EveryLevelPassesAndKnowsWhenTheGameIsOver) {
  for (int level = 1; level <= kTopLevel; ++level) {
    SparringPartner partner(level, kTinyEngine, 1);
    EXPECT_EQ(partner.chooseMove(pitfalls::boardAfter(pitfalls::kEarlyPass).position), kPass);
    EXPECT_EQ(partner.chooseMove(pitfalls::boardAfter(pitfalls::kWipeOut).position), kNoMove);
  }
}

TEST(Sparring, MoveNowGivesALegalMoveAtEveryLevel) {
  std::stop_source stop;
  stop.request_stop();
  for (int level = 1; level <= kTopLevel; ++level) {
    SparringPartner partner(level, kTinyEngine, 1);
    for (const int played : {2, 20, 44}) {
      const Position position = pitfalls::boardAfter(pitfalls::kFullGame, played).position;
      EXPECT_TRUE(isLegal(position, partner.chooseMove(position, kUnhurried, stop.get_token())));
    }
  }
}

TEST(Sparring, TheTopLevelShowsProgressAndMovesWhenTold) {
  SparringPartner partner(kTopLevel, kTinyEngine, 1);
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, 20).position;
  std::stop_source stop;
  const Square move = partner.chooseMove(position, kUnhurried, stop.get_token(),
                                         [&](const Result&) { stop.request_stop(); });
  EXPECT_TRUE(stop.stop_requested());
  EXPECT_TRUE(isLegal(position, move));
}

TEST(Sparring, TheTopLevelPlaysAnEndingPerfectlyOnAClock) {
  SparringPartner partner(kTopLevel, kTinyEngine, 1);
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, 53).position;
  EXPECT_EQ(partner.chooseMove(position, {.clock = Clock{600, 0}}), parseSquare("f1"));
}

TEST(Sparring, GamesVaryAndASeedRepeatsOne) {
  std::set<Position> endings;
  for (int seed = 0; seed < 8; ++seed) {
    endings.insert(canonical(lastBoardOfGame(4, 4, seed).position).position);
  }
  EXPECT_EQ(endings.size(), 8U);
  EXPECT_EQ(lastBoardOfGame(2, 5, 7), lastBoardOfGame(2, 5, 7));
}

TEST(Sparring, AStrongLevelBeatsTheBeginner) {
  for (int seed = 0; seed < 3; ++seed) {
    const Board end = lastBoardOfGame(1, 7, seed);
    EXPECT_GT(count(end.discs(Color::White)), count(end.discs(Color::Black)));
  }
}

TEST(Sparring, MistakesLookGoodToAShallowSearch) {
  Random random(4);
  Engine engine(kTinyEngine);
  SparringPartner partner(4, kTinyEngine, 1);
  double chosenShortfall = 0;
  double randomShortfall = 0;
  for (int round = 0; round < 100; ++round) {
    const Position position = randomPosition(random, 30);
    if (legalMoves(position) == 0) continue;
    const auto shallowScore = [&](Bitboard moves) {
      return engine.search(position, {.depth = 1, .moves = moves}).best().score;
    };
    const double best = shallowScore(kAllSquares);
    chosenShortfall += best - shallowScore(bit(partner.chooseMove(position, kUnhurried)));
    randomShortfall += best - shallowScore(bit(randomSquare(random, legalMoves(position))));
  }
  EXPECT_GT(chosenShortfall, 0);
  EXPECT_LT(chosenShortfall, randomShortfall / 2);
}

TEST(Sparring, ANodeLimitAndARestartRepeatEveryLevelsMoves) {
  for (int level = 1; level <= kTopLevel; ++level) {
    SparringPartner partner(level, kTinyEngine, 1);
    const auto opening = [&partner](std::uint64_t seed) {
      partner.restart(seed);
      Board board;
      for (int ply = 0; ply < 12; ++ply) {
        board = board.played(
            partner.chooseMove(board.position, {.moveSeconds = std::nullopt, .nodes = 3000}));
      }
      return board;
    };
    const Board first = opening(5);
    EXPECT_NE(opening(6), first);
    EXPECT_EQ(opening(5), first);
  }
}

TEST(DrawMove, FollowsTheScoresAndNeverDrawsAnAccident) {
  const std::vector<Line> lines{{1, 5}, {2, 3}, {3, -5}};
  Random random(9);
  std::array<double, 4> drawn{};
  for (int round = 0; round < 5000; ++round) ++drawn[drawMove(lines, 2, random)];
  EXPECT_NEAR(drawn[1] / drawn[2], 2.718, 0.25);
  EXPECT_EQ(drawn[3], 0);
  EXPECT_EQ(drawMove(lines, 0, random), 1);
}

TEST(Sparring, RefusesALevelThatDoesNotExist) {
  EXPECT_THROW(SparringPartner(0, kTinyEngine, 1), Error);
  EXPECT_THROW(describeLevel(kTopLevel + 1), Error);
}

TEST(Sparring, OnlyTheTopLevelSearchesWithALentEngine) {
  Random random(5);
  const Position position = randomPosition(random, 14);
  const auto nodesAfter = [&](int level) {
    Engine lent(kTinyEngine);
    SparringPartner(level, kTinyEngine, 1, {}, &lent).chooseMove(position, {.moveSeconds = 1e6});
    return lent.search(position, {.goal = Goal::Exact}).nodes;
  };
  const auto cold = Engine(kTinyEngine).search(position, {.goal = Goal::Exact}).nodes;
  EXPECT_EQ(nodesAfter(kTopLevel - 1), cold);
  EXPECT_LT(nodesAfter(kTopLevel), cold / 2);
}

}  // namespace
}  // namespace kaeshi::impl
