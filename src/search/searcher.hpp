#pragma once

#include <cassert>
#include <optional>

#include "search/promises.hpp"
#include "search/shallow_solver.hpp"
#include "search/team.hpp"

KAESHI_ISA_BEGIN

// The tree search of one thread. Every search is fail-soft negamax: scores are for the side to
// move, and a result outside the window is a bound that may lie well beyond it.
class Searcher final : public Worker {
 public:
  explicit Searcher(Team& team);

  [[nodiscard]] Node nodeOf(Position position) const override;
  Evaluation evaluate(const Node& node) override;
  std::span<Candidate> evaluateMoves(Position position, CandidateList& list) override;
  Scaled searchPv(const Node& node, int depth, Scaled alpha, Scaled beta) override;
  std::span<Candidate> rankForSolving(const Node& node, int alpha, CandidateList& list) override;
  void clearCaches() override;

 private:
  // `check` is only part of the hash, so a rare hit is false. That can spoil an estimate, but never
  // a proof.
  struct CachedEvaluation {
    std::uint32_t check = 0;
    std::int16_t score = 0;
    std::int16_t spread = 0;
  };
  static constexpr int kEvaluationCacheBits = 15;

  Scaled searchLoopMove(const MoveLoop& loop, const Candidate& move) override;
  // Sets each rank to the move's static score, in Scaled units.
  void rankByEvaluation(const Node& node, std::span<Candidate> moves);

  // midgame.isa.cpp
  Scaled searchNullWindow(const Node& node, int depth, Scaled alpha);
  Scaled searchMove(const Node& node, const Candidate& move, int depth, Scaled alpha);
  Scaled searchLastPly(const Node& node, Scaled beta);
  Scaled solveInWindow(const Node& node, Scaled alpha, Scaled beta);
  std::optional<Scaled> probCut(const Node& node, Draft draft, Scaled alpha);

  // midgame_order.isa.cpp
  Square guessCut(const Node& node, Scaled alpha);
  std::span<Candidate> rankForMidgame(const Node& node, const Promises& promises, Bitboard moves,
                                      int depth, CandidateList& list);
  std::span<Candidate> selectMoves(const Node& node, Square tried, int depth, Scaled alpha,
                                   CandidateList& list);

  // endgame.isa.cpp
  int solve(const Node& node, Draft draft, int alpha);
  BestMove solveMoves(const Node& node, Square hashMove, Draft draft, int alpha);
  int solveMove(const Node& node, const Candidate& move, Draft draft, int alpha);
  std::optional<int> probCutInDiscs(const Node& node, Draft draft, int alpha);
  std::optional<BestMove> findTransposedCut(const Node& node, std::span<const Candidate> moves,
                                            Draft draft, int alpha) const;

  // proof_order.isa.cpp
  enum class Scoring { EvaluateHopeful, EvaluateAll, SearchUnlessHopeless };
  void rankByProofCost(const Node& node, std::span<Candidate> moves, Draft draft, Scaled alpha);
  Scaled rankOneByOne(const Node& node, std::span<Candidate> moves, Scaled alpha, Scoring scoring);
  Evaluation scoreForRanking(const Node& child, Scaled alpha, Scoring scoring);
  void reorderByForecast(const Node& node, std::span<Candidate> moves, Draft draft, Scaled alpha);
  int forecastReplies(const Node& child, Draft draft, Scaled alpha, int rankToBeat);
  int forecastAnswer(const Node& node, Scaled alpha);
  int rankOfPass(const Node& node, Scaled alpha);

  CachedEvaluation& cachedEvaluation(std::uint64_t hash) {
    return evaluations_[hash >> (64 - kEvaluationCacheBits)];
  }
  static std::uint32_t checkOf(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 16) | 1;
  }
  void remember(std::uint64_t hash, Evaluation evaluation) {
    cachedEvaluation(hash) = {checkOf(hash), static_cast<std::int16_t>(evaluation.score.units),
                              static_cast<std::int16_t>(evaluation.spread.units)};
  }
  void prefetchEvaluation(Position position) {
    __builtin_prefetch(&cachedEvaluation(position.hash()));
  }
  // The null window (alpha, alpha + 1 step), as the opponent sees it.
  static Scaled alphaOfChild(Scaled alpha) { return -alpha - kLeastStep; }
  static Candidate candidate(Position position, Square square) {
    const Bitboard flipped = flipsOf(position, square);
    const Bitboard replies = movesOf(position.played(square, flipped));
    return {flipped, replies, 0, Candidate::kUnsearched, static_cast<std::uint8_t>(square), 0};
  }
  static std::span<Candidate> candidates(Position position, Bitboard moves, CandidateList& list) {
    std::size_t size = 0;
    while (moves != 0) {
      const MoveLanes lanes(position, moves);
      for (int lane = 0; lane < lanes.size; ++lane) {
        list[size++] = {laneOf(lanes.flipped, lane),
                        laneOf(lanes.replies, lane),
                        0,
                        Candidate::kUnsearched,
                        static_cast<std::uint8_t>(laneOf(lanes.square, lane)),
                        0};
      }
    }
    return {list.data(), size};
  }
  static void sortByRank(std::span<Candidate> moves) {
    for (std::size_t i = 1; i < moves.size(); ++i) {
      const Candidate move = moves[i];
      std::size_t place = i;
      for (; place > 0 && moves[place - 1].rank < move.rank; --place)
        moves[place] = moves[place - 1];
      moves[place] = move;
    }
  }
  [[gnu::always_inline]] static Node childOf(const Node& node, const Candidate& move) {
    return {moverPatternsAfter<kNetworkPatterns>(node.states, move.square, move.flipped),
            node.position.played(move.square, move.flipped), move.replies};
  }
  static Node afterPass(const Node& node) {
    return {moverPatternsAfterPass<kNetworkPatterns>(node.states), node.position.passed(),
            movesOf(node.position.passed())};
  }
  // Of a null-window search. A node that fails low has no best move to speak of.
  void store(const Node& node, BestMove best, Draft draft, Scaled alpha) {
    const bool failedHigh = best.score > alpha;
    table_.store(node.position, {best.score, failedHigh ? Bound::Lower : Bound::Upper, draft,
                                 failedHigh ? best.move : kNoMove});
  }

  HashTable& table_;
  const Network network_;
  const Policy policy_;
  const Ranker& ranker_;
  const ForecastRanks forecast_;
  const CutMargins& margins_;
  ShallowSolver shallow_;
  std::vector<CachedEvaluation> evaluations_;
};

KAESHI_ISA_END
