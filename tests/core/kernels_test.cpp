#include "core/rules.hpp"
#include "support/array_board.hpp"
#include "support/cpu_paths.hpp"
#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

KAESHI_SUITE_ON_EVERY_PATH(Kernels);

Bitboard plainFlips(Position position, Square square) {
  ArrayBoard board(position);
  board.play(ArrayBoard::kMover, square);
  return position.opponent & board.squaresOf(ArrayBoard::kMover);
}

testing::AssertionResult agreesWithArrayBoard(const Rules& rules, Position position) {
  const auto failure = [&] { return testing::AssertionFailure() << toString(Board{position}); };
  if (rules.legalMoves(position) != ArrayBoard(position).moves(ArrayBoard::kMover)) {
    return failure() << ": wrong moves";
  }
  for (const Square square : SquaresOf(position.empties())) {
    if (rules.flips(position, square) != plainFlips(position, square)) {
      return failure() << ": wrong flips at " << moveName(square);
    }
  }
  return testing::AssertionSuccess();
}

TEST_P(Kernels, MovesAndFlipsMatchAnArrayBoard) {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    ASSERT_TRUE(agreesWithArrayBoard(rulesFor(GetParam()), anyPosition(random, i % 61)));
  }
}

// Random boards rarely hold the longest runs, so every filling of every ray is tried as well.
TEST_P(Kernels, FlipsAreRightForEveryFillingOfEveryRay) {
  const Rules& rules = rulesFor(GetParam());
  for (int each = 0; each < kSquares * 9; ++each) {
    const Square square = each / 9;
    if (each % 9 == 4) continue;
    const Bitboard line = ray(square, each % 3 - 1, each % 9 / 3 - 1);
    for (Bitboard filled = line; filled != 0; filled = (filled - 1) & line) {
      for (Bitboard mine = filled; mine != 0; mine = (mine - 1) & filled) {
        const Position position{mine, filled ^ mine};
        const Bitboard expected = plainFlips(position, square);
        ASSERT_EQ(rules.flips(position, square), expected) << toString(Board{position});
        ASSERT_EQ(contains(rules.legalMoves(position), square), expected != 0);
      }
    }
  }
}

TEST_P(Kernels, LastFlipCountMatchesAnArrayBoard) {
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const Position full = scatteredPosition(random, 0, randomFraction(random));
    for (Square square = 0; square < kSquares; ++square) {
      const Position position{full.player & ~bit(square), full.opponent & ~bit(square)};
      ASSERT_EQ(rulesFor(GetParam()).lastFlipCount(position.player, square),
                ArrayBoard(position).play(ArrayBoard::kMover, square))
          << toString(Board{position});
    }
  }
}

// The discs that keep their colour whichever side moves, in any order, until no move is left.
Bitboard neverTurned(Position position) {
  Bitboard kept = ~position.empties();
  for (const Position turn : {position, position.passed()}) {
    for (const Square square : SquaresOf(legalMoves(turn))) {
      kept &= ~flips(turn, square) & neverTurned(play(turn, square));
    }
  }
  return kept;
}

TEST_P(Kernels, StableDiscsSurviveEveryContinuation) {
  Random random(3);
  int stable = 0;
  for (int i = 0; i < 600; ++i) {
    const Position position = anyPosition(random, i % 6);
    const Bitboard claimed = rulesFor(GetParam()).stableDiscs(position);
    ASSERT_EQ(claimed & ~(neverTurned(position) & position.player), 0U)
        << toString(Board{position});
    stable += count(claimed);
  }
  EXPECT_GT(stable, 600 * 10);
}

TEST_P(Kernels, StableDiscsSurviveLongRandomGames) {
  Random random(4);
  for (int i = 0; i < 2000; ++i) {
    Position position = anyPosition(random, 6 + i % 40);
    for (Bitboard stable = 0; !isGameOver(position);) {
      stable |= rulesFor(GetParam()).stableDiscs(position);
      const Bitboard moves = legalMoves(position);
      const Square move = moves == 0 ? kPass : randomSquare(random, moves);
      if (moves != 0) {
        ASSERT_EQ(flips(position, move) & stable, 0U) << toString(Board{position});
      }
      position = play(position, move);
    }
  }
}

TEST_P(Kernels, StableDiscsIncludeTheObviousOnes) {
  const Rules& rules = rulesFor(GetParam());
  EXPECT_EQ(rules.stableDiscs(Position::start()), 0U);
  EXPECT_EQ(rules.stableDiscs({kCorners, 0}), kCorners);
  const Bitboard staircase = 0x01030f;
  EXPECT_EQ(rules.stableDiscs({staircase, bit(4)}), staircase);
  const Bitboard checkers = 0xaa55aa55aa55aa55;
  EXPECT_EQ(rules.stableDiscs({checkers, ~checkers}), checkers);
}

std::uint64_t plainPerft(const ArrayBoard& board, int color, int depth) {
  if (depth == 0) return 1;
  std::uint64_t leaves = 0;
  for (const Square square : SquaresOf(board.moves(color))) {
    ArrayBoard next = board;
    next.play(color, square);
    leaves += plainPerft(next, 3 - color, depth - 1);
  }
  if (leaves > 0) return leaves;
  return board.moves(3 - color) == 0 ? 1 : plainPerft(board, 3 - color, depth - 1);
}

TEST_P(Kernels, PerftCountsPassesAndFinishedGames) {
  const Rules& rules = rulesFor(GetParam());
  EXPECT_EQ(rules.perft(Position::start(), 9), 3'005'288U);
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Position position = anyPosition(random, i % 7);
    const int depth = randomBelow(random, 8);
    ASSERT_EQ(rules.perft(position, depth),
              plainPerft(ArrayBoard(position), ArrayBoard::kMover, depth));
  }
}

}  // namespace
}  // namespace kaeshi::impl
