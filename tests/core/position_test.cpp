#include "support/array_board.hpp"
#include "support/cpu_paths.hpp"
#include "support/pitfalls.hpp"
#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

TEST(Position, EmptiesGoToTheWinner) {
  EXPECT_EQ((Position{bit(0), bit(63)}.finalScore()), 0);
  EXPECT_EQ((Position{bit(0) | bit(1), bit(63)}.finalScore()), 62);
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Position position = anyPosition(random, i % 61);
    ASSERT_EQ(position.finalScore(), ArrayBoard(position).finalScore(ArrayBoard::kMover));
  }
}

TEST(Position, AWipeOutEndsTheGame) {
  const Board board = pitfalls::boardAfter(pitfalls::kWipeOut);
  EXPECT_TRUE(isGameOver(board.position));
  EXPECT_FALSE(isLegal(board.position, kPass));
  EXPECT_EQ(count(board.discs(Color::Black)), 13);
  EXPECT_EQ(board.position.finalScore(), -64);
}

TEST(Position, APassChangesOnlyTheTurn) {
  const Board board = pitfalls::boardAfter(pitfalls::kEarlyPass);
  ASSERT_TRUE(mustPass(board.position));
  const Board passed = board.played(kPass);
  EXPECT_EQ(passed.toMove, Color::White);
  EXPECT_EQ(count(passed.discs(Color::Black)), 10);
  EXPECT_EQ(count(passed.discs(Color::White)), 4);
  std::string moves;
  for (const Square square : SquaresOf(legalMoves(passed.position))) moves += moveName(square);
  EXPECT_EQ(moves, "b2f4g4d6");
}

TEST(Position, OnlyALegalMoveIsLegal) {
  EXPECT_TRUE(isLegal(Position::start(), parseSquare("f5").value()));
  for (const Square move : {-1, 0, 27, kPass, kNoMove}) {
    EXPECT_FALSE(isLegal(Position::start(), move)) << move;
  }
}

TEST(Position, IsWrittenAsCellsAndTheSideToMove) {
  EXPECT_EQ(toString(pitfalls::boardAfter(pitfalls::kFullGame, 53)),
            "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O");
}

TEST(Squares, NamesAreReadBack) {
  for (Square square = 0; square < kSquares; ++square) {
    EXPECT_EQ(parseSquare(moveName(square)), square);
  }
  EXPECT_EQ(parseSquare("H1"), 7);
  for (const char* name : {"", "a", "a0", "a9", "i1", "@1", "1a", "a11"}) {
    EXPECT_EQ(parseSquare(name), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace kaeshi::impl
