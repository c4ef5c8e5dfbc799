#include "practice/endgame_puzzle.hpp"

#include "practice/practice_support.hpp"
#include "runtime/native_engine.hpp"
#include "support/pitfalls.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

using EndgamePuzzleTest = PracticeTest;

TEST_F(EndgamePuzzleTest, OneMoveAloneWinsByThePlainSolver) {
  Random random(1);
  std::set<Position> different;
  for (int empties = kMinPuzzleEmpties; empties <= 10; ++empties) {
    for (int round = 0; round < 4; ++round) {
      const Card card = makeEndgamePuzzle(engine, random, empties);
      const MoveScores scores = plainMoveScores(card.board.position);
      EXPECT_EQ(card.board.position.emptyCount(), empties);
      EXPECT_GE(std::ssize(scores), kMinPuzzleChoices);
      EXPECT_EQ(std::ranges::count_if(scores, [](auto each) { return each.second > 0; }), 1);
      EXPECT_EQ(card.game().lastBoard(), card.board);
      different.insert(practiceKey(card.board.position));
    }
  }
  EXPECT_EQ(different.size(), 28U);
}

TEST_F(EndgamePuzzleTest, ASeedGivesTheSamePuzzleOnAnyThreads) {
  Engine parallel(nativeOptions({.threads = 3, .hashMegabytes = 1}));
  Random first(7);
  Random second(7);
  EXPECT_EQ(makeEndgamePuzzle(engine, first, 15).moves,
            makeEndgamePuzzle(parallel, second, 15).moves);
}

TEST_F(EndgamePuzzleTest, TheDefenceNeverGivesAwayADisc) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    Board board{randomPosition(random, 7)};
    for (bool over = legalMoves(board.position) == 0; !over;) {
      const Square move = randomSquare(random, legalMoves(board.position));
      const Defence defence = defend(engine, board, move);
      board = board.played(move);
      ASSERT_EQ(defence.score, -plainSolve(board.position));
      for (const Square reply : defence.replies) {
        ASSERT_TRUE(isLegal(board.position, reply));
        board = board.played(reply);
      }
      const int sign = board.toMove == Color::Black ? 1 : -1;
      ASSERT_EQ(sign * plainSolve(board.position), defence.score);
      over = isGameOver(board.position);
      ASSERT_EQ(defence.gameOver, over);
      ASSERT_TRUE(over || (sign == 1 && legalMoves(board.position) != 0));
    }
  }
}

TEST_F(EndgamePuzzleTest, KnownScoresAndAPass) {
  const Board seven = pitfalls::boardAfter(pitfalls::kFullGame, 53);
  EXPECT_EQ(defend(engine, seven, named("f1")).score, 4);
  EXPECT_EQ(defend(engine, seven, named("a7")).score, -2);
  const Defence pass = defend(engine, pitfalls::boardAfter(pitfalls::kFullGame, 56), named("h7"));
  EXPECT_EQ(pass.score, 18);
  EXPECT_EQ(pass.replies, std::vector{kPass});
}

TEST_F(EndgamePuzzleTest, RefusesWhatItCannotProve) {
  Random random(3);
  std::stop_source stopped;
  stopped.request_stop();
  const Board seven = pitfalls::boardAfter(pitfalls::kFullGame, 53);
  EXPECT_THROW(makeEndgamePuzzle(engine, random, kMinPuzzleEmpties - 1), Error);
  EXPECT_THROW(makeEndgamePuzzle(engine, random, kMaxPuzzleEmpties + 1), Error);
  EXPECT_THROW(makeEndgamePuzzle(engine, random, 20, stopped.get_token()), Error);
  EXPECT_THROW(defend(engine, seven, named("f1"), stopped.get_token()), Error);
  EXPECT_THROW(defend(engine, seven, named("d4")), Error);
  EXPECT_THROW(defend(engine, Board{}, named("f5")), Error);
}

TEST_F(EndgamePuzzleTest, OnlyAMissComesBackAndOnlyFirstTriesAreTallied) {
  Random random(4);
  recordResult(database, Deck::Endgames, makeEndgamePuzzle(engine, random, 6), true, kNoon);
  const Card missed = makeEndgamePuzzle(engine, random, 6);
  recordResult(database, Deck::Endgames, missed, false, kNoon);

  const std::vector<Card> cards = due(Deck::Endgames, kNoon + std::chrono::days(9));
  ASSERT_EQ(cards.size(), 1U);
  EXPECT_EQ(cards[0].board, missed.board);
  recordResult(database, Deck::Endgames, cards[0], true, kNoon);
  EXPECT_TRUE(due(Deck::Endgames).empty());
  EXPECT_EQ(endgameTallies(database), (std::vector<EndgameTally>{{6, 2, 1}}));
}

}  // namespace
}  // namespace kaeshi::impl
