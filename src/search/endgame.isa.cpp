// The upper part of the solver, from Ranker::kNetworkEmpties up; shallow_solver.hpp takes over
// below that. It searches to the end of the game, always with a null window.
//
// Scores here are whole discs. A final score is even, and alpha is always odd, so a score is above
// alpha or below it and never equal. The child's alpha is then simply -alpha.
//
// At Draft::exact(), a returned bound comes only from finished games, stable discs, and stored
// results of that same draft. The network orders the moves and decides nothing.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

int Searcher::solve(const Node& node, Draft draft, int alpha) {
  assert(draft.solves() && isSolverAlpha(alpha));
  ++nodes_;

  // Step 1. A pass, or the end of the game.
  if (node.moves == 0) [[unlikely]] {
    const Node passed = afterPass(node);
    return passed.moves == 0 ? node.position.finalScore() : -solve(passed, draft, -alpha);
  }
  checkLimitsNowAndThen();

  // Step 2. Stability cut-off: the opponent's stable discs alone keep the score below alpha.
  const int most = stabilityBound(node.position, alpha, node.position.emptyCount());
  if (most < alpha) return most;

  // Step 3. The hash table.
  const Scaled scaledAlpha = Scaled::fromDiscs(alpha);
  const HashEntry entry = table_.probe(node.position);
  if (entry.settles(scaledAlpha, draft)) return entry.score().wholeDiscs();

  // Step 4. ProbCut, which is all that sets a selective solve apart from the exact one.
  if (draft != Draft::exact()) {
    if (const auto pruned = probCutInDiscs(node, draft, alpha)) return *pruned;
  }

  // Steps 5 to 7. The moves. The move of a midgame entry is ignored: the best move is often not
  // the one that is cheapest to prove.
  const Square hashMove = entry.draft().solves() ? entry.move() : kNoMove;
  const BestMove best = solveMoves(node, hashMove, draft, alpha);

  // Step 8. Store the result, unless some moves went unsearched.
  if (aborted()) return 0;
  assert(isFinalScore(best.score.wholeDiscs()));
  store(node, best, draft, scaledAlpha);
  return best.score.wholeDiscs();
}

BestMove Searcher::solveMoves(const Node& node, Square hashMove, Draft draft, int alpha) {
  const Scaled scaledAlpha = Scaled::fromDiscs(alpha);
  CandidateList list;
  std::span<Candidate> moves = candidates(node.position, node.moves, list);

  // Step 5. Enhanced transposition cut-off: the hash table already shows that some child cuts.
  if (node.position.emptyCount() >= tuning::kTranspositionCutEmpties) {
    if (const auto cut = findTransposedCut(node, moves, draft, alpha)) return *cut;
  }

  // Step 6. The hash move. If it cuts, the other moves need never be ranked.
  BestMove best;
  if (hashMove != kNoMove) {
    assert(contains(node.moves, hashMove));
    const int index = count(node.moves & (bit(hashMove) - 1));  // the list is in square order
    std::swap(moves[index], moves.front());
    best = {Scaled::fromDiscs(solveMove(node, moves.front(), draft, alpha)), hashMove};
    if (best.score > scaledAlpha || aborted()) return best;
    moves = moves.subspan(1);
  }

  // Step 7. The other moves, cheapest proof first.
  if (moves.size() > 1) rankByProofCost(node, moves, draft, scaledAlpha);
  const BestMove bestOther =
      runMoveLoop({&node, moves, draft, scaledAlpha}, hashMove != kNoMove ? 1 : 0);
  return bestOther.score > best.score ? bestOther : best;
}

// Plays the move, and hands the child to the part of the solver that suits its size.
int Searcher::solveMove(const Node& node, const Candidate& move, Draft draft, int alpha) {
  const Position child = node.position.played(move.square, move.flipped);
  if (child.emptyCount() >= Ranker::kNetworkEmpties) {
    return -solve(childOf(node, move), draft, -alpha);
  }
  // The shallow solver is always exact, so a selective solve has its last chance to prune here.
  if (draft != Draft::exact() && move.replies != 0 &&
      child.emptyCount() + 1 == Ranker::kNetworkEmpties) {
    if (const auto pruned = probCutInDiscs(childOf(node, move), draft, -alpha)) return -*pruned;
  }
  return -shallow_.solve(child, move.replies, -alpha,
                         evaluate(node).score < Scaled::fromDiscs(alpha));
}

std::optional<int> Searcher::probCutInDiscs(const Node& node, Draft draft, int alpha) {
  const std::optional<Scaled> pruned = probCut(node, draft, Scaled::fromDiscs(alpha));
  if (!pruned) return std::nullopt;
  return *pruned > Scaled::fromDiscs(alpha) ? alpha + 1 : alpha - 1;
}

std::optional<BestMove> Searcher::findTransposedCut(const Node& node,
                                                    std::span<const Candidate> moves, Draft draft,
                                                    int alpha) const {
  for (const Candidate& move : moves) {
    table_.prefetch(node.position.played(move.square, move.flipped));
  }
  for (const Candidate& move : moves) {
    const HashEntry entry = table_.probe(node.position.played(move.square, move.flipped));
    if (entry.showsAtMost(Scaled::fromDiscs(-alpha), draft)) {
      return BestMove{-entry.score(), move.square};
    }
  }
  return std::nullopt;
}

KAESHI_ISA_END
