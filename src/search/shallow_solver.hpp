#pragma once

// Solves positions below Ranker::kNetworkEmpties. They take microseconds, so one thread does each
// alone, with a small cache of its own, and is never interrupted.

#include <vector>

#include "eval/pattern_update.hpp"
#include "search/last_empties.hpp"

KAESHI_ISA_BEGIN

// The part of a move's rank that needs no network. `empties` counts those before the move.
[[gnu::always_inline]] inline int rankByBoard(const Ranker& ranker, int empties, Position child,
                                              const RankerStates& childStates, Square move,
                                              Bitboard flipped, Bitboard replies, Bitboard odd) {
  const std::int16_t* features = ranker.features[Ranker::stageOf(empties)].data();
  int rank = Linear<kRankerPatterns>::evaluate(childStates,
                                               ranker.patterns[Ranker::tierOf(empties)].data());
#pragma GCC unroll 8
  for (const int row : Ranker::boardRows(child, move, flipped, replies, odd)) rank += features[row];
  return rank;
}

class ShallowSolver {
 public:
  ShallowSolver(const Ranker& ranker, std::uint64_t& nodes)
      : ranker_(ranker), nodes_(nodes), cache_(std::size_t{1} << tuning::kLeafCacheBits) {}

  void clear() { std::memset(static_cast<void*>(cache_.data()), 0, cache_.size() * sizeof(Slot)); }

  int solve(Position position, Bitboard moves, int alpha) {
    if (position.emptyCount() < Ranker::kLeastEmpties) {
      return solveLastEmpties(position, alpha, nodes_);
    }
    return solveRanked(position, moverPatterns<kRankerPatterns>(position), moves, alpha,
                       oddQuadrants(position.empties()));
  }

 private:
  // A proved bound is true for ever, so the cache is never cleared between searches.
  struct Slot {
    Position position;
    std::int8_t lower = 0;
    std::int8_t upper = 0;
  };

  struct Child {
    RankerStates states;
    Bitboard flipped;
    Bitboard replies;
    Square square;
  };

  Slot& slotOf(Position position) {
    return cache_[position.hash() >> (64 - tuning::kLeafCacheBits)];
  }

  int solveRanked(Position position, const RankerStates& states, Bitboard moves, int alpha,
                  Bitboard odd) {
    ++nodes_;
    if (moves == 0) [[unlikely]] {
      const Bitboard replies = movesOf(position.passed());
      if (replies == 0) return position.finalScore();
      return -solveRanked(position.passed(), moverPatternsAfterPass<kRankerPatterns>(states),
                          replies, -alpha, odd);
    }
    Slot& slot = slotOf(position);
    if (slot.position == position) {
      if (slot.lower > alpha) return slot.lower;
      if (slot.upper < alpha) return slot.upper;
    }
    const int ceiling = stabilityCeiling(position, alpha, position.emptyCount());
    if (ceiling < alpha) return ceiling;

    const int score = searchMoves(position, states, moves, alpha, odd);
    slot = {position, static_cast<std::int8_t>(score > alpha ? score : -kMaxDiscScore),
            static_cast<std::int8_t>(score > alpha ? kMaxDiscScore : score)};
    return score;
  }

  [[gnu::always_inline]] int searchMoves(Position position, const RankerStates& states,
                                         Bitboard moves, int alpha, Bitboard odd) {
    const int empties = position.emptyCount();
    // Each key is a rank with the child's index in its low bits.
    constexpr int kIndexBits = 4;
    std::array<Child, 1 << kIndexBits> children;
    std::array<int, 1 << kIndexBits> keys;
    static_assert(Ranker::kNetworkEmpties <= 1 << kIndexBits);
    int size = 0;
    int firstKey = INT32_MIN;
    for (const Square square : SquaresOf(moves)) {
      Child& child = children[size];
      child.square = square;
      child.flipped = flipsOf(position, square);
      const Position next = position.played(square, child.flipped);
      if (empties >= tuning::kChildProbeEmpties) {
        const Slot& slot = slotOf(next);
        if (slot.position == next && -slot.upper > alpha) return -slot.upper;
      }
      child.replies = movesOf(next);
      child.states = moverPatternsAfter<kRankerPatterns>(states, square, child.flipped);
      const int rank = rankByBoard(ranker_, empties, next, child.states, square, child.flipped,
                                   child.replies, odd);
      keys[size] = rank * (1 << kIndexBits) + size;
      firstKey = std::max(firstKey, keys[size]);
      ++size;
    }
    nodes_ += size;

    int best = kNoLegalMove;
    for (int key = firstKey; key != INT32_MIN;) {
      const int index = key & ((1 << kIndexBits) - 1);
      const Child& child = children[index];
      const Position next = position.played(child.square, child.flipped);
      const Bitboard nextOdd = odd ^ kQuadrantOf[child.square];
      const int score =
          empties == Ranker::kLeastEmpties
              ? -solveFew<Ranker::kLeastEmpties - 1>(next, child.replies, -alpha, nextOdd, nodes_)
              : -solveRanked(next, child.states, child.replies, -alpha, nextOdd);
      if (score > alpha) return score;
      best = std::max(best, score);
      keys[index] = INT32_MIN;
      key = INT32_MIN;
      for (int i = 0; i < size; ++i) key = std::max(key, keys[i]);
    }
    return best;
  }

  const Ranker& ranker_;
  std::uint64_t& nodes_;
  std::vector<Slot> cache_;
};

KAESHI_ISA_END
