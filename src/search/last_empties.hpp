#pragma once

// The last six empties, where ranking moves or caching costs more than it saves.
//
// Final scores are even, so the solver's `alpha` is always odd: a score is above it or below it,
// never equal, and the child's bound is simply -alpha. Results are fail-soft bounds.

#include "core/kernels.hpp"
#include "eval/ranker.hpp"
#include "search/tuning.hpp"

KAESHI_ISA_BEGIN

// The most that the mover can score, given the opponent's stable discs, if there is a fair chance
// of that being below alpha; else kMaxDiscScore.
[[gnu::always_inline]] inline int stabilityCeiling(Position position, int alpha, int empties) {
  const int needed = (kMaxDiscScore - alpha + 1) / 2;
  if (count(position.opponent) < needed + tuning::kStabilitySlack || alpha < 2 * empties - 4) {
    return kMaxDiscScore;
  }
  return kMaxDiscScore - 2 * count(stableDiscsOf(position.passed()));
}

// The exact score of the mover, who owns `player`, when only `square` is empty.
[[gnu::always_inline]] inline int solveOne(Bitboard player, Square square) {
  const int unplayed = 2 * count(player) - kSquares;
  if (const int won = lastFlipCount(player, square)) return unplayed + 2 * won + 2;
  if (const int lost = lastFlipCount(~player, square)) return unplayed - 2 * lost;
  return unplayed >= 0 ? unplayed + 2 : unplayed;
}

constexpr int kNoLegalMove = -kMaxDiscScore - 2;

[[gnu::always_inline]] inline int bestOfTwo(Position position, int alpha, Square first,
                                            Square second, std::uint64_t& nodes) {
  const Bitboard firstFlips = flipsOf(position, first);
  const Bitboard secondFlips = flipsOf(position, second);
  int best = kNoLegalMove;
  if (firstFlips != 0) {
    ++nodes;
    best = -solveOne(position.opponent ^ firstFlips, second);
    if (best > alpha) return best;
  }
  if (secondFlips != 0) {
    ++nodes;
    best = std::max(best, -solveOne(position.opponent ^ secondFlips, first));
  }
  return best;
}

[[gnu::always_inline]] inline int solveTwo(Position position, int alpha, std::uint64_t& nodes) {
  const Bitboard empties = position.empties();
  const Square first = firstSquare(empties);
  const Square second = firstSquare(empties & (empties - 1));
  ++nodes;
  const int best = bestOfTwo(position, alpha, first, second, nodes);
  if (best != kNoLegalMove) [[likely]] {
    return best;
  }
  ++nodes;
  const int reply = bestOfTwo(position.passed(), -alpha, first, second, nodes);
  return reply != kNoLegalMove ? -reply : position.finalScore();
}

// `odd` holds the quadrants with an odd number of empties. Moves there go first, since whoever
// starts in such a region tends to have its last move too.
template <int Empties>
int solveFew(Position position, Bitboard moves, int alpha, Bitboard odd, std::uint64_t& nodes) {
  ++nodes;
  if (moves == 0) [[unlikely]] {
    const Bitboard replies = movesOf(position.passed());
    if (replies == 0) return position.finalScore();
    return -solveFew<Empties>(position.passed(), replies, -alpha, odd, nodes);
  }
  if constexpr (Empties >= 4) {
    const int ceiling = stabilityCeiling(position, alpha, Empties);
    if (ceiling < alpha) return ceiling;
  }
  int best = kNoLegalMove;
  do {
    Bitboard preferred = (moves & odd) != 0 ? moves & odd : moves;
    if constexpr (Empties >= 4) {
      preferred = (preferred & kCorners) != 0 ? preferred & kCorners : preferred;
    }
    const Square square = firstSquare(preferred);
    moves ^= bit(square);
    const Position child = position.played(square, flipsOf(position, square));
    int score = 0;
    if constexpr (Empties == 3) {
      score = -solveTwo(child, -alpha, nodes);
    } else {
      score =
          -solveFew<Empties - 1>(child, movesOf(child), -alpha, odd ^ kQuadrantOf[square], nodes);
    }
    if (score > alpha) return score;
    best = std::max(best, score);
  } while (moves != 0);
  return best;
}

// For a position with fewer empties than Ranker::kLeastEmpties.
inline int solveLastEmpties(Position position, int alpha, std::uint64_t& nodes) {
  const Bitboard moves = movesOf(position);
  const Bitboard odd = oddQuadrants(position.empties());
  switch (position.emptyCount()) {
    case 0:
      return position.finalScore();
    case 1:
      return solveOne(position.player, firstSquare(position.empties()));
    case 2:
      return solveTwo(position, alpha, nodes);
    case 3:
      return solveFew<3>(position, moves, alpha, odd, nodes);
    case 4:
      return solveFew<4>(position, moves, alpha, odd, nodes);
    case 5:
      return solveFew<5>(position, moves, alpha, odd, nodes);
    default:
      return solveFew<6>(position, moves, alpha, odd, nodes);
  }
}

KAESHI_ISA_END
