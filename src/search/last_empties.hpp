#pragma once

// The last seven empties, where ranking moves costs more than it saves.
//
// Final scores are even, so the solver's `alpha` is always odd: a score is above it or below it,
// never equal, and the child's bound is simply -alpha. Results are fail-soft bounds.

#include "core/kernels.hpp"
#include "search/tuning.hpp"

KAESHI_ISA_BEGIN

[[gnu::noinline]] inline int ceilingFromStableDiscs(Bitboard player, Bitboard opponent) {
  return kMaxDiscScore - 2 * count(stableDiscsOf({opponent, player}));
}

// The most that the mover can score, given the opponent's stable discs, if there is a fair chance
// of that being below alpha; else kMaxDiscScore.
[[gnu::always_inline]] inline int stabilityCeiling(VectorSet player, VectorSet opponent, int alpha,
                                                   int empties) {
  if (alpha < 2 * empties + tuning::kStabilityAlpha ||
      2 * count(toBitboard(opponent)) < kMaxDiscScore - alpha + 2 * tuning::kStabilitySlack) {
    return kMaxDiscScore;
  }
  return ceilingFromStableDiscs(toBitboard(player), toBitboard(opponent));
}

[[gnu::always_inline]] inline int finalScoreOf(VectorSet player, VectorSet opponent) {
  return Position{toBitboard(player), toBitboard(opponent)}.finalScore();
}

// The exact score of the mover, who owns `player`, when only `square` is empty.
[[gnu::always_inline]] inline int solveOne(Bitboard player, Square square) {
  const int unplayed = 2 * count(player) - kSquares;
  if (const int won = lastFlipCount(player, square)) return unplayed + 2 * won + 2;
  if (const int lost = lastFlipCount(~player, square)) return unplayed - 2 * lost;
  return unplayed >= 0 ? unplayed + 2 : unplayed;
}

constexpr int kNoLegalMove = -kMaxDiscScore - 2;

[[gnu::always_inline]] inline int bestOfTwo(VectorSet player, VectorSet opponent, int alpha, Square first,
                                            Square second, std::uint64_t& nodes) {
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

[[gnu::always_inline]] inline int solveTwo(VectorSet player, VectorSet opponent, Bitboard empties, int alpha,
                                           std::uint64_t& nodes) {
  const Square first = firstSquare(empties);
  const Square second = firstSquare(empties & (empties - 1));
  ++nodes;
  const int best = bestOfTwo(player, opponent, alpha, first, second, nodes);
  if (best != kNoLegalMove) [[likely]] {
    return best;
  }
  ++nodes;
  const int reply = bestOfTwo(opponent, player, -alpha, first, second, nodes);
  return reply != kNoLegalMove ? -reply : finalScoreOf(player, opponent);
}

// The part of `set` that is wanted, or else all of it; in arithmetic, as a branch would mispredict.
inline Bitboard narrowedTo(Bitboard set, Bitboard wanted) {
  const Bitboard both = set & wanted;
  return both | (set & (0 - Bitboard{both == 0}));
}

// With this many empties or fewer, it is quicker to try every square than to generate moves.
constexpr int kTriedSquares = 3;

template <int Empties>
int solveFewAfterPass(Bitboard player, Bitboard opponent, int alpha, std::uint64_t& nodes);

// `moves` is read only above kTriedSquares. A move with no empty neighbour goes first, since it is
// the last in its region; this beats ordering by the parity of quadrants. Each level is inlined in
// the next, because Clang passes vectors through memory where a pragma has enabled them.
template <int Empties>
[[gnu::always_inline]] inline int solveFew(VectorSet player, VectorSet opponent, Bitboard empties,
                                           Bitboard moves, int alpha, std::uint64_t& nodes) {
  ++nodes;
  VectorSet tried[Empties];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
  if constexpr (Empties <= kTriedSquares) {
    moves = 0;
    Bitboard rest = empties;
#pragma GCC unroll 4
    for (int i = 0; i < Empties; ++i, rest &= rest - 1) {
      tried[i] = flipsOf(player, opponent, firstSquare(rest));
      moves |= rest & (0 - rest) & (0 - Bitboard{toBitboard(tried[i]) != 0});
    }
  }
  if (moves == 0) [[unlikely]] {
    return solveFewAfterPass<Empties>(toBitboard(player), toBitboard(opponent), alpha, nodes);
  }
  if constexpr (Empties >= 4) {
    const int ceiling = stabilityCeiling(player, opponent, alpha, Empties);
    if (ceiling < alpha) return ceiling;
  }
  const Bitboard lonely = empties & ~neighbours(empties);
  int best = kNoLegalMove;
  do {
    Bitboard preferred = narrowedTo(moves, lonely);
    if constexpr (Empties >= 4) preferred = narrowedTo(narrowedTo(preferred, kCorners), kEdges);
    const Square square = firstSquare(preferred);
    moves ^= bit(square);
    const VectorSet flipped = Empties <= kTriedSquares ? tried[count(empties & (bit(square) - 1))]
                                                  : flipsOf(player, opponent, square);
    const VectorSet next = opponent ^ flipped;
    const VectorSet previous = (player | vectorOfSquare(square)) ^ flipped;
    const Bitboard left = empties ^ bit(square);
    int score = 0;
    if constexpr (Empties == 3) {
      score = -solveTwo(next, previous, left, -alpha, nodes);
    } else {
      const Bitboard replies = Empties - 1 > kTriedSquares ? movesOf(next, previous, left) : 0;
      score = -solveFew<Empties - 1>(next, previous, left, replies, -alpha, nodes);
    }
    if (score > alpha) return score;
    best = std::max(best, score);
  } while (moves != 0);
  return best;
}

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

// For a position with at most six empties.
inline int solveLastEmpties(Position position, int alpha, std::uint64_t& nodes) {
  const auto [player, opponent] = position;
  const Bitboard empties = position.empties();
  const Bitboard moves = movesOf(position);
  switch (count(empties)) {
    case 0:
      return position.finalScore();
    case 1:
      return solveOne(player, firstSquare(empties));
    case 2:
      return solveTwo(toVector(player), toVector(opponent), empties, alpha, nodes);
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
