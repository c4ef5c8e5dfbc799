// Orders the solver's moves from Ranker::kNetworkEmpties up. Nothing here can change a score.
//
// Where one move cuts, nearly always several would. So the aim is the move whose proof is
// smallest, not the one that scores best. A move's rank is, up to a scale, minus the logarithm of
// the size expected of its proof. It is the sum of two parts: one from the board alone
// (rankByBoard), and one from how far the move's score is above alpha (rankByScore).

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

namespace {

constexpr int kHighestRank = 1 << 20;  // nothing is left to prove

// The rank of having to make two proofs. Their sizes add, which in logarithms is close to taking
// the lower rank, and lowering it further the nearer the two are. A parabola stands in for the
// curve.
int rankOfBoth(int first, int second, int negligible) {
  const int nearness = std::max(0, negligible - std::abs(first - second));
  return std::min(first, second) - nearness * nearness / (4 * negligible);
}

}  // namespace

std::span<Candidate> Searcher::rankForSolving(const Node& node, int alpha, CandidateList& list) {
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (node.position.emptyCount() >= Ranker::kNetworkEmpties) {
    rankByProofCost(node, moves, Draft::exact(), Scaled::fromDiscs(alpha));
  }
  return moves;
}

// The larger the subtree, the more its order is worth spending on.
void Searcher::rankByProofCost(const Node& node, std::span<Candidate> moves, Draft draft,
                               Scaled alpha) {
  const int empties = node.position.emptyCount();
  const Scoring scoring = empties >= tuning::kLookaheadEmpties  ? Scoring::SearchUnlessHopeless
                          : empties >= tuning::kScoreAllEmpties ? Scoring::EvaluateAll
                                                                : Scoring::EvaluateHopeful;
  const Scaled bestScore = rankOneByOne(node, moves, alpha, scoring);
  // Where no move will cut, all are searched and their order hardly matters.
  const bool mayCut = bestScore >= alpha - Scaled::fromDiscs(tuning::kForecastDiscs);
  if (empties >= tuning::kForecastEmpties && mayCut) reorderByForecast(node, moves, draft, alpha);
}

// Sorts the moves, and returns the best score seen.
Scaled Searcher::rankOneByOne(const Node& node, std::span<Candidate> moves, Scaled alpha,
                              Scoring scoring) {
  // Step 1. The part from the board, which is cheap.
  const int empties = node.position.emptyCount();
  prefetchEvaluation(node.position);
  const RankerStates states = moverPatterns<kRankerPatterns>(node.position);
  for (std::size_t done = 0; done < moves.size();) {
    const MoveLanes lanes(moves.subspan(done));
    const BoardRows rows = boardRows(node.position, lanes);
    for (int lane = 0; lane < lanes.size; ++lane) {
      Candidate& move = moves[done++];
      prefetchEvaluation(node.position.played(move.square, move.flipped));
      const RankerStates after =
          moverPatternsAfter<kRankerPatterns>(states, move.square, move.flipped);
      const bool wipesOut = move.flipped == node.position.opponent;
      move.rank = wipesOut ? kHighestRank : rankByBoard(ranker_, empties, after, rows, lane);
    }
  }
  nodes_ += moves.size();
  sortByRank(moves);

  // Step 2. Lazy evaluation: assume that no move beats its position's score by more than about the
  // spread. A move that could not rank first even then skips the network, and is given a poor
  // score.
  const bool lazy = scoring == Scoring::EvaluateHopeful;
  int rankAtBest = 0;
  int rankIfSkipped = 0;
  if (lazy) {
    const auto [score, spread] = evaluate(node);
    const Scaled hope{spread.units * tuning::kHopePercent / 100};
    rankAtBest = rankByScore(empties, {score + hope, spread}, alpha);
    rankIfSkipped = rankByScore(empties, {score - spread, spread}, alpha);
  }

  // Step 3. The part from the score.
  int bestRank = INT32_MIN;
  Scaled bestScore = -kBeyondScores;
  for (Candidate& move : moves) {
    if (lazy && move.rank + rankAtBest < bestRank) {
      move.rank += rankIfSkipped;
      continue;
    }
    const Evaluation evaluation = scoreForRanking(childOf(node, move), alpha, scoring);
    move.rank += rankByScore(empties, evaluation, alpha);
    bestRank = std::max(bestRank, move.rank);
    bestScore = std::max(bestScore, evaluation.score);
  }
  sortByRank(moves);
  return bestScore;
}

int Searcher::rankByScore(int empties, Evaluation evaluation, Scaled alpha) const {
  int rank = 0;
  for (const int row : Ranker::networkRows(evaluation.score - alpha, evaluation.spread)) {
    rank += ranker_.features[Ranker::stageOf(empties)][row];
  }
  return rank;
}

// The score of the move that led to `child`, for the side that made it.
Evaluation Searcher::scoreForRanking(const Node& child, Scaled alpha, Scoring scoring) {
  constexpr int kMostLookahead = 8;
  const Scaled hopeless = alpha - Scaled::fromDiscs(tuning::kHopelessDiscs);
  const auto [childScore, spread] = evaluate(child);
  if (scoring != Scoring::SearchUnlessHopeless || -childScore <= hopeless)
    return {-childScore, spread};
  const int surplus = child.position.emptyCount() + 1 - tuning::kLookaheadEmpties;
  const int depth = std::min(1 + surplus / tuning::kEmptiesPerLookaheadPly, kMostLookahead);
  return {-searchPv(child, depth, -kBeyondScores, -hopeless), spread};
}

// The forecast looks two plies ahead. To prove a move we must answer every reply to it, so the
// size of its proof is the sum, over the replies, of the size of our cheapest answer.
void Searcher::reorderByForecast(const Node& node, std::span<Candidate> moves, Draft draft,
                                 Scaled alpha) {
  // Step 1. Only the few moves that rank close to the first are worth it.
  const int empties = node.position.emptyCount();
  const int surplus = empties - tuning::kForecastEmpties;
  const int most = tuning::kForecastMoves + surplus / tuning::kEmptiesPerForecastMove;
  const int tooLow = moves.front().rank - forecast_.gap - forecast_.gapPerEmpty * surplus;
  int contenders = 1;
  while (contenders < most && contenders < std::ssize(moves) && moves[contenders].rank > tooLow)
    ++contenders;
  if (contenders == 1) return;

  // Step 2. Replace their ranks. One that came from a search knows things that the forecast does
  // not, so part of it is kept.
  const int keptPercent = empties >= tuning::kLookaheadEmpties ? tuning::kKeptRankPercent : 0;
  int bestRank = -kHighestRank;
  for (Candidate& move : moves.first(contenders)) {
    const int kept = move.rank * keptPercent / 100;
    move.rank = kept + forecastReplies(childOf(node, move), draft, alpha, bestRank - kept);
    bestRank = std::max(bestRank, move.rank);
  }
  sortByRank(moves.first(contenders));
}

// The rank of answering every reply. It gives up once that has fallen below `rankToBeat`.
int Searcher::forecastReplies(const Node& child, Draft draft, Scaled alpha, int rankToBeat) {
  if (child.moves == 0) return forecastAnswer(afterPass(child), alpha);
  CandidateList list;
  const std::span<Candidate> replies = candidates(child.position, child.moves, list);
  for (const Candidate& reply : replies) {
    table_.prefetch(child.position.played(reply.square, reply.flipped));
  }
  int rank = kHighestRank;
  for (const Candidate& reply : replies) {
    const Node next = childOf(child, reply);
    int answer = forecastAnswer(next, alpha);
    const HashEntry entry = table_.probe(next.position);
    if (entry.showsAbove(alpha, draft)) {
      answer += forecast_.proved;
    } else if (entry.showsAtMost(alpha, Draft::selective(0))) {
      answer -= forecast_.refuted;
    }
    rank = rankOfBoth(rank, answer, forecast_.negligible);
    if (rank < rankToBeat) break;
  }
  return rank;
}

// The rank of our cheapest move.
int Searcher::forecastAnswer(const Node& node, Scaled alpha) {
  if (node.moves == 0) return rankByScore(node.position.emptyCount(), evaluate(node), alpha);
  CandidateList list;
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  rankOneByOne(node, moves, alpha, Scoring::EvaluateHopeful);
  return moves.front().rank;
}

KAESHI_ISA_END
