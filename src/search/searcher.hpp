#pragma once

#include <optional>

#include "search/shallow_solver.hpp"
#include "search/team.hpp"

KAESHI_ISA_BEGIN

// A worker's search: midgame.isa.cpp, endgame.isa.cpp and proof_order.isa.cpp, over what
// searcher.isa.cpp has.
class Searcher final : public Worker {
 public:
  explicit Searcher(Team& team);

  [[nodiscard]] Node nodeOf(Position position) const override;
  Evaluation evaluate(const Node& node) override;
  Scaled searchWindow(const Node& node, int depth, Scaled alpha, Scaled beta) override;
  std::span<Candidate> rankForSolving(const Node& node, int alpha, CandidateList& list) override;
  void clearCaches() override;

 private:
  // Estimates only, so a rare false hit can cost time but never a proof.
  struct CachedEvaluation {
    std::uint32_t check = 0;
    std::int16_t score = 0;
    std::int16_t spread = 0;
  };
  static constexpr int kEvaluationCacheBits = 15;

  Scaled tryMove(const Scout& scout, const Candidate& move) override;

  // Midgame: whether the score is above alpha, as a fail-soft bound.
  Scaled test(const Node& node, int depth, Scaled alpha);
  Scaled bestChild(const Node& node, Scaled beta);
  Scaled testMove(const Node& node, const Candidate& move, int depth, Scaled alpha);
  std::optional<Scaled> probCut(const Node& node, Draft draft, Scaled alpha);
  std::span<Candidate> rankForMidgame(const Node& node, Bitboard moves, int depth, Scaled alpha,
                                      CandidateList& list);

  // Endgame: the same, in discs, with an odd alpha.
  int solve(const Node& node, Draft draft, int alpha);
  int solveMove(const Node& node, const Candidate& move, Draft draft, int alpha);
  Verdict solveMoves(const Node& node, Square hint, Draft draft, int alpha);
  std::optional<Verdict> findTransposedCut(const Node& node, std::span<const Candidate> moves,
                                           Draft draft, int alpha) const;

  // The order of the endgame's moves.
  enum class Scrutiny { ScoreHopeful, ScoreAll, SearchAll };
  void rankByProofCost(const Node& node, std::span<Candidate> moves, Draft draft, Scaled bound);
  Scaled rankOneByOne(const Node& node, std::span<Candidate> moves, Scaled bound,
                      Scrutiny scrutiny);
  [[nodiscard]] int rankByScore(int empties, Evaluation evaluation, Scaled bound) const;
  Evaluation scoreForRanking(const Node& child, Scaled bound, Scrutiny scrutiny);
  void reorderByForecast(const Node& node, std::span<Candidate> moves, Draft draft, Scaled bound);
  int forecastReplies(const Node& child, Draft draft, Scaled bound, int floor);
  int forecastAnswer(const Node& node, Scaled bound);

  static Candidate candidate(Position position, Square square) {
    const Bitboard flipped = flipsOf(position, square);
    const Bitboard replies = movesOf(position.played(square, flipped));
    return {flipped, replies, 0, Candidate::kUnsearched, static_cast<std::uint8_t>(square), 0};
  }
  static std::span<Candidate> candidates(Position position, Bitboard moves, CandidateList& list) {
    std::size_t size = 0;
    for (const Square square : SquaresOf(moves)) list[size++] = candidate(position, square);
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
  void store(const Node& node, Verdict verdict, Draft draft, Scaled alpha) {
    const bool above = verdict.score > alpha;
    table_.store(node.position, {verdict.score, above ? Bound::Lower : Bound::Upper, draft,
                                 above ? verdict.move : kNoMove});
  }

  HashTable& table_;
  const Network network_;
  const Ranker& ranker_;
  const CutMargins& margins_;
  ShallowSolver shallow_;
  std::vector<CachedEvaluation> evaluations_;
};

KAESHI_ISA_END
