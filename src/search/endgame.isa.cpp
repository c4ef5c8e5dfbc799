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
  const int ceiling = stabilityCeiling(widen(node.position.player), widen(node.position.opponent),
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
  if (moves.size() > 1) rankByProofCost(node, moves, alpha);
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

void Searcher::rankByProofCost(const Node& node, std::span<Candidate> moves, int alpha) {
  const int empties = node.position.emptyCount();
  const RankerStates states = moverPatterns<kRankerPatterns>(node.position);
  for (Candidate& move : moves) {
    const Position child = node.position.played(move.square, move.flipped);
    const RankerStates after =
        moverPatternsAfter<kRankerPatterns>(states, move.square, move.flipped);
    constexpr int kWipeOutRank = INT32_MAX / 2;
    move.rank = child.player == 0 ? kWipeOutRank
                                  : rankByBoard(ranker_, empties, child, after, move.square,
                                                move.flipped, move.replies);
  }
  nodes_ += moves.size();
  sortByRank(moves);

  const Scaled bound = Scaled::fromDiscs(alpha);
  const auto rankByScore = [&](Scaled score, Scaled spread) {
    int rank = 0;
    for (const int row : Ranker::networkRows(score - bound, spread)) {
      rank += ranker_.features[Ranker::stageOf(empties)][row];
    }
    return rank;
  };
  // No move is much better than its position, so the network is spared those that rank too low
  // on the board to come first.
  const auto [ownScore, ownSpread] = evaluate(node);
  const Scaled hope{ownSpread.units * tuning::kHopePercent / 100};
  const int mostByScore = rankByScore(ownScore + hope, ownSpread);
  const int unscored = rankByScore(ownScore - ownSpread, ownSpread);
  int bestRank = INT32_MIN;
  for (Candidate& move : moves) {
    if (empties < tuning::kScoreAllEmpties && move.rank + mostByScore < bestRank) {
      move.rank += unscored;
      continue;
    }
    const auto [score, spread] = scoreForRanking(childOf(node, move), bound);
    move.rank += rankByScore(score, spread);
    bestRank = std::max(bestRank, move.rank);
  }
  sortByRank(moves);
}

// For the side that has just moved. Where the subtree is large, a short search repays its cost.
Evaluation Searcher::scoreForRanking(const Node& child, Scaled bound) {
  constexpr int kMostLookahead = 8;
  const int surplus = child.position.emptyCount() + 1 - tuning::kLookaheadEmpties;
  const Scaled hopeless = bound - Scaled::fromDiscs(tuning::kHopelessDiscs);
  const auto [reply, spread] = evaluate(child);
  if (surplus < 0 || -reply <= hopeless) return {-reply, spread};
  const int depth = std::min(1 + surplus / tuning::kEmptiesPerLookaheadPly, kMostLookahead);
  return {-searchWindow(child, depth, -kBeyondScores, -hopeless), spread};
}

std::span<Candidate> Searcher::rankForSolving(const Node& node, int alpha, CandidateList& list) {
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (node.position.emptyCount() >= Ranker::kNetworkEmpties) rankByProofCost(node, moves, alpha);
  return moves;
}

KAESHI_ISA_END
