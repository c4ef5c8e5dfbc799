#pragma once

// The lowest part of the solver: the last seven empties, where a fixed order of moves beats
// ranking them. As in endgame.isa.cpp, alpha is odd. solveFew counts down to four empties, and
// Ending finishes the game.

#include "core/stability.hpp"
#include "search/tuning.hpp"
#ifdef KAESHI_HAS_RAY_FORM
#include "search/ending_in_lanes.hpp"
#else
#include "search/ending.hpp"
#endif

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
[[gnu::always_inline]] inline int stabilityBound(Position position, int alpha, int empties) {
  if (alpha < 2 * empties + tuning::kStabilityAlpha ||
      2 * count(position.opponent) < kMaxDiscScore - alpha + 2 * tuning::kStabilitySlack) {
    return kMaxDiscScore;
  }
  return boundFromStableDiscs(position.player, position.opponent);
}

// Below every score.
constexpr int kNoLegalMove = -kMaxDiscScore - 2;

// Each level is inlined in the one above, because Clang passes vectors through memory where a
// pragma has enabled them.
template <int Empties>
[[gnu::always_inline]] inline int solveFew(Ending ending, int alpha, std::uint64_t& nodes) {
  ++nodes;

  // Step 1. A pass, or the end of the game.
  int sign = 1;
  if (ending.moves() == 0) [[unlikely]] {
    ending.pass();
    if (ending.moves() == 0) return -ending.position().finalScore();
    sign = -1;
    alpha = -alpha;
  }

  // Step 2. Stability cut-off.
  const int most = stabilityBound(ending.position(), alpha, Empties);
  if (most < alpha) return sign * most;

  // Step 3. The moves. Each instruction set has its own way through the last three empties. So that
  // all search alike, those count as one node, and only say on which side of alpha they end.
  int best = kNoLegalMove;
  Bitboard moves = ending.moves();
  do {
    const int move = ending.firstOf(moves);
    moves ^= bit(move);
    int score = 0;
    if constexpr (Empties == 4) {
      ++nodes;
      score = ending.cutsFromFour(move, alpha) ? alpha + 1 : alpha - 1;
    } else {
      score = -solveFew<Empties - 1>(ending.played(move), -alpha, nodes);
    }
    if (score > alpha) return sign * score;
    best = std::max(best, score);
  } while (moves != 0);
  return sign * best;
}

// The way into solveFew. `moves` are the legal moves.
template <int Empties>
[[gnu::noinline]] int solveFewFrom(Position position, Bitboard moves, int alpha,
                                   std::uint64_t& nodes) {
  const Ending::Root root(position.empties());
  std::uint64_t visited = 0;
  const int score = solveFew<Empties>({root, position, moves}, alpha, visited);
  nodes += visited;
  return score;
}

// Plain alpha-beta, for a root so near the end that its children have at most six empties.
inline int solveLastEmpties(Position position, int alpha, std::uint64_t& nodes) {
  ++nodes;
  const Bitboard moves = movesOf(position);
  if (moves == 0) {
    if (movesOf(position.passed()) == 0) return position.finalScore();
    return -solveLastEmpties(position.passed(), -alpha, nodes);
  }
  int best = kNoLegalMove;
  for (const Square move : SquaresOf(moves)) {
    best = std::max(
        best, -solveLastEmpties(position.played(move, flipsOf(position, move)), -alpha, nodes));
    if (best > alpha) break;
  }
  return best;
}

KAESHI_ISA_END
