#pragma once

// The solver of the last three empties. AVX2 and AVX-512 have their own.

#include "core/facts.hpp"
#include "core/kernels.hpp"

KAESHI_ISA_BEGIN

// The exact score of the mover, who owns `player`, when only `square` is empty. The last move is
// never played: its flips are only counted.
[[gnu::always_inline]] inline int solveOne(Bitboard player, Square square) {
  // The score if the opponent gets the empty square and nothing turns.
  const int without = 2 * count(player) - kSquares;
  if (const int won = lastFlipCount(player, square)) return without + 2 * won + 2;
  if (const int lost = lastFlipCount(~player, square)) return without - 2 * lost;
  return without >= 0 ? without + 2 : without;  // neither can play, so the winner gets the square
}

enum class Answer { Cuts, FallsShort, NoMove };

[[gnu::always_inline]] inline Answer tryTwo(VectorSet mover, VectorSet other, Bitboard empties,
                                            int alpha) {
  const Square first = firstSquare(empties);
  const Square second = firstSquare(empties & (empties - 1));
  const Bitboard firstFlips = toBitboard(flipsOf(mover, other, first));
  const Bitboard secondFlips = toBitboard(flipsOf(mover, other, second));
  const Bitboard theirs = toBitboard(other);
  if (firstFlips != 0 && -solveOne(theirs ^ firstFlips, second) > alpha) return Answer::Cuts;
  if (secondFlips != 0 && -solveOne(theirs ^ secondFlips, first) > alpha) return Answer::Cuts;
  return (firstFlips | secondFlips) != 0 ? Answer::FallsShort : Answer::NoMove;
}

[[gnu::always_inline]] inline bool cutsWithTwo(VectorSet player, VectorSet opponent,
                                               Bitboard empties, int alpha) {
  const Answer own = tryTwo(player, opponent, empties, alpha);
  if (own != Answer::NoMove) [[likely]] {
    return own == Answer::Cuts;
  }
  const Answer reply = tryTwo(opponent, player, empties, -alpha);
  if (reply != Answer::NoMove) return reply == Answer::FallsShort;
  return Position{toBitboard(player), toBitboard(opponent)}.finalScore() > alpha;
}

[[gnu::noinline]] inline bool cutsAfterPassAtThree(Position position, int alpha);

// Whether the mover scores above the odd `alpha`. It is quicker to try each of so few squares than
// to generate moves.
[[gnu::always_inline]] inline bool cutsWithThree(VectorSet player, VectorSet opponent,
                                                 Bitboard empties, int alpha) {
  VectorSet tried[3];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
  Bitboard moves = 0;
  Bitboard rest = empties;
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i, rest &= rest - 1) {
    tried[i] = flipsOf(player, opponent, firstSquare(rest));
    const Bitboard allIfLegal = 0 - Bitboard{toBitboard(tried[i]) != 0};
    moves |= rest & (0 - rest) & allIfLegal;
  }
  if (moves == 0) [[unlikely]] {
    return cutsAfterPassAtThree({toBitboard(player), toBitboard(opponent)}, alpha);
  }
  const Bitboard lonely = lonelyEmpties(empties);
  do {
    const Square move = firstSquare(preferring(moves, lonely));
    moves ^= bit(move);
    const VectorSet flipped = tried[count(empties & (bit(move) - 1))];
    const VectorSet moved = (player | vectorOfSquare(move)) ^ flipped;
    if (!cutsWithTwo(opponent ^ flipped, moved, empties ^ bit(move), -alpha)) return true;
  } while (moves != 0);
  return false;
}

bool cutsAfterPassAtThree(Position position, int alpha) {
  if (movesOf(position.passed()) == 0) return position.finalScore() > alpha;
  return !cutsWithThree(toVector(position.opponent), toVector(position.player), position.empties(),
                        -alpha);
}

KAESHI_ISA_END
