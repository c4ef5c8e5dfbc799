#pragma once

// The middle part of the solver: 7 to 12 empties. Such a position takes microseconds, so one thread
// solves it alone and exactly, without the network or the hash table, and is never aborted. As in
// endgame.isa.cpp, alpha is odd. The number of empties is a template argument, so that each level
// is compiled with its own constants.

#include <span>

#include "eval/pattern_update.hpp"
#include "eval/ranker.hpp"
#include "search/last_empties.hpp"
#include "search/leaf_cache.hpp"

KAESHI_ISA_BEGIN

// The part of a move's rank that needs no network. `empties` counts those before the move.
[[gnu::always_inline]] inline int rankByBoard(const Ranker& ranker, int empties, Position child,
                                              const RankerStates& childStates, Square move,
                                              Bitboard flipped, Bitboard replies) {
  const std::int16_t* features = ranker.features[Ranker::stageOf(empties)].data();
  int rank = Linear<kRankerPatterns>::evaluate(childStates,
                                               ranker.patterns[Ranker::tierOf(empties)].data());
#pragma GCC unroll 8
  for (const int row : Ranker::boardRows(child, move, flipped, replies)) rank += features[row];
  return rank;
}

class ShallowSolver {
 public:
  ShallowSolver(const Ranker& ranker, std::uint64_t& nodes) : ranker_(ranker), nodes_(nodes) {}

  void clear() {
    smallCache_.clear();
    largeCache_.clear();
  }

  // For any position below Ranker::kNetworkEmpties. `moves` are its legal moves.
  int solve(Position position, Bitboard moves, int alpha) {
    assert(position.emptyCount() < Ranker::kNetworkEmpties && isSolverAlpha(alpha));
    if (position.emptyCount() < kLowestLevel) return solveLastEmpties(position, alpha, nodes_);
    const RankerStates states = moverPatterns<kRankerPatterns>(position);
    return enterAtLevel<Ranker::kNetworkEmpties - 1>(position, states, moves, alpha);
  }

 private:
  static constexpr int kLowestLevel = 7;
  static constexpr int kLargeCacheEmpties = 10;
  static_assert(Ranker::kLeastEmpties == kLowestLevel + 1);

  struct ShallowNode {
    RankerStates states;
    Bitboard player;
    Bitboard opponent;
    Bitboard moves;
  };

  // The many small positions would soon push the few larger ones out of a single cache.
  template <int Empties>
  auto& cacheFor() {
    if constexpr (Empties >= kLargeCacheEmpties) {
      return largeCache_;
    } else {
      return smallCache_;
    }
  }

  // Turns the number of empties into a template argument.
  template <int MostEmpties>
  int enterAtLevel(Position position, const RankerStates& states, Bitboard moves, int alpha) {
    if constexpr (MostEmpties > kLowestLevel) {
      if (position.emptyCount() < MostEmpties) {
        return enterAtLevel<MostEmpties - 1>(position, states, moves, alpha);
      }
    }
    return solveLevel<MostEmpties>({states, position.player, position.opponent, moves}, alpha);
  }

  template <int Empties>
  int solveLevel(const ShallowNode& node, int alpha) {
    ++nodes_;
    const VectorSet player = toVector(node.player);
    const VectorSet opponent = toVector(node.opponent);

    // Step 1. A pass, or the end of the game.
    if (node.moves == 0) [[unlikely]] {
      const Bitboard replies = movesOf(opponent, player, ~(node.player | node.opponent));
      if (replies == 0) return finalScoreOf(player, opponent);
      const ShallowNode passed{moverPatternsAfterPass<kRankerPatterns>(node.states), node.opponent,
                               node.player, replies};
      return -solveLevel<Empties>(passed, -alpha);
    }

    // Step 2. The leaf cache.
    const std::uint64_t key = leafKeyOf(node.player, node.opponent);
    const int known = cacheFor<Empties>().probe(key, node.opponent, alpha);
    if (known != kNotCached) return known;

    // Step 3. Stability cut-off.
    const int most = stabilityBound(player, opponent, alpha, Empties);
    if (most < alpha) return most;

    // Steps 4 to 6. The moves. At the lowest level, ranking them would cost more than it saves.
    int score = 0;
    if constexpr (Empties < Ranker::kLeastEmpties) {
      score = solveFewFrom<Empties>(node.player, node.opponent, node.moves, alpha, nodes_);
    } else {
      score = solveRankedMoves<Empties>(node, alpha);
    }

    // Step 7. Store the result.
    cacheFor<Empties>().store(key, node.opponent, score, alpha);
    return score;
  }

  template <int Empties>
  [[gnu::always_inline]] int solveRankedMoves(const ShallowNode& node, int alpha) {
    const VectorSet player = toVector(node.player);
    const VectorSet opponent = toVector(node.opponent);
    const Bitboard emptySquares = ~(node.player | node.opponent);

    // Step 4. Make and rank every child. A priority is the child's rank with its index in the low
    // bits, so that the greatest priority tells which child is next.
    constexpr int kIndexBits = 4;
    static_assert(Empties <= 1 << kIndexBits);
    constexpr int kTried = INT32_MIN;
    std::array<ShallowNode, Empties> children;
    std::array<int, Empties> priorities;
    priorities.fill(kTried);
    int size = 0;
    int highest = kTried;
    for (const Square square : SquaresOf(node.moves)) {
      const VectorSet flippedVector = flipsOf(player, opponent, square);
      const Bitboard flipped = toBitboard(flippedVector);
      const Position next = Position{node.player, node.opponent}.played(square, flipped);
      cacheFor<Empties - 1>().prefetch(leafKeyOf(next.player, next.opponent));
      ShallowNode& child = children[size];
      child.player = next.player;
      child.opponent = next.opponent;
      child.moves =
          movesOf(opponent ^ flippedVector, (player | vectorOfSquare(square)) ^ flippedVector,
                  emptySquares ^ bit(square));
      child.states = moverPatternsAfter<kRankerPatterns>(node.states, square, flipped);
      const int rank =
          rankByBoard(ranker_, Empties, next, child.states, square, flipped, child.moves);
      priorities[size] = rank * (1 << kIndexBits) + size;
      highest = std::max(highest, priorities[size]);
      ++size;
    }
    nodes_ += size;

    // Step 5. Enhanced transposition cut-off: the cache already shows that some child cuts.
    // kNotCached is above every alpha, so it never does.
    if (Empties >= tuning::kChildProbeEmpties) {
      for (const ShallowNode& child : std::span(children.data(), size)) {
        const int known = cacheFor<Empties - 1>().probe(leafKeyOf(child.player, child.opponent),
                                                        child.opponent, -alpha);
        if (known < -alpha) return -known;
      }
    }

    // Step 6. Search the children. The first usually cuts, so they are picked, not sorted.
    int best = kNoLegalMove;
    while (true) {
      const int index = highest & ((1 << kIndexBits) - 1);
      priorities[index] = kTried;
      const int score = -solveLevel<Empties - 1>(children[index], -alpha);
      best = std::max(best, score);
      if (score > alpha || --size == 0) return best;
      highest = kTried;
      for (const int priority : priorities) highest = std::max(highest, priority);
    }
  }

  const Ranker& ranker_;
  std::uint64_t& nodes_;
  LeafCache<tuning::kSmallCacheBits> smallCache_;
  LeafCache<tuning::kLargeCacheBits> largeCache_;
};

KAESHI_ISA_END
