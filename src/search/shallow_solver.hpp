#pragma once

// Solves positions below Ranker::kNetworkEmpties. They take microseconds, so one thread does each
// alone, with a small cache of its own, and is never interrupted.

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
    lower_.clear();
    upper_.clear();
  }

  int solve(Position position, Bitboard moves, int alpha) {
    if (position.emptyCount() < kLeastCached) {
      return solveLastEmpties(position, alpha, nodes_);
    }
    const RankerStates states = moverPatterns<kRankerPatterns>(position);

    return solveAny<Ranker::kNetworkEmpties - 1>(position, states, moves, alpha);
  }

 private:
  static constexpr int kLeastCached = 7;
  static constexpr int kUpperCacheEmpties = 10;
  static_assert(Ranker::kLeastEmpties == kLeastCached + 1);

  struct Child {
    RankerStates states;
    Bitboard player;
    Bitboard opponent;
    Bitboard moves;
    Square square;
  };

  // The many small positions would soon push the few larger ones out of a single cache.
  template <int Empties>
  auto& cacheFor() {
    if constexpr (Empties >= kUpperCacheEmpties) {
      return upper_;
    } else {
      return lower_;
    }
  }

  template <int MostEmpties>
  int solveAny(Position position, const RankerStates& states, Bitboard moves, int alpha) {
    if constexpr (MostEmpties > kLeastCached) {
      if (position.emptyCount() < MostEmpties) {
        return solveAny<MostEmpties - 1>(position, states, moves, alpha);
      }
    }
    return solveCached<MostEmpties>({states, position.player, position.opponent, moves, kNoMove},
                                    alpha);
  }

  template <int Empties>
  int solveCached(const Child& node, int alpha) {
    ++nodes_;
    const VectorSet player = toVector(node.player);
    const VectorSet opponent = toVector(node.opponent);
    if (node.moves == 0) [[unlikely]] {
      const Bitboard replies = movesOf(opponent, player, ~(node.player | node.opponent));
      if (replies == 0) return finalScoreOf(player, opponent);
      const Child passed{moverPatternsAfterPass<kRankerPatterns>(node.states), node.opponent,
                         node.player, replies, kPass};
      return -solveCached<Empties>(passed, -alpha);
    }
    const std::uint64_t key = leafKeyOf(node.player, node.opponent);
    const int known = cacheFor<Empties>().settle(key, node.opponent, alpha);
    if (known != kNotCached) return known;
    const int ceiling = stabilityCeiling(player, opponent, alpha, Empties);
    if (ceiling < alpha) return ceiling;

    int score = 0;
    if constexpr (Empties < Ranker::kLeastEmpties) {
      score = solveFewFrom<Empties>(node.player, node.opponent, node.moves, alpha, nodes_);
    } else {
      score = searchMoves<Empties>(node, alpha);
    }
    cacheFor<Empties>().store(key, node.opponent, score, alpha);
    return score;
  }

  template <int Empties>
  [[gnu::always_inline]] int searchMoves(const Child& node, int alpha) {
    const VectorSet player = toVector(node.player);
    const VectorSet opponent = toVector(node.opponent);
    const Bitboard empties = ~(node.player | node.opponent);
    // Each order is a rank with the child's index in its low bits.
    constexpr int kIndexBits = 4;
    static_assert(Empties <= 1 << kIndexBits);
    constexpr int kTried = INT32_MIN;
    std::array<Child, Empties> children;
    std::array<int, Empties> orders;
    orders.fill(kTried);
    int size = 0;
    int first = kTried;
    for (const Square square : SquaresOf(node.moves)) {
      const VectorSet flipped = flipsOf(player, opponent, square);
      const Position next = Position{node.player, node.opponent}.played(square, toBitboard(flipped));
      cacheFor<Empties - 1>().prefetch(leafKeyOf(next.player, next.opponent));
      Child& child = children[size];
      child.square = square;
      child.player = next.player;
      child.opponent = next.opponent;
      child.moves = movesOf(opponent ^ flipped, (player | vectorOfSquare(square)) ^ flipped,
                            empties ^ bit(square));
      child.states = moverPatternsAfter<kRankerPatterns>(node.states, square, toBitboard(flipped));
      const int rank =
          rankByBoard(ranker_, Empties, next, child.states, square, toBitboard(flipped), child.moves);
      orders[size] = rank * (1 << kIndexBits) + size;
      first = std::max(first, orders[size]);
      ++size;
    }
    nodes_ += size;
    if (Empties >= tuning::kChildProbeEmpties) {
      for (const Child& child : std::span(children.data(), size)) {
        const int known = cacheFor<Empties - 1>().settle(leafKeyOf(child.player, child.opponent),
                                                         child.opponent, -alpha);
        if (known < -alpha) return -known;
      }
    }

    int best = kNoLegalMove;
    for (int order = first;;) {
      const int index = order & ((1 << kIndexBits) - 1);
      const Child& child = children[index];

      orders[index] = kTried;
      const int score = -solveCached<Empties - 1>(child, -alpha);
      best = std::max(best, score);
      if (score > alpha || --size == 0) return best;
      order = kTried;
      for (const int other : orders) order = std::max(order, other);
    }
  }

  const Ranker& ranker_;
  std::uint64_t& nodes_;
  LeafCache<tuning::kLowerCacheBits> lower_;
  LeafCache<tuning::kUpperCacheBits> upper_;
};

KAESHI_ISA_END
