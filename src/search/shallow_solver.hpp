#pragma once

// The middle part of the solver: 9 to 12 empties. Such a position takes microseconds, so one thread
// solves it alone and exactly, without the network or the hash table, and is never aborted. As in
// endgame.isa.cpp, alpha is odd. The number of empties is a template argument, so that each level
// is compiled with its own constants.

#include <span>

#include "eval/pattern_update.hpp"
#include "eval/ranker_forward.hpp"
#include "search/last_empties.hpp"
#include "search/leaf_cache.hpp"

KAESHI_ISA_BEGIN

class ShallowSolver {
 public:
  ShallowSolver(const Ranker& ranker, std::uint64_t& nodes) : ranker_(ranker), nodes_(nodes) {}

  void clear() {
    if (mostEmpties_ >= kLeastEndingEmpties) smallCache_.clear();
    if (mostEmpties_ >= kLargeCacheEmpties) largeCache_.clear();
    mostEmpties_ = 0;
  }

  // For any position below Ranker::kNetworkEmpties. `moves` are its legal moves, and `favoured`
  // is a guess at whether it will cut.
  int solve(Position position, Bitboard moves, int alpha, bool favoured) {
    assert(position.emptyCount() < Ranker::kNetworkEmpties && isSolverAlpha(alpha));
    if (position.emptyCount() < kLeastEndingEmpties)
      return solveLastEmpties(position, alpha, nodes_);
    mostEmpties_ = std::max(mostEmpties_, position.emptyCount());
    favouredAlpha_ = favoured ? alpha : -alpha;
    return enterAtLevel<Ranker::kNetworkEmpties - 1>(position, moves, alpha);
  }

 private:
  static constexpr int kLargeCacheEmpties = 10;

  struct ShallowNode {
    Bitboard player;  // not a Position, so that a list of these is left uninitialised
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
  int enterAtLevel(Position position, Bitboard moves, int alpha) {
    if constexpr (MostEmpties > kLeastEndingEmpties) {
      if (position.emptyCount() < MostEmpties) {
        return enterAtLevel<MostEmpties - 1>(position, moves, alpha);
      }
    }
    return solveLevel<MostEmpties>({position.player, position.opponent, moves}, alpha);
  }

  template <int Empties>
  requires(Empties <= kMostEndingEmpties) int solveLevel(const ShallowNode& node, int alpha) {
    const bool cuts = cutsFromFew<Empties>({node.player, node.opponent}, node.moves, alpha,
                                           {smallCache_, favouredAlpha_}, nodes_);
    favouredAlpha_ = cuts ? alpha : -alpha;
    return cuts ? alpha + 1 : alpha - 1;
  }

  template <int Empties>
  int solveLevel(const ShallowNode& node, int alpha) {
    ++nodes_;
    const Position position{node.player, node.opponent};

    // Step 1. A pass, or the end of the game.
    if (node.moves == 0) [[unlikely]] {
      const Bitboard replies = movesOf(position.passed());
      if (replies == 0) return position.finalScore();
      return -solveLevel<Empties>({node.opponent, node.player, replies}, -alpha);
    }

    // Step 2. The leaf cache.
    const std::uint64_t key = leafKeyOf(node.player, node.opponent);
    const int known = cacheFor<Empties>().probe(key, node.opponent, alpha);
    if (known != kNotCached) return known;

    // Step 3. Stability cut-off.
    const int most = stabilityBound(position, alpha, Empties);
    if (most < alpha) return most;

    // Steps 4 to 6. The moves.
    const bool mayCut = alpha == favouredAlpha_ || Empties >= tuning::kAlwaysRankEmpties;
    const int score = mayCut ? solveRankedMoves<Empties, true>(node, alpha)
                             : solveRankedMoves<Empties, false>(node, alpha);
    favouredAlpha_ = score > alpha ? alpha : -alpha;

    // Step 7. Store the result.
    cacheFor<Empties>().store(key, node.opponent, score, alpha);
    return score;
  }

  // The ranker pays for itself only in the larger positions, and only where a move may cut.
  template <int Empties, bool MayCut>
  [[gnu::always_inline]] int solveRankedMoves(const ShallowNode& node, int alpha) {
    constexpr bool kAsksRanker = MayCut && Empties >= Ranker::kLeastEmpties;
    const Position position{node.player, node.opponent};
    const auto states = kAsksRanker ? moverPatterns<kRankerPatterns>(position) : RankerStates{};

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
    for (Bitboard rest = node.moves; rest != 0;) {
      const MoveLanes moves(position, rest);
      const BoardRows rows = boardRows(position, moves);
      for (int lane = 0; lane < moves.size; ++lane, ++size) {
        const auto square = static_cast<Square>(laneOf(moves.square, lane));
        const Bitboard flipped = laneOf(moves.flipped, lane);
        const auto [player, opponent] = position.played(square, flipped);
        cacheFor<Empties - 1>().prefetch(leafKeyOf(player, opponent));
        children[size] = {player, opponent, laneOf(moves.replies, lane)};
        int rank = -costOf(square, children[size].moves, kCorners, kEdges);
        if constexpr (kAsksRanker) {
          const RankerStates after = moverPatternsAfter<kRankerPatterns>(states, square, flipped);
          rank = RankerSum(ranker_, Empties, after, rows, lane).rank(ranker_, Empties);
        }
        priorities[size] = rank * (1 << kIndexBits) + size;
        highest = std::max(highest, priorities[size]);
      }
    }
    nodes_ += size;

    // Step 5. Enhanced transposition cut-off: the cache already shows that some child cuts.
    // kNotCached is above every alpha, so it never does.
    if constexpr (MayCut) {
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
  SmallCache smallCache_;
  LeafCache<tuning::kLargeCacheBits> largeCache_;
  // The side that won the last node usually wins the next. The two sides' alphas are opposites and
  // never zero, so an alpha names a side.
  int favouredAlpha_ = 0;
  int mostEmpties_ = 0;  // solved since clear(); it tells which caches hold anything
};

KAESHI_ISA_END
