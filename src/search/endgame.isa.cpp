#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

// The network only orders moves here, unless the draft is selective. Under Draft::exact() every
// returned bound comes from finished games, stable discs, or entries of that same draft.
int Searcher::solve(const Node& node, Draft draft, int alpha) {
  ++nodes_;
  if (node.moves == 0) [[unlikely]] {
    const Node passed = afterPass(node);
    return passed.moves == 0 ? node.position.finalScore() : -solve(passed, draft, -alpha);
  }
  pollNowAndThen();
  const int ceiling = stabilityCeiling(toVector(node.position.player), toVector(node.position.opponent),
                                       alpha, node.position.emptyCount());
  if (ceiling < alpha) return ceiling;
  const Scaled bound = Scaled::fromDiscs(alpha);
  const HashEntry entry = table_.probe(node.position);
  if (entry.settles(bound, draft)) return entry.score().wholeDiscs();
  if (draft != Draft::exact()) {
    if (const std::optional<Scaled> cut = probCut(node, draft, bound)) {
      return *cut > bound ? alpha + 1 : alpha - 1;
    }
  }
  // The midgame's best move may well be a costly one to prove.
  const Square hint = entry.draft().solves() ? entry.move() : kNoMove;
  const Verdict best = solveMoves(node, hint, draft, alpha);
  if (aborted()) return 0;
  store(node, best, draft, bound);
  return best.score.wholeDiscs();
}

int Searcher::solveMove(const Node& node, const Candidate& move, Draft draft, int alpha) {
  const Position child = node.position.played(move.square, move.flipped);
  if (child.emptyCount() >= Ranker::kNetworkEmpties) {
    return -solve(childOf(node, move), draft, -alpha);
  }
  if (draft != Draft::exact() && move.replies != 0 &&
      child.emptyCount() + 1 == Ranker::kNetworkEmpties) {
    const Scaled bound = Scaled::fromDiscs(-alpha);
    if (const std::optional<Scaled> cut = probCut(childOf(node, move), draft, bound)) {
      return *cut > bound ? alpha - 1 : alpha + 1;
    }
  }
  return -shallow_.solve(child, move.replies, -alpha);
}

Verdict Searcher::solveMoves(const Node& node, Square hint, Draft draft, int alpha) {
  const Scaled bound = Scaled::fromDiscs(alpha);
  CandidateList list;
  std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (node.position.emptyCount() >= tuning::kTranspositionCutEmpties) {
    if (const auto cut = findTransposedCut(node, moves, draft, alpha)) return *cut;
  }
  Verdict best;
  if (hint != kNoMove) {
    std::swap(moves[count(node.moves & (bit(hint) - 1))], moves.front());
    best = {Scaled::fromDiscs(solveMove(node, moves.front(), draft, alpha)), hint};
    if (best.score > bound || aborted()) return best;
    moves = moves.subspan(1);
  }
  if (moves.size() > 1) rankByProofCost(node, moves, draft, bound);
  const Verdict others = runScout({&node, moves, draft, bound}, hint != kNoMove ? 1 : 0);
  return others.score > best.score ? others : best;
}

// Enhanced transposition cut-off: a child already known to be bad enough for its mover.
std::optional<Verdict> Searcher::findTransposedCut(const Node& node,
                                                   std::span<const Candidate> moves, Draft draft,
                                                   int alpha) const {
  for (const Candidate& move : moves) {
    table_.prefetch(node.position.played(move.square, move.flipped));
  }
  for (const Candidate& move : moves) {
    const HashEntry entry = table_.probe(node.position.played(move.square, move.flipped));
    if (entry.showsAtMost(Scaled::fromDiscs(-alpha), draft)) {
      return Verdict{-entry.score(), move.square};
    }
  }
  return std::nullopt;
}

KAESHI_ISA_END
