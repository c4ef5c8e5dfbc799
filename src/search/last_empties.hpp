#pragma once

// The lowest part of the solver: the last seven empties, where a fixed order of moves beats
// ranking them. As in endgame.isa.cpp, alpha is odd. solveFew counts down to three empties, and
// solveTwo and solveOne finish the game.

#include "core/facts.hpp"
#include "core/stability.hpp"
#include "search/tuning.hpp"

KAESHI_ISA_BEGIN

constexpr bool isFinalScore(int score) {
  return score % 2 == 0 && -kMaxDiscScore <= score && score <= kMaxDiscScore;
}

constexpr bool isSolverAlpha(int alpha) {
  return isFinalScore(alpha - 1) && isFinalScore(alpha + 1);
}

// The mover can at most own every square but the opponent's stable ones.
[[gnu::noinline]] inline int boundFromStableDiscs(Bitboard player, Bitboard opponent) {
  return kMaxDiscScore - 2 * count(stableDiscsOf({opponent, player}));
}

// An upper bound on the mover's score. Counting stable discs is slow, so unless the bound has a
// fair chance of being below alpha, this just returns kMaxDiscScore.
[[gnu::always_inline]] inline int stabilityBound(VectorSet player, VectorSet opponent, int alpha,
                                                 int empties) {
  if (alpha < 2 * empties + tuning::kStabilityAlpha ||
      2 * count(toBitboard(opponent)) < kMaxDiscScore - alpha + 2 * tuning::kStabilitySlack) {
    return kMaxDiscScore;
  }
  return boundFromStableDiscs(toBitboard(player), toBitboard(opponent));
}

[[gnu::always_inline]] inline int finalScoreOf(VectorSet player, VectorSet opponent) {
  return Position{toBitboard(player), toBitboard(opponent)}.finalScore();
}

// The exact score of the mover, who owns `player`, when only `square` is empty. The last move is
// never played: its flips are only counted.
[[gnu::always_inline]] inline int solveOne(Bitboard player, Square square) {
  // The score if the opponent gets the empty square and nothing turns.
  const int without = 2 * count(player) - kSquares;
  if (const int won = lastFlipCount(player, square)) return without + 2 * won + 2;
  if (const int lost = lastFlipCount(~player, square)) return without - 2 * lost;
  return without >= 0 ? without + 2 : without;  // neither can play, so the winner gets the square
}

// Below every score.
constexpr int kNoLegalMove = -kMaxDiscScore - 2;

// Tries the mover's two squares; kNoLegalMove if it can play neither.
[[gnu::always_inline]] inline int bestOfTwo(VectorSet player, VectorSet opponent, int alpha,
                                            Square first, Square second, std::uint64_t& nodes) {
  const Bitboard firstFlips = toBitboard(flipsOf(player, opponent, first));
  const Bitboard secondFlips = toBitboard(flipsOf(player, opponent, second));
  const Bitboard theirs = toBitboard(opponent);
  int best = kNoLegalMove;
  if (firstFlips != 0) {
    ++nodes;
    best = -solveOne(theirs ^ firstFlips, second);
    if (best > alpha) return best;
  }
  if (secondFlips != 0) {
    ++nodes;
    best = std::max(best, -solveOne(theirs ^ secondFlips, first));
  }
  return best;
}

[[gnu::always_inline]] inline int solveTwo(VectorSet player, VectorSet opponent,
                                           Bitboard emptySquares, int alpha, std::uint64_t& nodes) {
  const Square first = firstSquare(emptySquares);
  const Square second = firstSquare(emptySquares & (emptySquares - 1));
  ++nodes;
  const int best = bestOfTwo(player, opponent, alpha, first, second, nodes);
  if (best != kNoLegalMove) [[likely]] {
    return best;
  }
  ++nodes;
  const int reply = bestOfTwo(opponent, player, -alpha, first, second, nodes);
  return reply != kNoLegalMove ? -reply : finalScoreOf(player, opponent);
}

// The wanted squares of `set`, or all of it if it has none. A branch here would mispredict.
inline Bitboard preferring(Bitboard set, Bitboard wanted) {
  const Bitboard both = set & wanted;
  return both | (set & (0 - Bitboard{both == 0}));
}

// With this many empties or fewer, it is quicker to try every square than to generate moves.
constexpr int kTriedSquares = 3;

template <int Empties>
int solveFewAfterPass(Bitboard player, Bitboard opponent, int alpha, std::uint64_t& nodes);

// `moves` are the legal moves, and are ignored at kTriedSquares or fewer. Each level is inlined in
// the one above, because Clang passes vectors through memory where a pragma has enabled them.
template <int Empties>
[[gnu::always_inline]] inline int solveFew(VectorSet player, VectorSet opponent,
                                           Bitboard emptySquares, Bitboard moves, int alpha,
                                           std::uint64_t& nodes) {
  ++nodes;

  // Step 1. With very few empties, find the moves by working out every square's flips.
  VectorSet
      tried[Empties];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
  if constexpr (Empties <= kTriedSquares) {
    moves = 0;
    Bitboard rest = emptySquares;
#pragma GCC unroll 4
    for (int i = 0; i < Empties; ++i, rest &= rest - 1) {
      tried[i] = flipsOf(player, opponent, firstSquare(rest));
      const Bitboard allIfLegal = 0 - Bitboard{toBitboard(tried[i]) != 0};
      const Bitboard thisSquare = rest & (0 - rest);
      moves |= thisSquare & allIfLegal;
    }
  }

  // Step 2. A pass, or the end of the game.
  if (moves == 0) [[unlikely]] {
    return solveFewAfterPass<Empties>(toBitboard(player), toBitboard(opponent), alpha, nodes);
  }

  // Step 3. Stability cut-off.
  if constexpr (Empties >= 4) {
    const int most = stabilityBound(player, opponent, alpha, Empties);
    if (most < alpha) return most;
  }

  // Step 4. The moves: squares alone in their region first, and within that corners, then edges.
  // This beats ordering by the parity of quadrants.
  const Bitboard lonely = lonelyEmpties(emptySquares);
  int best = kNoLegalMove;
  do {
    Bitboard preferred = preferring(moves, lonely);
    if constexpr (Empties >= 4) preferred = preferring(preferring(preferred, kCorners), kEdges);
    const Square square = firstSquare(preferred);
    moves ^= bit(square);
    const VectorSet flipped = Empties <= kTriedSquares
                                  ? tried[count(emptySquares & (bit(square) - 1))]
                                  : flipsOf(player, opponent, square);
    const VectorSet childPlayer = opponent ^ flipped;
    const VectorSet childOpponent = (player | vectorOfSquare(square)) ^ flipped;
    const Bitboard left = emptySquares ^ bit(square);
    int score = 0;
    if constexpr (Empties == 3) {
      score = -solveTwo(childPlayer, childOpponent, left, -alpha, nodes);
    } else {
      const Bitboard replies =
          Empties - 1 > kTriedSquares ? movesOf(childPlayer, childOpponent, left) : 0;
      score = -solveFew<Empties - 1>(childPlayer, childOpponent, left, replies, -alpha, nodes);
    }
    if (score > alpha) return score;
    best = std::max(best, score);
  } while (moves != 0);
  return best;
}

// The way into solveFew from plain bitboards.
template <int Empties>
[[gnu::noinline]] int solveFewFrom(Bitboard player, Bitboard opponent, Bitboard moves, int alpha,
                                   std::uint64_t& nodes) {
  return solveFew<Empties>(toVector(player), toVector(opponent), ~(player | opponent), moves, alpha,
                           nodes);
}

// `player` has no move.
template <int Empties>
[[gnu::noinline]] int solveFewAfterPass(Bitboard player, Bitboard opponent, int alpha,
                                        std::uint64_t& nodes) {
  const Bitboard replies = movesOf({opponent, player});
  if (replies == 0) return Position{player, opponent}.finalScore();
  return -solveFewFrom<Empties>(opponent, player, replies, -alpha, nodes);
}

// For a root so near the end that its children have at most six empties.
inline int solveLastEmpties(Position position, int alpha, std::uint64_t& nodes) {
  const auto [player, opponent] = position;
  const Bitboard emptySquares = position.empties();
  const Bitboard moves = movesOf(position);
  switch (count(emptySquares)) {
    case 0:
      return position.finalScore();
    case 1:
      return solveOne(player, firstSquare(emptySquares));
    case 2:
      return solveTwo(toVector(player), toVector(opponent), emptySquares, alpha, nodes);
    case 3:
      return solveFewFrom<3>(player, opponent, moves, alpha, nodes);
    case 4:
      return solveFewFrom<4>(player, opponent, moves, alpha, nodes);
    case 5:
      return solveFewFrom<5>(player, opponent, moves, alpha, nodes);
    default:
      return solveFewFrom<6>(player, opponent, moves, alpha, nodes);
  }
}

KAESHI_ISA_END
