#pragma once

// The lowest part of the solver: the last eight empties. As in endgame.isa.cpp, alpha is odd.
// cutsWithFew counts down to four empties, and Ending finishes the game. Only the side of alpha on
// which a position ends is found, since a closer bound saves no nodes here.

#include "core/stability.hpp"
#include "search/leaf_cache.hpp"
#include "search/tuning.hpp"
#ifdef KAESHI_HAS_RAY_FORM
#include "search/ending_in_lanes.hpp"
#elif defined(KAESHI_HAS_LINE_FORM)
#include "search/ending_in_lines.hpp"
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

// A guess at the work that a move takes. The sets may be of squares, or of an Ending's lanes. A
// corner, another edge square and an inner one never tie, so lanes in any order choose alike.
[[gnu::always_inline]] inline int costOf(int move, Bitboard replies, Bitboard corners,
                                         Bitboard edges) {
  return 40 * count(replies) + 16 * count(replies & corners) - 13 * int{contains(corners, move)} -
         5 * int{contains(edges, move)};
}

[[gnu::always_inline]] inline int cheapestOf(const Ending& ending, Bitboard moves) {
  int least = INT32_MAX;
  for (const int move : SquaresOf(moves)) {
    const int cost = costOf(move, ending.played(move).moves(), ending.corners(), ending.edges());
    least = std::min(least, cost * kSquares + move);
  }
  return least & (kSquares - 1);
}

constexpr int kLeastEndingEmpties = 7;
constexpr int kMostEndingEmpties = 8;
// Below this many empties, looking a position up or comparing its moves costs more than it saves.
constexpr int kCarefulEmpties = 7;

using SmallCache = LeafCache<tuning::kSmallCacheBits>;

// What the levels of one search share.
struct Playout {
  SmallCache& cache;
  int favouredAlpha;  // as ShallowSolver has it
  std::uint64_t nodes = 0;
};

// Each level is inlined in the one above, because Clang passes vectors through memory where a
// pragma has enabled them.
template <int Empties>
[[gnu::always_inline]] inline bool cutsWithFew(Ending ending, int alpha, Playout& playout) {
  constexpr bool kCareful = Empties >= kCarefulEmpties;
  ++playout.nodes;

  // Step 1. A pass, or the end of the game.
  const bool passes = ending.moves() == 0;
  if (passes) [[unlikely]] {
    ending.pass();
    if (ending.moves() == 0) return -ending.position().finalScore() > alpha;
    alpha = -alpha;
  }

  // Step 2. The leaf cache.
  const Position position = ending.position();
  const std::uint64_t key = leafKeyOf(position.player, position.opponent);
  if constexpr (kCareful) {
    const int known = playout.cache.probe(key, position.opponent, alpha);
    if (known != kNotCached) return (known > alpha) != passes;
  }

  // Step 3. Stability cut-off.
  if (stabilityBound(position, alpha, Empties) < alpha) return passes;

  // Step 4. The moves. Each instruction set has its own way through the last three empties, so
  // those count as one node.
  Bitboard moves = ending.moves();
  bool cuts = false;
  do {
    const bool compares = kCareful && alpha == playout.favouredAlpha;
    if (compares) playout.nodes += count(moves);
    const int move = compares ? cheapestOf(ending, moves) : ending.firstOf(moves);
    moves ^= bit(move);
    if constexpr (Empties == 4) {
      ++playout.nodes;
      cuts = ending.cutsFromFour(move, alpha);
    } else {
      cuts = !cutsWithFew<Empties - 1>(ending.played(move), -alpha, playout);
    }
  } while (!cuts && moves != 0);

  // Step 5. Store the result.
  if constexpr (kCareful) {
    playout.cache.store(key, position.opponent, cuts ? alpha + 1 : alpha - 1, alpha);
    playout.favouredAlpha = cuts ? alpha : -alpha;
  }
  return cuts != passes;
}

// The way into cutsWithFew, from kLeastEndingEmpties to kMostEndingEmpties. `moves` are the legal
// moves.
template <int Empties>
[[gnu::noinline]] bool cutsFromFew(Position position, Bitboard moves, int alpha, Playout playout,
                                   std::uint64_t& nodes) {
  const Ending::Root root(position.empties());
  const bool cuts = cutsWithFew<Empties>({root, position, moves}, alpha, playout);
  nodes += playout.nodes;
  return cuts;
}

// Plain alpha-beta, for a root with fewer than kLeastEndingEmpties.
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
